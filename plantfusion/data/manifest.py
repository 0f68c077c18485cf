"""The one shape that every source of photos takes."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from plantfusion.runtime.spreadsheet import write_csv

COLUMNS = ["path", "label", "group", "split"]
SPLITS = ["train", "val", "test"]
SPLIT_FILE = "split.csv"

_SPLIT_NAME = re.compile(
    r"(?:(?P<train>train(?:ing)?)|(?P<val>val(?:id|idation|idate)?|dev)|(?P<test>test(?:ing)?))"
    r"(?: ?(?:set|data|dataset|images|imgs|photos|split))?"
)
# Public datasets' own spellings of names that we tidy.
_RESPELT = {"phytopthora": "phytophthora", "health": "healthy"}

Row = tuple[Path, str, str, str]


@dataclass
class Manifest:
    """Rows of path, label, group and split, all text. An empty group or split is not given."""

    rows: pd.DataFrame
    notes: list[str] = field(default_factory=list)
    """What was assumed or left out, for the user to read."""
    settled: bool = False
    """Whether this is a run's own split, to be repeated as it is."""
    folds: dict[str, str] = field(default_factory=dict)
    """Each path's fold, if the source names folds."""
    order: list[str] = field(default_factory=list)
    """Classes that come first, whether or not they have photos."""

    @classmethod
    def of(cls, rows: Iterable[Row], notes: list[str]) -> "Manifest":
        table = pd.DataFrame(
            sorted((str(path), *rest) for path, *rest in rows), columns=COLUMNS, dtype=object
        )
        return cls(table.assign(label=_unify(table.label, notes)).drop_duplicates(), notes)

    @property
    def classes(self) -> list[str]:
        return self.order + sorted(set(self.rows.label) - set(self.order), key=natural_key)


def name_key(name: str) -> str:
    """Reduce a name to what is left when letter case and separators are ignored."""
    key = re.sub(r"[\s_]+|(?<=\w)-(?=[^\W\d])", " ", unicodedata.normalize("NFC", name))
    key = key.strip().casefold()
    return _RESPELT.get(key, key)


def natural_key(name: str) -> tuple[list[tuple[str, int]], str]:
    """Sort "2" before "10", whatever the letter case."""
    pieces = re.findall(r"(\D*)(\d{0,30})", name_key(name))
    return [(text, int(digits or -1)) for text, digits in pieces], name


def split_named(name: str) -> str:
    """Return the split that a folder name or a cell stands for, or "" if it is none."""
    match = _SPLIT_NAME.fullmatch(name_key(name))
    return str(match.lastgroup) if match else ""


def write_split(rows: pd.DataFrame, path: Path) -> None:
    write_csv(path, COLUMNS, rows[COLUMNS].itertuples(index=False))


def _unify(labels: pd.Series, notes: list[str]) -> pd.Series:
    """Give each class its commonest spelling."""
    counts = Counter(labels)
    chosen: dict[str, str] = {}
    for label in sorted(counts, key=lambda label: (-counts[label], label)):
        spelling = chosen.setdefault(name_key(label), label)
        if spelling != label:
            notes.append(f"Read class {label!r} as {spelling!r}.")
    spelt = {label: unicodedata.normalize("NFC", chosen[name_key(label)]) for label in counts}
    return labels.map(spelt).astype(object)
