"""Claiming a run folder: starting it, resuming it, or refusing to touch other work."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd
import yaml
from filelock import FileLock, Timeout

from plantfusion.data import LeafDataModule
from plantfusion.data.manifest import SPLIT_FILE, write_split
from plantfusion.data.sources.run_split import read_split_rows
from plantfusion.models import Classifier
from plantfusion.recipes import Recipe, load_recipe
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import require_unused, write_text
from plantfusion.runtime.photos import Pixels, Size, decode, read_bytes
from plantfusion.workflows import ranks

CONFIG_FILE = "config.yaml"
FINGERPRINT_FILE = "data.sha256"
_FREE_TO_CHANGE = ("workers", "wandb")
_HEADER = "# A plantfusion run's recipe. To use it again: --recipe config.yaml\n"


def config_text(recipe: Recipe) -> str:
    return _HEADER + yaml.safe_dump(
        recipe.model_dump(mode="json"), sort_keys=False, allow_unicode=True
    )


def check_folder(folder: Path, recipe: Recipe) -> None:
    """Refuse a folder unless it is unused, or holds a run with these very settings."""
    config = folder / CONFIG_FILE
    if not (config.is_file() and config.read_bytes().startswith(_HEADER.strip().encode())):
        return require_unused(folder)
    before, now = load_recipe(config).model_dump(), recipe.model_dump()
    if changed := [key for key in now if before[key] != now[key] and key not in _FREE_TO_CHANGE]:
        raise PlantFusionError(
            f"{folder} already holds a run with other settings ({listed(changed)}). "
            "Choose a new name."
        )


@contextmanager
def claimed(
    folder: Path, recipe: Recipe, rows: pd.DataFrame, identity: pd.DataFrame
) -> Iterator[None]:
    """Hold the folder against other processes, and record what the run is made of."""
    with ExitStack() as held:
        ranks.on_first(lambda: _claim(held, folder, recipe, rows, _fingerprint(identity)))
        yield


def with_source(rows: pd.DataFrame, source: Classifier) -> pd.DataFrame:
    """Return the identity of a run that is made from a model as well as from photos."""
    weights = pd.DataFrame({"digest": [source.fingerprint()], "label": "", "split": ""})
    return pd.concat([rows, weights])


def run_data(folder: Path, classes: list[str], **settings: Any) -> LeafDataModule:
    """Serve a run's own split."""
    if not (folder / SPLIT_FILE).is_file():
        raise PlantFusionError(f"{folder} has no {SPLIT_FILE}, so its photos are not known.")
    data = LeafDataModule(folder / SPLIT_FILE, **settings)
    data.announced = True  # the user did not name it
    return data.with_manifest(replace(data.manifest, order=classes))


def run_photos(folder: Path, size: Size, count: int) -> list[Pixels]:
    """Return a few of a run's photos, or none if they are gone."""
    try:
        paths = run_data(folder, []).manifest.rows.path
        return [decode(read_bytes(Path(path)), size) for path in paths[:: len(paths) // count + 1]]
    except PlantFusionError:
        return []


def _claim(
    held: ExitStack, folder: Path, recipe: Recipe, rows: pd.DataFrame, fingerprint: str
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held.enter_context(FileLock(folder / ".lock").acquire(blocking=False))
    except Timeout:
        raise PlantFusionError(f"Another process is training in {folder}.") from None
    check_folder(folder, recipe)
    record = folder / FINGERPRINT_FILE
    if not record.exists():
        write_text(folder / CONFIG_FILE, config_text(recipe))
        write_split(rows, folder / SPLIT_FILE)
        write_text(record, fingerprint)
    elif record.read_text() != fingerprint:
        raise PlantFusionError(
            f"{folder} already holds a run on other photos or labels "
            f"({_difference(folder, rows)}). Choose a new name."
        )
    for unfinished in folder.rglob(".*.partial"):  # left by a kill
        unfinished.unlink()


def _difference(folder: Path, rows: pd.DataFrame) -> str:
    def by_name(table: pd.DataFrame) -> dict[str, str]:
        names = ["/".join(Path(path).parts[-2:]) for path in table.path]
        return dict(zip(names, table.label, strict=True))

    before, now = by_name(read_split_rows(folder / SPLIT_FILE)), by_name(rows)
    changes = {
        "new": [name for name in now if name not in before],
        "gone": [name for name in before if name not in now],
        "relabelled": [name for name in now if before.get(name, now[name]) != now[name]],
    }
    named = "; ".join(f"{kind}: {listed(names, 3)}" for kind, names in changes.items() if names)
    return named or "a photo was edited, or the split or the source model changed"


def _fingerprint(rows: pd.DataFrame) -> str:
    """Identify the photos, labels and split, wherever the files now lie."""
    content = sorted(zip(rows.digest, rows.label, rows.split, strict=True))
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()
