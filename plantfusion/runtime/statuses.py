"""Turning calibrated probabilities into a status and a set of candidates."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Status = Literal["ok", "uncertain", "unfamiliar", "uncalibrated", "unreadable"]


@dataclass(frozen=True)
class Thresholds:
    """What calibration found, on `photos` photos that the weights never trained on."""

    photos: int
    temperature: float
    coverage: float
    """The share of prediction sets that is meant to hold the true class."""
    candidate: float
    """The least probability that puts a class in the prediction set."""
    sure: float
    """The least confidence of an `ok` answer."""
    unfamiliar: float
    """The distance from the training photos past which a photo is `unfamiliar`."""

    def sets(self, probabilities: Floats) -> NDArray[np.bool_]:
        """Return N×classes flags. The likeliest class is always among them."""
        top = probabilities.max(1, keepdims=True)
        return probabilities >= np.minimum(top, self.candidate)

    def statuses(self, probabilities: Floats, distance: Floats) -> list[Status]:
        sure = (self.sets(probabilities).sum(1) == 1) & (probabilities.max(1) >= self.sure)
        familiar = distance <= self.unfamiliar
        return np.select([~familiar, sure], ["unfamiliar", "ok"], "uncertain").tolist()
