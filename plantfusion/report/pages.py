"""Rendering a template as one file, with every user's text escaped."""

import base64
import io
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from PIL import Image

from plantfusion import __version__
from plantfusion.runtime.files import write_text
from plantfusion.runtime.photos import decode, read_bytes

_THUMBNAIL = (160, 160)


def write_page(path: Path, template: str, **values: Any) -> None:
    pages = Environment(
        loader=PackageLoader("plantfusion.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"percent": "{:.1%}".format, "thumbnail": _thumbnail, "brief": _brief}
    write_text(path, pages.get_template(template).render(version=__version__, **values))


def _thumbnail(path: str) -> str:
    encoded = io.BytesIO()
    Image.fromarray(decode(read_bytes(Path(path)), _THUMBNAIL)).save(encoded, "JPEG", quality=75)
    return f"data:image/jpeg;base64,{base64.b64encode(encoded.getvalue()).decode()}"


def _brief(path: str) -> str:
    return "/".join(Path(path).parts[-2:])
