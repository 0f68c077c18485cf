"""One small reader for each kind of label file. Each yields tables, and gives them no meaning."""

from collections.abc import Callable, Iterable
from pathlib import Path

from plantfusion.data.sources.formats.header import NamesPhoto
from plantfusion.data.sources.formats.json_files import read_json, read_json_lines
from plantfusion.data.sources.formats.text import read_text_table
from plantfusion.data.sources.formats.workbook import read_workbook
from plantfusion.data.sources.table import Table

READERS: dict[str, Callable[[Path, NamesPhoto], Iterable[Table]]] = {
    ".csv": read_text_table,
    ".tsv": read_text_table,
    ".txt": read_text_table,
    ".xlsx": read_workbook,
    ".json": read_json,
    ".jsonl": read_json_lines,
}
