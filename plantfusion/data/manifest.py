"""The one shape that every source of photos takes."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from plantfusion.data.vocabulary import name_key, natural_key
from plantfusion.runtime.columns import user_columns
from plantfusion.runtime.errors import counted, listed
from plantfusion.runtime.spreadsheet import write_csv

COLUMNS = ["path", "label", "group", "split"]
SPLITS = ["train", "val", "test"]
SPLIT_FILE = "split.csv"


@dataclass
class Manifest:
    """Rows of path, label, group and split, then the user's other columns, all as text.

    An empty group or split is not given.
    """

    rows: pd.DataFrame
    notes: list[str] = field(default_factory=list)
    """What was assumed or left out, for the user to read."""
    reading: list[str] = field(default_factory=list)
    """Sentences on where the photos, labels, groups and splits were taken from."""
    root: Path | None = None
    """The dataset's folder, if the source has one."""
    settled: bool = False
    """Whether this is a run's own split, to be repeated as it is."""
    folds: dict[str, str] = field(default_factory=dict)
    """Each path's fold, if the source names folds."""
    order: list[str] = field(default_factory=list)
    """Classes that come first, whether or not they have photos."""
    codes: dict[str, str] = field(default_factory=dict)
    """The number that the source has for each class, where its name was found elsewhere."""

    @property
    def classes(self) -> list[str]:
        return self.order + sorted(set(self.rows.label) - set(self.order), key=natural_key)

    def summary(self) -> list[str]:
        """Say what was read, and how many photos each class and each given split has."""
        labels, splits = Counter(self.rows.label), Counter(self.rows.split)
        classes = listed((f"{name} ({labels[name]:,})" for name in self.classes), 200)
        lines = [*self.reading, f"{counted(len(self.rows), 'photo')} by class: {classes}."]
        if given := [f"{name} ({splits[name]:,})" for name in SPLITS if splits[name]]:
            lines.append(f"The given split: {listed(given)}.")
        return lines

    def spelling(self, known: Sequence[str]) -> dict[str, str]:
        """Return the name among `known` of each class that has one, by its name or its number."""
        names = {name_key(name): name for name in known}
        found = {
            label: names.get(name_key(label)) or names.get(self.codes.get(label, ""))
            for label in self.classes
        }
        return {label: name for label, name in found.items() if name}


def tidy_rows(rows: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """Put the rows in an order of their own, and give each class its commonest spelling."""
    rows = rows.assign(label=_unify(rows.label, notes)).astype(object)
    rows = rows[[*COLUMNS, *user_columns(rows)]].sort_values(list(rows))
    return rows.drop_duplicates(COLUMNS).reset_index(drop=True)


def common_folder(paths: Iterable[str]) -> Path | None:
    """Return the deepest folder that holds all of these files. Two drives have none."""
    try:
        return Path(os.path.commonpath({os.path.dirname(path) for path in paths}))
    except ValueError:
        return None


def write_split(rows: pd.DataFrame, path: Path) -> None:
    table = rows[[*COLUMNS, *user_columns(rows)]].fillna("")
    write_csv(path, list(table), table.itertuples(index=False))


def _unify(labels: pd.Series, notes: list[str]) -> pd.Series:
    counts = Counter(labels)
    chosen: dict[str, str] = {}
    for label in sorted(counts, key=lambda label: (-counts[label], label)):
        spelling = chosen.setdefault(name_key(label), label)
        if spelling != label:
            notes.append(f"Read class {label!r} as {spelling!r}.")
    spelt = {label: unicodedata.normalize("NFC", chosen[name_key(label)]) for label in counts}
    return labels.map(spelt)
