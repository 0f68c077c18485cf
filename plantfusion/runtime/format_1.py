"""The decisions of an exported file of format 1, whose graph ends at the probabilities."""

import numpy as np

from plantfusion.runtime import statuses
from plantfusion.runtime.predictor import Answers, Decisions


def decisions(answers: Answers, limits: statuses.Thresholds | None) -> Decisions:
    """Apply the rules that such files were released with. They must never change."""
    shares = answers.probabilities
    ranks = np.argsort(np.argsort(-shares, axis=1, kind="stable"), axis=1)
    status, plausible = np.full(len(shares), statuses.UNCALIBRATED), ranks == 0
    if limits:
        plausible |= shares >= limits.candidate
        sure = (plausible.sum(1) == 1) & (shares.max(1) >= limits.sure)
        status = np.where(sure, statuses.OK, statuses.UNCERTAIN)
        status = np.where(answers.distance <= limits.unfamiliar, status, statuses.UNFAMILIAR)
    candidates = (plausible | (ranks == 1)) & (status == statuses.UNCERTAIN)[:, None]
    return Decisions(ranks.argmin(1), status, plausible, candidates)
