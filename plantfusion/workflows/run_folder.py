"""Claiming a run folder: starting it, resuming it, or refusing to touch other work."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pandas as pd
import yaml
from filelock import FileLock, Timeout

from plantfusion.data.manifest import SPLIT_FILE, write_split
from plantfusion.recipes import Recipe
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import require_unused, write_text

CONFIG_FILE = "config.yaml"
FINGERPRINT_FILE = "data.sha256"
_HEADER = "# A plantfusion run's recipe. To use it again: --recipe config.yaml\n"


def config_text(recipe: Recipe) -> str:
    return _HEADER + yaml.safe_dump(recipe.model_dump(), sort_keys=False, allow_unicode=True)


def check_folder(folder: Path, recipe: Recipe) -> None:
    """Refuse a folder unless it is unused, or holds a run with these very settings."""
    config = folder / CONFIG_FILE
    if not (config.is_file() and config.read_bytes().startswith(_HEADER.strip().encode())):
        return require_unused(folder)
    before, now = yaml.safe_load(config.read_bytes()), recipe.model_dump()
    if changed := [key for key in now if before.get(key) != now[key]]:
        raise PlantFusionError(
            f"{folder} already holds a run with other settings ({listed(changed)}). "
            "Choose a new name."
        )


@contextmanager
def claimed(folder: Path, recipe: Recipe, rows: pd.DataFrame) -> Iterator[None]:
    """Hold the folder against other processes, and record what the run is made of."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise PlantFusionError(f"Another process is training in {folder}.") from None
    with lock:
        check_folder(folder, recipe)
        fingerprint = folder / FINGERPRINT_FILE
        if not fingerprint.exists():
            write_text(folder / CONFIG_FILE, config_text(recipe))
            write_split(rows, folder / SPLIT_FILE)
            write_text(fingerprint, _fingerprint(rows))
        elif fingerprint.read_text() != _fingerprint(rows):
            raise PlantFusionError(
                f"{folder} already holds a run on other photos or labels. Choose a new name."
            )
        yield


def _fingerprint(rows: pd.DataFrame) -> str:
    """Identify the photos, labels and split, wherever the files now lie."""
    content = sorted(zip(rows.digest, rows.label, rows.split, strict=True))
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()
