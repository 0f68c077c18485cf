"""Writing files so that an interruption never leaves half of one."""

import errno
import json
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from plantfusion.runtime.errors import PlantFusionError

StrPath = str | os.PathLike[str]


def absolute(path: StrPath) -> Path:
    """Make a path absolute without following links, whose names may carry a label."""
    return Path(os.path.abspath(os.path.expanduser(path)))


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a temporary neighbour of `path`, and put it in place if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.partial")
    try:
        yield partial
        partial.replace(path)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise OSError(
            error.errno,
            f"There is no room on the disk for {path}. What was saved before is intact: "
            "make room, and run the same command again",
        ) from error
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic(path) as partial:
        partial.write_text(text, encoding="utf-8", errors="backslashreplace")


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def require_unused(path: Path) -> None:
    """Refuse a destination that holds anything but hidden files."""
    if path.is_file() or any(path.glob("[!.]*")):
        raise PlantFusionError(f"{path} already holds other work. Choose a new name.")
