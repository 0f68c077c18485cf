"""Fitting a temperature, conformal sets and a limit for unfamiliar photos."""

import math

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax

from plantfusion.runtime.statuses import Floats, Thresholds

COVERAGE = 0.95
MARGIN = 0.75
"""In standard errors. Without it, every other run would cover less than it says."""
SURE = 0.9
FALSE_ALARMS = 0.03
FEWEST_PHOTOS = 19  # with fewer, no rank among them gives 95% coverage


def fit_temperature(logits: Floats, labels: NDArray[np.int64]) -> float:
    """Minimise the log loss. One imagined mistake keeps a perfect score from meaning certainty."""
    doubt = 1 / (len(labels) + 2)
    right = np.eye(logits.shape[1])[labels]
    targets = (1 - doubt) * right + doubt * (1 - right) / (logits.shape[1] - 1)

    def loss(log_temperature: float) -> float:
        scaled = logits.astype(float) / math.exp(log_temperature)
        return -(targets * log_softmax(scaled, axis=1)).sum()

    return math.exp(minimize_scalar(loss, bounds=(-5, 5), method="bounded").x)


def fit_thresholds(
    probabilities: Floats, labels: NDArray[np.int64], distance: Floats, temperature: float
) -> Thresholds:
    """Take split-conformal ranks of the true classes' probabilities, and of the distances."""
    count = len(labels)
    truths = np.sort(probabilities[np.arange(count), labels])
    error = math.sqrt(count * COVERAGE * (1 - COVERAGE))
    missed = max(math.floor((1 - COVERAGE) * (count + 1) - MARGIN * error), 1)
    alarms = max(math.floor(FALSE_ALARMS * (len(distance) + 1)), 1)
    unfamiliar = float(np.sort(distance)[-alarms]) * 1.001  # rounding must not flag that photo
    return Thresholds(count, temperature, COVERAGE, float(truths[missed - 1]), SURE, unfamiliar)
