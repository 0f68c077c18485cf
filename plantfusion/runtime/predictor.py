"""From photo files to diagnoses, over any backend."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.files import StrPath
from plantfusion.runtime.finding import find_photos
from plantfusion.runtime.photos import Pixels, UnreadablePhoto, decode, read_bytes
from plantfusion.runtime.threads import thread_map

Photos = StrPath | Iterable[StrPath]
BATCH_SIZE = 16


class Backend(Protocol):
    classes: list[str]
    input_size: tuple[int, int]

    def probabilities(self, pixels: Pixels) -> NDArray[np.float32]:
        """Map N×H×W×3 bytes to N×classes probabilities."""


@dataclass(frozen=True)
class Diagnosis:
    """One photo's answer. An unreadable photo has no label, and `problem` says why."""

    path: str
    label: str | None
    confidence: float | None
    status: Literal["uncalibrated", "unreadable"]
    problem: str = ""
    probabilities: dict[str, float] = field(default_factory=dict, repr=False)


def list_photos(photos: Photos) -> list[Path]:
    """Replace each folder with the photos below it."""
    paths = []
    for given in [photos] if isinstance(photos, str | PathLike) else photos:
        path = Path(given).expanduser()
        found = find_photos(path) if path.is_dir() else [path]
        if not found:
            raise PlantFusionError(f"There are no photos in {path}.")
        paths += found
    return paths


def diagnose(backend: Backend, paths: Iterable[Path]) -> Iterator[Diagnosis]:
    """Yield one diagnosis for each path, in order."""

    def read(path: Path) -> tuple[str, Pixels | str]:
        try:
            return str(path), decode(read_bytes(path), backend.input_size)
        except UnreadablePhoto as problem:
            return str(path), str(problem)

    photos = thread_map(read, paths)
    while batch := list(islice(photos, BATCH_SIZE)):
        readable = [photo for _, photo in batch if not isinstance(photo, str)]
        rows = iter(backend.probabilities(np.stack(readable)) if readable else ())
        for path, photo in batch:
            if isinstance(photo, str):
                yield Diagnosis(path, None, None, "unreadable", photo)
            else:
                yield _answer(path, dict(zip(backend.classes, next(rows).tolist(), strict=True)))


def _answer(path: str, probabilities: dict[str, float]) -> Diagnosis:
    label = max(probabilities, key=probabilities.__getitem__)
    return Diagnosis(path, label, probabilities[label], "uncalibrated", "", probabilities)
