"""Turning a label table into a manifest."""

import re
from dataclasses import replace
from pathlib import Path

from plantfusion.data.manifest import (
    COLUMNS,
    SPLIT_FILE,
    SPLITS,
    Manifest,
    Row,
    name_key,
    split_named,
)
from plantfusion.data.sources.grid import Grid, read_grid
from plantfusion.data.sources.locating import PhotoLocator
from plantfusion.runtime.errors import PlantFusionError, listed

_BLANKS = {"", "na", "n/a", "#n/a", "nan", "null", "-", "?"}
_TOTALS = {"total", "totals", "grand total", "sum"}
_FLAGS = {"1": True, "true": True, "0": False, "false": False, "": False}


def read_table(path: Path) -> Manifest:
    grid = read_grid(path)
    if run_split := _read_run_split(path, grid):
        return run_split
    notes: list[str] = []
    _check_widths(path, grid)
    names = _column(grid, grid.columns["path"])
    grid.rows = [
        row for row, name in zip(grid.rows, names, strict=True) if name_key(name) not in _TOTALS
    ]
    names, groups, splits, folds = (
        _column(grid, grid.columns.get(key)) for key in ("path", "group", "split", "fold")
    )
    labels = _labels(path, grid, notes)
    locator = PhotoLocator(path)
    rows: list[Row] = []
    incomplete = []
    fold_of = {}
    for (line, _), name, label, group, split, fold in zip(
        grid.rows, names, labels, groups, splits, folds, strict=True
    ):
        if not name or not label:
            incomplete.append(line)
            continue
        if "\n" in name + label:
            raise PlantFusionError(f"{path}, line {line} has a quote that does not close on it.")
        if _given(split) and not split_named(split):
            raise PlantFusionError(
                f"{path}, line {line}: split {split!r} is not train, val or test."
            )
        photo = locator.locate(name, line, label, split_named(split))
        rows.append((photo, label, _plain(_given(group)), split_named(split)))
        if _given(fold):
            fold_of[str(photo)] = _plain(fold)
    if not rows:
        raise PlantFusionError(f"{path} has no rows with both a photo and a label.")
    locator.require_most(len(rows))
    if incomplete:
        notes.append(
            f"Skipped lines of {path.name} with no photo or no label: {listed(incomplete)}."
        )
    return replace(Manifest.of(rows, notes), folds=fold_of)


def _read_run_split(path: Path, grid: Grid) -> Manifest | None:
    """Take a run's own `split.csv` to the letter, as long as its photos are where it says."""
    cells = [row for _, row in grid.rows]
    if path.name != SPLIT_FILE or grid.header != COLUMNS or not cells:
        return None
    if not all(len(row) == len(COLUMNS) and all(row) and row[3] in SPLITS for row in cells):
        return None
    rows = [(Path(photo), label, group, split) for photo, label, group, split in cells]
    if not all(photo.is_absolute() for photo, *_ in rows) or not any(
        row[0].exists() for row in rows
    ):
        return None
    return replace(Manifest.of(rows, []), settled=True)


def _check_widths(path: Path, grid: Grid) -> None:
    """An unquoted comma shifts a row's cells, and would give its photo part of a label."""
    width = max(index for index, cell in enumerate(grid.header) if cell) + 1
    for line, row in grid.rows:
        if any(row[width:]):
            raise PlantFusionError(
                f"{path}, line {line} has more cells than the header. "
                "Put quotes around a value that holds the separator."
            )


def _column(grid: Grid, index: int | None) -> list[str]:
    return [row[index] if index is not None and index < len(row) else "" for _, row in grid.rows]


def _given(cell: str) -> str:
    return "" if cell.casefold() in _BLANKS else cell


def _plain(cell: str) -> str:
    """Read "3.0" and "3.00e+00", as pandas and NumPy write whole numbers, as "3"."""
    return re.sub(r"^(-?\d+)([.,](?!000$)0+)?([eE][+-]?0+)?$", r"\1", cell)


def _labels(path: Path, grid: Grid, notes: list[str]) -> list[str]:
    if "label" in grid.columns:
        cells = [_plain(_given(cell)) for cell in _column(grid, grid.columns["label"])]
        known = {name_key(cell): cell for cell in cells}
        parts = {cell: _diseases(cell, known) for cell in set(cells)}
        diseases = [parts[cell] for cell in cells]
    else:
        diseases = _one_hot(path, grid, notes)
    labels = ["+".join(sorted(set(names), key=name_key)) for names in diseases]
    combined = {label for label, names in zip(labels, diseases, strict=True) if len(set(names)) > 1}
    if combined:
        notes.append(
            "Some photos have several diseases. Each combination is a class of its own: "
            f"{listed(sorted(combined))}."
        )
    return labels


def _diseases(cell: str, known: dict[str, str]) -> list[str]:
    """Split "scab rust", but not "leaf spot": every part must be a label in its own right."""
    for separator in (r"\s*[;,|+&/]\s*", r"\s+"):
        parts = [name_key(part) for part in re.split(separator, cell)]
        if len(parts) > 1 and all(part and part in known for part in parts):
            return [known[part] for part in parts]
    return [cell]


def _one_hot(path: Path, grid: Grid, notes: list[str]) -> list[list[str]]:
    flags = {}
    for index, name in enumerate(grid.header):
        if name and index not in grid.columns.values():
            cells = [_plain(cell).casefold() for cell in _column(grid, index)]
            odd = [row for row, cell in enumerate(cells) if cell not in _FLAGS]
            if not odd:
                flags[name] = [_FLAGS[cell] for cell in cells]
            elif 2 * len(odd) < len(cells) - cells.count(""):
                raise PlantFusionError(
                    f"{path}, line {grid.rows[odd[0]][0]}: {name!r} is {cells[odd[0]]!r}, "
                    "not 0 or 1."
                )
    if len(flags) < 2:
        raise PlantFusionError(
            f"{path} has no `label` column, and no columns of 0 and 1 for the classes. "
            f"Its columns are: {listed(grid.header, 10)}."
        )
    notes.append(f"Read these columns of 0 and 1 as the classes: {listed(flags, 40)}.")
    return [[name for name in flags if flags[name][row]] for row in range(len(grid.rows))]
