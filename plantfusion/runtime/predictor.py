"""From photo files to diagnoses, over any backend."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from plantfusion.runtime.errors import Diverged, PlantFusionError
from plantfusion.runtime.files import StrPath
from plantfusion.runtime.finding import find_photos
from plantfusion.runtime.photos import Pixels, UnreadablePhoto, decode, read_bytes
from plantfusion.runtime.statuses import Floats, Status, Thresholds
from plantfusion.runtime.threads import thread_map

Photos = StrPath | Iterable[StrPath]
BATCH_SIZE = 8


class Answers(NamedTuple):
    probabilities: Floats
    """N×classes."""
    weights: Floats
    """N×experts."""
    distance: Floats
    """How unlike the training photos each of the N is."""


class Backend(Protocol):
    classes: list[str]
    input_size: tuple[int, int]
    thresholds: Thresholds | None
    advice: dict[str, list[str]]

    @property
    def expert_names(self) -> list[str]: ...

    def answers(self, pixels: Pixels) -> Answers:
        """Answer for N×H×W×3 bytes."""


@dataclass(frozen=True)
class Diagnosis:
    """One photo's answer. An unreadable photo has no label, and `problem` says why."""

    path: str
    label: str | None
    confidence: float | None
    status: Status
    problem: str = ""
    candidates: list[str] = field(default_factory=list)
    """The classes to consider for an `uncertain` photo, the likeliest first."""
    advice: list[str] = field(default_factory=list, repr=False)
    probabilities: dict[str, float] = field(default_factory=dict, repr=False)
    weights: dict[str, float] = field(default_factory=dict, repr=False)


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
        readable = [(path, photo) for path, photo in batch if not isinstance(photo, str)]
        answered = _answer(backend, readable)
        for path, photo in batch:
            unreadable = isinstance(photo, str)
            yield (
                Diagnosis(path, None, None, "unreadable", str(photo))
                if unreadable
                else next(answered)
            )


def _answer(backend: Backend, photos: list[tuple[str, Pixels]]) -> Iterator[Diagnosis]:
    classes, thresholds = backend.classes, backend.thresholds
    probabilities, weights, distance = backend.answers(np.stack([each for _, each in photos]))
    if not np.isfinite(probabilities).all():
        raise Diverged
    statuses: list[Status] = ["uncalibrated"] * len(photos)
    sizes = np.zeros(len(photos), int)
    if thresholds:
        statuses = thresholds.statuses(probabilities, distance)
        sizes = thresholds.sets(probabilities).sum(1).clip(min=2)
    for at, ((path, _), status) in enumerate(zip(photos, statuses, strict=True)):
        ranked = [classes[index] for index in np.argsort(-probabilities[at], kind="stable")]
        yield Diagnosis(
            path,
            ranked[0],
            float(probabilities[at].max()),
            status,
            candidates=ranked[: sizes[at]] if status == "uncertain" else [],
            advice=list(backend.advice.get(ranked[0], [])) if status == "ok" else [],
            probabilities=dict(zip(classes, probabilities[at].tolist(), strict=True)),
            weights=dict(zip(backend.expert_names, weights[at].tolist(), strict=True)),
        )
