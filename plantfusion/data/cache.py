"""Decoded photos on disk, keyed by their content so that none is ever stale."""

import hashlib
import os
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd
from platformdirs import user_cache_path

from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.files import absolute, atomic
from plantfusion.runtime.photos import Landscape, Pixels, Size, decode, read_bytes
from plantfusion.runtime.predictor import BATCH_SIZE

DEFAULT_GIGABYTES = 20
_VERSION = 2  # raise it when a change alters what any entry holds
_lock = threading.Lock()


def cache_folder() -> Path:
    return absolute(os.environ.get("PLANTFUSION_CACHE") or user_cache_path("plantfusion"))


class PhotoCache:
    """One file an entry, written atomically, so that jobs can share it without locks.

    When it is full, entries that other jobs used longest ago make room. An entry that is missing,
    damaged or cannot be written is computed again, so the cache only ever affects speed.
    """

    def __init__(self) -> None:
        self.folder = cache_folder() / "photos"
        self.limit = _limit()
        self._opened = time.time()
        self._size: int | None = None
        self._oldest_last: list[tuple[float, int, Path]] = []

    def add(self, path: Path, size: Size) -> str:
        """Decode a photo unless it is there already, and return its SHA-256."""
        return self._load(path, size)[0]

    def holds(self, digest: str, size: Size) -> bool:
        """Say whether a photo's pixels are here, and if so keep them from being removed."""
        return self.find(_pixels_key(digest, size)) is not None

    def pixels(self, path: str, digest: str, size: Size) -> Pixels:
        stored = self._read(_pixels_key(digest, size)) or self._load(Path(path), size)[1]
        return np.frombuffer(bytearray(stored), np.uint8).reshape(*size, 3)

    def batches(self, rows: pd.DataFrame, size: Size, count: int = BATCH_SIZE) -> Iterator[Pixels]:
        """Yield the rows' photos, `count` at a time, as N×H×W×3 bytes."""
        photos = list(zip(rows.path, rows.digest, strict=True))
        for at in range(0, len(photos), count):
            yield np.stack([self.pixels(*photo, size) for photo in photos[at : at + count]])

    def get(self, key: str, compute: Callable[[], bytes]) -> bytes:
        value = self.find(key)
        if value is None:
            value = compute()
            self.put(key, value)
        return value

    def has(self, key: str) -> bool:
        """Say whether an entry is here, unread, and if so keep it from being removed."""
        self._touch(key)
        return os.path.exists(self._path(key))

    def find(self, key: str) -> bytes | None:
        self._touch(key)
        return self._read(key)

    def put(self, key: str, value: bytes) -> bool:
        """Return whether there was room for it."""
        with suppress(OSError):
            with _lock:
                room = self._reserve(len(value) + 4)
            if room:
                with atomic(self._path(key)) as partial:
                    partial.write_bytes(value + _checksum(value))
            return room
        return False

    def _load(self, path: Path, size: Size) -> tuple[str, bytes]:
        # The same bytes are hashed and decoded, so an edit in between cannot mix them up.
        content = read_bytes(path)
        digest = hashlib.sha256(content).hexdigest()
        return digest, self.get(_pixels_key(digest, size), lambda: decode(content, size).tobytes())

    def _path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.v{_VERSION}"

    def _touch(self, key: str) -> None:
        with suppress(OSError):
            os.utime(self._path(key))

    def _read(self, key: str) -> bytes | None:
        try:
            entry = self._path(key).read_bytes()
        except OSError:
            return None
        value = entry[:-4]
        return value if entry[-4:] == _checksum(value) else None

    def _reserve(self, needed: int) -> bool:
        if self._size is None:
            self._size = self._scan()
        while self._size + needed > self.limit and self._oldest_last:
            _, size, path = self._oldest_last.pop()
            with suppress(OSError):
                if path.stat().st_mtime >= self._opened:
                    continue  # in use
                path.unlink()
            self._size -= size
        room = self._size + needed <= self.limit
        self._size += needed * room
        return room

    def _scan(self) -> int:
        for path in self.folder.glob("??/*.v[0-9]*"):
            with suppress(OSError):  # another job may remove it first
                facts = path.stat()
                self._oldest_last.append((facts.st_mtime, facts.st_size, path))
        self._oldest_last.sort(reverse=True)
        return sum(size for _, size, _ in self._oldest_last)


def _pixels_key(digest: str, size: Size) -> str:
    return f"{digest}-{size[0]}x{size[1]}{'-landscape' * isinstance(size, Landscape)}"


def _checksum(value: bytes) -> bytes:
    return zlib.crc32(value, 1).to_bytes(4)


def _limit() -> float:
    setting = os.environ.get("PLANTFUSION_CACHE_GB") or DEFAULT_GIGABYTES
    try:
        return float(setting) * 1e9
    except ValueError:
        raise PlantFusionError(f"PLANTFUSION_CACHE_GB must be a number, not {setting!r}.") from None
