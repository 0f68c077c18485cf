"""Writing files so that an interruption never leaves half of one."""

import errno
import hashlib
import json
import os
import uuid
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from plantfusion.runtime.errors import PlantFusionError

StrPath = str | os.PathLike[str]


def absolute(path: StrPath) -> Path:
    """Make a path absolute without following links, whose names may carry a label."""
    return Path(os.path.abspath(os.path.expanduser(path)))


def file_sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@contextmanager
def atomic(path: Path, replace: bool = True) -> Iterator[Path]:
    """Yield a temporary neighbour of `path`, and put it in place if the block succeeds.

    Without `replace`, a file that another process has put there meanwhile is left alone.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.partial")
    try:
        with naming_a_full_disk(path):
            yield partial
            if not replace:
                _reserve(path)
            partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _reserve(path: Path) -> None:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise _in_use(path) from None


@contextmanager
def naming_a_full_disk(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise OSError(
            error.errno,
            f"There is no room on the disk for {path}. What was saved before is intact: "
            "make room, and run the same command again",
        ) from error


def write_text(path: Path, text: str, replace: bool = True) -> None:
    with atomic(path, replace) as partial:
        partial.write_text(text, encoding="utf-8", errors="backslashreplace")


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def require_unused(path: Path, but: Collection[str] = ()) -> None:
    """Refuse a destination that holds anything but hidden files, and those named."""
    if path.is_file() or any(each.name not in but for each in path.glob("[!.]*")):
        raise _in_use(path)


def _in_use(path: Path) -> PlantFusionError:
    return PlantFusionError(f"{path} already holds other work. Choose a new name.")
