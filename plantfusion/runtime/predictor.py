"""From photos to diagnoses, over any backend. The backend decides, and this only spells it out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from plantfusion.runtime.errors import Diverged
from plantfusion.runtime.photos import Pixels, UnreadablePhoto
from plantfusion.runtime.preprocessor import Photo, Preprocessor
from plantfusion.runtime.statuses import STATUSES, Floats, Status
from plantfusion.runtime.threads import thread_map

BATCH_SIZE = 8


class Answers(NamedTuple):
    probabilities: Floats
    """N×classes."""
    weights: Floats
    """N×experts."""
    distance: Floats
    """How unlike the training photos each of the N is."""


class Decisions(NamedTuple):
    label: NDArray[np.int64]
    """Each photo's class, by its place among the classes."""
    status: NDArray[np.int64]
    """Each photo's place in `STATUSES`."""
    prediction_set: NDArray[np.bool_]
    """N×classes: those that calibration cannot rule out."""
    candidates: NDArray[np.bool_]
    """N×classes: those to show for an `uncertain` photo."""


class Backend(Protocol):
    classes: list[str]
    preprocessor: Preprocessor
    advice: dict[str, list[str]]

    @property
    def expert_names(self) -> list[str]: ...

    def infer(self, pixels: Pixels) -> tuple[Answers, Decisions]:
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


def diagnose(backend: Backend, photos: Iterable[tuple[str, Photo]]) -> Iterator[Diagnosis]:
    """Yield one diagnosis for each named photo, in order."""

    def read(named: tuple[str, Photo]) -> tuple[str, Pixels | str]:
        try:
            return named[0], backend.preprocessor(named[1])
        except UnreadablePhoto as problem:
            return named[0], str(problem)

    decoded = thread_map(read, photos)
    while batch := list(islice(decoded, BATCH_SIZE)):
        readable = [(name, pixels) for name, pixels in batch if not isinstance(pixels, str)]
        answered = _diagnoses(backend, readable)
        for name, pixels in batch:
            if isinstance(pixels, str):
                yield Diagnosis(name, None, None, "unreadable", pixels)
            else:
                yield next(answered)


def _diagnoses(backend: Backend, photos: list[tuple[str, Pixels]]) -> Iterator[Diagnosis]:
    classes = backend.classes
    answers, decisions = backend.infer(np.stack([pixels for _, pixels in photos]))
    if not np.isfinite(answers.probabilities).all():
        raise Diverged
    for at, (name, _) in enumerate(photos):
        label, status = classes[decisions.label[at]], STATUSES[decisions.status[at]]
        shares = dict(zip(classes, answers.probabilities[at].tolist(), strict=True))
        candidates = [classes[index] for index in np.flatnonzero(decisions.candidates[at])]
        yield Diagnosis(
            name,
            label,
            shares[label],
            status,
            candidates=sorted(candidates, key=shares.__getitem__, reverse=True),
            advice=list(backend.advice.get(label, [])) if status == "ok" else [],
            probabilities=shares,
            weights=dict(zip(backend.expert_names, answers.weights[at].tolist(), strict=True)),
        )
