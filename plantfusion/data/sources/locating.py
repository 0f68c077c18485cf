"""Finding the photo that a table's row names."""

import os
import re
import unicodedata
from functools import cached_property
from pathlib import Path

from plantfusion.data.manifest import name_key, split_named
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import absolute
from plantfusion.runtime.finding import find_photos


class PhotoLocator:
    """Try a name as a path from the table's folder, then search below and beside that folder."""

    def __init__(self, table: Path) -> None:
        self.table = table
        self.missing: list[str] = []

    def locate(self, name: str, line: int, label: str, split: str) -> Path:
        """Return the photo, or where it should have been: it is then skipped as unreadable."""
        slashed = name.replace("\\", "/")
        for spelling in (name, slashed):
            path = absolute(self.table.parent / os.path.expanduser(spelling))
            if os.path.isfile(path):
                return path
        parts = [_key(part) for part in slashed.split("/")]
        # If the table's own folder has photos, one from elsewhere would be another dataset's.
        found = (self._below or self._beside).get(parts[-1], [])
        found = _narrow(found, parts[:-1], label, split or split_named(self.table.stem))
        if len(found) > 1:
            raise PlantFusionError(
                f"{self.table}, line {line}: {name!r} could be any of {listed(found, 3)}. "
                "Give its folder too."
            )
        if not found:
            self.missing.append(f"{name!r} (line {line})")
        return found[0] if found else path

    def require_most(self, total: int) -> None:
        if 2 * len(self.missing) > total:
            raise PlantFusionError(
                f"Most photos in {self.table} were not found: {listed(self.missing, 3)}. "
                "Paths start from the table's folder."
            )

    @cached_property
    def _below(self) -> dict[str, list[Path]]:
        return _index(find_photos(self.table.parent))

    @cached_property
    def _beside(self) -> dict[str, list[Path]]:
        """For `labels/train.csv` beside `images/`."""
        folders = self.table.parent.parent.glob("*/")
        named = [folder for folder in sorted(folders) if holds_photos(folder.name)]
        return _index([path for folder in named for path in find_photos(folder)])


def holds_photos(folder: str) -> bool:
    """Say whether a folder is named for holding photos, and not for a class."""
    return bool(
        re.search(r"\b(image|img|photo|picture)s?\d*\b", name_key(folder)) or split_named(folder)
    )


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _index(photos: list[Path]) -> dict[str, list[Path]]:
    index: dict[str, list[Path]] = {}
    for path in photos:
        for name in (path.name, path.stem):
            index.setdefault(_key(name), []).append(path)
    return index


def _narrow(found: list[Path], folders: list[str], label: str, split: str) -> list[Path]:
    """Tell photos of one name apart by the row's own folders, then its split, then its label."""
    if folders and not holds_photos(folders[-1]) and folders[-1] not in (".", ".."):
        # `rust/1.jpg` is never `scab/1.jpg`, even if only that one exists.
        found = [path for path in found if _key(path.parent.name) == folders[-1]]
    for depth, folder in enumerate(reversed(folders), 2):
        found = [
            p for p in found if p.parts[-depth:] and _key(p.parts[-depth:][0]) == folder
        ] or found
    if len(found) > 1 and split:
        found = [path for path in found if split in map(split_named, path.parts[-3:-1])] or found
    if len(found) > 1:
        found = [path for path in found if name_key(path.parent.name) == name_key(label)] or found
    return found
