"""Reading a table file as rows of text, and finding its header."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import openpyxl

from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.finding import is_photo
from plantfusion.runtime.spreadsheet import unescape

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")
MAX_BYTES = 200 * 10**6
_HEADER_WITHIN = 30  # rows

# What each column may be called, once case and separators are gone, the likeliest first.
_HEADINGS = {
    "path": "path filepath imagepath imgpath photopath filename file imagefile imagename image "
    "img photo picture imageid imgid photoid fname name id",
    "label": "label labels classname class classes disease diagnosis category target classid "
    "labelid condition",
    "group": "group groupid leafid",
    "split": "split subset set partition",
    "fold": "fold",
}

Cells = list[list[str]]


@dataclass
class Grid:
    header: list[str]
    columns: dict[str, int]
    """The position of each column that we know by name."""
    rows: list[tuple[int, list[str]]]
    """Line numbers and cells. Blank rows and repeated headers are gone."""


def read_grid(path: Path) -> Grid:
    if path.stat().st_size > MAX_BYTES:
        raise _too_large(path)
    readings = _sheets(path) if path.suffix.lower() == ".xlsx" else _delimited(path)
    grids = [grid for cells in readings if (grid := _find_header(cells))]
    if not grids:
        raise PlantFusionError(
            f"{path} has no header with a photo column and a label column, such as `path,label`."
        )
    if len(grids) > 1 and path.suffix.lower() == ".xlsx":
        raise PlantFusionError(f"{path} has several sheets of labels. Put them on one.")
    return max(grids, key=lambda grid: len(grid.columns))


def _too_large(path: Path) -> PlantFusionError:
    return PlantFusionError(f"{path} is larger than the limit of {MAX_BYTES // 10**6} MB.")


def _delimited(path: Path) -> Iterator[Cells]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise PlantFusionError(f'{path} is not UTF-8 text. Save it as "CSV UTF-8".') from None
    for delimiter in ",;\t|":
        if delimiter in text[:10_000]:
            try:
                rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
                yield [[unescape(cell.strip()) for cell in row] for row in rows]
            except csv.Error as error:
                raise PlantFusionError(f"{path} is not a table: {error}.") from None


def _sheets(path: Path) -> list[Cells]:
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
        book = None if size > MAX_BYTES else openpyxl.load_workbook(path, data_only=True)
    except Exception as error:  # openpyxl passes on its zip and XML parsers' many kinds
        raise PlantFusionError(f"{path} is not a readable .xlsx file.") from error
    if book is None:
        raise _too_large(path)
    return [
        [
            ["" if cell is None else unescape(str(cell).strip()) for cell in row]
            for row in sheet.values
        ]
        for sheet in book.worksheets
    ]


def _find_header(cells: Cells) -> Grid | None:
    numbered = [(line, row) for line, row in enumerate(cells, 1) if any(row)]
    for start, (_, header) in enumerate(numbered[:_HEADER_WITHIN]):
        filled = [index for index, cell in enumerate(header) if cell]
        if any(is_photo(cell) for cell in header):  # the photos began without a header
            if len(filled) == 2 and is_photo(header[filled[0]]) and start == 0:
                return Grid(header, dict(zip(("path", "label"), filled, strict=True)), numbered)
            return None
        columns = _columns(header)
        rows = [(line, row) for line, row in numbered[start + 1 :] if row != header]
        if "path" in columns and ("label" in columns or len(filled) > 2):
            return Grid(header, columns, rows)
    return None


def _columns(header: list[str]) -> dict[str, int]:
    keys = [re.sub(r"[\W_]", "", cell).casefold() for cell in header]
    columns = {}
    for column, headings in _HEADINGS.items():
        heading = next((heading for heading in headings.split() if heading in keys), None)
        if heading and keys.count(heading) > 1:
            raise PlantFusionError(f"The table has two columns named {heading!r}. Remove one.")
        if heading:
            columns[column] = keys.index(heading)
    return columns
