"""`serve`: a page for uploading or photographing a leaf."""

import tempfile
from pathlib import Path

from plantfusion.deploy.page import build_page, launch
from plantfusion.runtime.console import console
from plantfusion.runtime.files import StrPath
from plantfusion.runtime.predictor import Backend
from plantfusion.workflows.load import open_backend


def serve(
    run: StrPath | Backend, host: str = "127.0.0.1", port: int = 7860, accelerator: str = "auto"
) -> None:
    """Serve a run or an exported file until interrupted, by default to this machine alone."""
    model = open_backend(run, accelerator)
    with tempfile.TemporaryDirectory(prefix="plantfusion-uploads-") as uploads:
        page = build_page(model, Path(uploads))
        launch(page, host, port)
        console.print(f"Open {page.local_url} in a browser. Ctrl-C stops the server.")
        page.block_thread()
