"""A run's `photos.csv`: where each photo behind its model was, and what it held."""

from contextlib import suppress
from pathlib import Path

from plantfusion.data.manifest import SPLIT_FILE
from plantfusion.data.sources.run_split import read_split_rows
from plantfusion.runtime.spreadsheet import write_csv

PHOTOS_FILE = "photos.csv"

Places = dict[str, str]
"""Each path's SHA-256, or "" if that was not recorded."""


def write_places(folder: Path, places: Places) -> None:
    write_csv(folder / PHOTOS_FILE, ["path", "digest"], sorted(places.items()))


def read_places(folder: Path) -> Places:
    """A run of format 1 has only its split, and a model that was saved alone has neither."""
    for name in (PHOTOS_FILE, SPLIT_FILE):
        with suppress(OSError, ValueError, KeyError):
            rows = read_split_rows(folder / name)
            digests = rows["digest"] if name == PHOTOS_FILE else [""] * len(rows)
            return dict(zip(rows["path"], digests, strict=True))
    return {}
