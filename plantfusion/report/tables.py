"""A table as CSV, Markdown or LaTeX, in which users' text stays text."""

import io
import re
from pathlib import Path

import pandas as pd
from pandas.api.types import is_numeric_dtype

from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.files import write_text
from plantfusion.runtime.spreadsheet import write_rows

_SUFFIXES = {".csv": "csv", ".md": "markdown", ".tex": "latex"}
_LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "\n": " "}
)


def table_text(table: pd.DataFrame, form: str) -> str:
    if form == "csv":
        text = io.StringIO()
        write_rows(text, list(table), table.astype(object).where(table.notna(), "").to_numpy())
        return text.getvalue()
    cells = table.map(_cell).rename(columns=lambda name: name.replace("_", " "))
    if form == "latex":
        sides = "".join("r" if is_numeric_dtype(kind) else "l" for kind in table.dtypes)
        styled = cells.style.format(_latex_text).format_index(_latex_text, axis=1)
        return styled.hide().to_latex(hrules=True, column_format=sides)
    rows = [list(cells), ["---"] * cells.shape[1], *cells.to_numpy()]
    return "".join(f"| {' | '.join(map(markdown_text, row))} |\n" for row in rows)


def write_table(table: pd.DataFrame, path: Path, replace: bool = True) -> None:
    write_text(path, table_text(table, form_of(path)), replace)


def form_of(path: Path) -> str:
    if path.suffix.lower() not in _SUFFIXES:
        raise PlantFusionError(f"{path} must end in one of: {', '.join(_SUFFIXES)}.")
    return _SUFFIXES[path.suffix.lower()]


def _cell(value: object) -> str:
    """Give a number three figures, or all of those before its point."""
    if pd.isna(value):
        return ""
    if isinstance(value, float):
        return f"{value:.0f}" if abs(value) >= 99.95 else f"{value:#.3g}"
    return str(value)


def _latex_text(cell: object) -> str:
    text = str(cell).translate(_LATEX)
    # The `\\` that ends the row above would take either sign as its own option.
    return f"{{}}{text}" if text.lstrip().startswith(("[", "*")) else text


def markdown_text(cell: str) -> str:
    return re.sub(r"([\\`*_|<>\[\]&])", r"\\\1", cell).replace("\n", " ")
