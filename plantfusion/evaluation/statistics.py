"""Intervals and paired tests."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.stats import binomtest

RESAMPLES = 1000
Interval = list[float] | None


def resampled(groups: pd.Series) -> Iterator[NDArray[np.float64]]:
    """Yield how often each photo is drawn, when whole groups are drawn with replacement."""
    codes, names = pd.factorize(groups, sort=True)
    random = np.random.default_rng(0)
    for _ in range(RESAMPLES):
        drawn = np.bincount(random.integers(len(names), size=len(names)), minlength=len(names))
        yield drawn[codes].astype(float)


def interval(draws: NDArray[np.float64]) -> Interval:
    """Return the middle 95%. Draws that all agree, as after a perfect score, give no interval."""
    draws = draws[~np.isnan(draws)]
    low, high = np.percentile(draws, [2.5, 97.5]) if len(draws) else (0, 0)
    return [float(low), float(high)] if high - low > 1e-12 else None


def wilson(hits: int, total: int) -> Interval:
    if not total:
        return None
    return [float(end) for end in binomtest(int(hits), int(total)).proportion_ci(method="wilson")]


def widest(*intervals: Interval) -> Interval:
    ends = [end for each in intervals if each for end in each]
    return [min(ends), max(ends)] if ends else None


def paired(
    first: NDArray[np.bool_], second: NDArray[np.bool_], groups: pd.Series
) -> dict[str, Any]:
    """Compare two models by which photos each got right, with McNemar's exact test."""
    gains = first.astype(float) - second
    wins, losses = int((gains > 0).sum()), int((gains < 0).sum())
    draws = np.array([counts @ gains / counts.sum() for counts in resampled(groups)])
    return {
        "difference": float(gains.mean()),
        "interval": interval(draws),
        "only_first_right": wins,
        "only_second_right": losses,
        "p": float(binomtest(wins, wins + losses).pvalue) if wins + losses else 1.0,
    }


def holm(p_values: Sequence[float]) -> list[float]:
    """Correct for the number of comparisons."""
    order = np.argsort(p_values)
    corrected = np.empty(len(order))
    corrected[order] = np.maximum.accumulate(np.sort(p_values) * np.arange(len(order), 0, -1))
    return corrected.clip(max=1).tolist()
