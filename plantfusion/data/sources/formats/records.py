"""Values that are already parsed, from JSON or a DataFrame, as a table of text."""

import datetime
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from plantfusion.data.sources.table import Table, cells_of


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list | tuple | set | np.ndarray | dict):
        plain = value if isinstance(value, dict) else list(value)
        return json.dumps(plain, ensure_ascii=False, default=str)
    if isinstance(value, datetime.datetime) and not pd.isna(value):
        return str(value).removesuffix(" 00:00:00")
    return "" if pd.isna(value) else str(value)


def records_table(path: Path, records: Sequence[Mapping[str, Any]]) -> Table:
    header = list(dict.fromkeys(key for record in records for key in record))
    rows = ([as_text(record.get(key)) for key in header] for record in records)
    places = [f"record {number}" for number in range(1, len(records) + 1)]
    return Table(path.name, cells_of(header, rows, places), path.parent)


def frame_table(frame: pd.DataFrame, folder: Path) -> Table:
    places = [f"row {label}" for label in frame.index]
    if any(frame.index.names) or not pd.api.types.is_numeric_dtype(frame.index):
        frame = frame.reset_index(allow_duplicates=True)
    rows = ([as_text(cell) for cell in row] for row in frame.itertuples(index=False))
    return Table("The DataFrame", cells_of(list(map(as_text, frame)), rows, places), folder)
