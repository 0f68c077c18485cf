"""Room for the keypoints of one search. Memory may be too small for them, and the cache full."""

import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

Ticket = tuple[int, int] | bytes
"""A value's start and length in the file, or the value itself."""


class Scratch:
    """A temporary file in `folder`. What does not fit there stays in memory."""

    def __init__(self, folder: Path) -> None:
        self._file: IO[bytes] | None = None
        self._lock = threading.Lock()
        for place in (folder, None):
            with suppress(OSError):
                self._file = self._file or tempfile.TemporaryFile(buffering=0, dir=place)  # noqa: SIM115

    def put(self, value: bytes) -> Ticket:
        with self._lock, suppress(OSError):
            if self._file:
                start = self._file.seek(0, 2)
                if self._file.write(value) == len(value):
                    return start, len(value)
        return value

    def get(self, ticket: Ticket) -> bytes:
        if isinstance(ticket, bytes):
            return ticket
        assert self._file
        with self._lock:
            self._file.seek(ticket[0])
            return self._file.read(ticket[1])

    def close(self) -> None:
        if self._file:
            self._file.close()
