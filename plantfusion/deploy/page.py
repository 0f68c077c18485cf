"""The Gradio page."""

import os
from functools import lru_cache
from pathlib import Path
from typing import Any

from plantfusion.report.pages import image_uri, render
from plantfusion.runtime.exported import ExportedModel
from plantfusion.runtime.extras import require
from plantfusion.runtime.predictor import Backend, diagnose

MAX_UPLOAD_MB = 30
_SWEEP = (60, 120)  # every minute, remove uploads that were abandoned two minutes ago


def build_page(model: Backend, uploads: Path) -> Any:
    os.environ["GRADIO_TEMP_DIR"] = str(uploads)
    gradio = require("gradio", "serve")

    # An upload's path holds its hash, and two clients who send one file at once share it.
    @lru_cache(maxsize=32)
    def card(path: Path) -> str:
        return describe(model, path)

    def answer(upload: Any) -> tuple[str, None]:
        path = Path(upload["path"] if upload else "").resolve()
        if not path.is_relative_to(uploads.resolve()):
            raise gradio.Error("Upload a photo first.", print_exception=False)
        try:
            return card(path), None
        finally:
            path.unlink(missing_ok=True)

    with gradio.Blocks(title="plantfusion", analytics_enabled=False, delete_cache=_SWEEP) as page:
        gradio.Markdown(f"## Diagnose a leaf\nOne photo, up to {MAX_UPLOAD_MB} MB. It is not kept.")
        with gradio.Tab("Upload"):
            upload = gradio.File(show_label=False, height=170)
        with gradio.Tab("Camera"):
            options = gradio.WebcamOptions(mirror=False, constraints={"facingMode": "environment"})
            camera = gradio.Image(sources=["webcam"], show_label=False, webcam_options=options)
        result = gradio.HTML()
        # Gradio would decode photos in its own way, and leave a second copy on disk.
        upload.upload(answer, upload, [result, upload], preprocess=False, api_name="diagnose")
        camera.input(answer, camera, [result, camera], preprocess=False, api_name="camera")
    return page


def launch(page: Any, host: str, port: int) -> None:
    # Gradio's own themes would have the browser fetch fonts from Google.
    fonts = {"font": ["system-ui"], "font_mono": ["monospace"]}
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
        theme=require("gradio", "serve").themes.Base(primary_hue="green", **fonts),
    )


def describe(model: Any, path: Path) -> str:
    [diagnosis] = diagnose(model, [(path.name, path)])
    pictures = {}
    if diagnosis.label:
        pixels = model.preprocessor(path)
        pictures["Your photo"] = image_uri(pixels)
        if not isinstance(model, ExportedModel):  # an exported file has no gradients
            from plantfusion.report.heat import grad_cam, overlay

            heat = grad_cam(model, pixels, diagnosis.label)["fused"]
            pictures["Where the model looked"] = image_uri(overlay(pixels, heat))
    return render("diagnosis.html", diagnosis=diagnosis, pictures=pictures)
