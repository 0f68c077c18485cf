"""Holding an `--out` folder against other commands, and filling it all at once."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.files import require_unused

_STAGING = ".unfinished"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise PlantFusionError(f"Another process is writing to {folder}.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def staged(folder: Path, last: str) -> Iterator[Path]:
    """Yield a hidden folder of the same name, whose files move into `folder` if all goes well.

    So an interrupted command leaves nothing that would stop it from being run again. The file
    named `last` moves last, because it marks finished work.
    """
    require_unused(folder)
    with locked(folder):
        require_unused(folder)
        staging = folder / _STAGING / folder.name
        shutil.rmtree(staging.parent, ignore_errors=True)  # left by a kill
        try:
            staging.mkdir(parents=True)
            yield staging
            for path in sorted(staging.iterdir(), key=lambda path: path.name == last):
                path.rename(folder / path.name)
        finally:
            shutil.rmtree(staging.parent, ignore_errors=True)
