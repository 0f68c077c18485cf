"""Excel workbooks, a table for each sheet."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from plantfusion.data.sources.formats.header import Grid, NamesPhoto, grid_cells, split_header
from plantfusion.data.sources.formats.records import as_text
from plantfusion.data.sources.formats.text import require_small
from plantfusion.data.sources.table import Table
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.spreadsheet import unescape


def read_workbook(path: Path, names_photo: NamesPhoto) -> Iterator[Table]:
    for title, grid in _grids(path).items():
        cells = grid_cells(*split_header(grid, names_photo), "row")
        yield Table(f"{path.name}, sheet {title!r}", cells, path.parent, sheet=title)


def _grids(path: Path) -> dict[str, Grid]:
    try:
        with zipfile.ZipFile(path) as archive:
            require_small(path, sum(member.file_size for member in archive.infolist()))
        with (
            warnings.catch_warnings(action="ignore"),  # about styles and drop-down lists
            closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as book,
        ):
            return {sheet.title: _grid(sheet) for sheet in book.worksheets}
    except PlantFusionError:
        raise
    except Exception as error:  # openpyxl passes on its zip and XML parsers' many kinds
        raise PlantFusionError(f"{path} is not a readable .xlsx file.") from error


def _grid(sheet: Any) -> Grid:
    sheet.reset_dimensions()  # or every row is padded out to the farthest formatted cell
    grid = []
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        filled = [at for at, cell in enumerate(row) if cell is not None]
        cells = [unescape(as_text(cell)) for cell in row[: filled[-1] + 1]] if filled else []
        if any(cells):
            grid.append((number, cells))
    _fill_merged(sheet, dict(grid))
    return grid


def _fill_merged(sheet: Any, rows: dict[int, list[str]]) -> None:
    """Give each row its share of a cell that is merged downwards, as one plant's often is."""
    with sheet._get_source() as source:  # a streamed sheet has no other way to its merged cells
        ranges = re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', source.read())
    last = max(rows, default=0)
    for column, top, _, bottom in (range_boundaries(each.decode()) for each in ranges):
        value = "".join(rows.get(top, [])[column - 1 : column])
        for row in filter(None, map(rows.get, range(top + 1, min(bottom, last) + 1))):
            row += [""] * (column - len(row))
            row[column - 1] = value
