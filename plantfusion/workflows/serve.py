"""`serve`: a page for uploading or photographing a leaf."""

import tempfile
from pathlib import Path

from plantfusion.deploy.page import MAX_UPLOAD_MB, build_page
from plantfusion.runtime.console import console
from plantfusion.runtime.files import StrPath
from plantfusion.runtime.predictor import Backend
from plantfusion.workflows.opening import open_backend


def serve(
    run: StrPath | Backend, host: str = "127.0.0.1", port: int = 7860, accelerator: str = "auto"
) -> None:
    """Serve a run or an exported file until interrupted, by default to this machine alone."""
    model = open_backend(run, accelerator)
    with tempfile.TemporaryDirectory(prefix="plantfusion-uploads-") as uploads:
        page = build_page(model, Path(uploads))
        page.launch(
            server_name=host,
            server_port=port,
            share=False,
            max_file_size=f"{MAX_UPLOAD_MB}mb",
            prevent_thread_lock=True,
            quiet=True,
            footer_links=[],
            ssr_mode=False,
            enable_monitoring=False,
            theme=page.local_theme,
        )
        console.print(f"Open {page.local_url} in a browser. Ctrl-C stops the server.")
        page.block_thread()
