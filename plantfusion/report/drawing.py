"""What every figure shares."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from plantfusion.runtime.files import atomic

_STYLE: Any = {
    "text.parse_math": False,  # a class name may hold dollar signs
    "svg.fonttype": "none",
    "svg.hashsalt": "plantfusion",
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "figure.constrained_layout.use": True,
}


@contextmanager
def styled() -> Iterator[None]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # an SVG's viewer brings its own fonts
        yield


def save(figure: Figure, path: Path) -> bytes:
    drawn = io.BytesIO()
    figure.savefig(drawn, format=path.suffix[1:], dpi=150, metadata={"Date": None})
    with atomic(path) as partial:
        partial.write_bytes(drawn.getvalue())
    return drawn.getvalue()


def short(name: str, most: int = 30) -> str:
    return name if len(name) <= most else f"{name[: most // 3]}…{name[most // 3 + 1 - most :]}"
