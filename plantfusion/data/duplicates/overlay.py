"""Telling a copy of a photo from another shot of the same scene."""

import cv2
import numpy as np

from plantfusion.data.duplicates.keypoints import SIDE, Floats, Match, grey
from plantfusion.runtime.photos import Pixels

_LEAST_OVERLAP = 0.5
_BLOCK = 16


def mismatch(first: Pixels, second: Pixels, match: Match) -> float:
    """Lay one photo over the other, and return how much their worst blocks differ.

    The unit is the photos' own contrast. It is the worst blocks that count, because two leaves
    on one background agree everywhere else.
    """
    here, there = (np.stack([side.real, side.imag], 1) + (SIDE - 1) / 2 for side in match)
    warp, _ = cv2.estimateAffine2D(here, there, ransacReprojThreshold=1.5, maxIters=100)
    if warp is None:
        return np.inf
    # Black is left out, because it fills the corners of rotated copies.
    both = cv2.warpAffine(_lit(first), warp, (SIDE, SIDE)) * _lit(second)
    shared = cv2.erode(both, np.ones((7, 7), np.uint8), borderValue=(0,)) > 0
    if shared.sum() < _LEAST_OVERLAP * max(min(_lit(first).sum(), _lit(second).sum()), 2000):
        return np.inf
    moved = cv2.warpAffine(first, warp, (SIDE, SIDE))
    squares = (_standard(moved, shared) - _standard(second, shared)) ** 2 * shared
    blocks = squares.reshape(SIDE // _BLOCK, _BLOCK, -1, _BLOCK).mean((1, 3))
    return float(np.sqrt(np.sort(blocks.ravel())[-2]))


def _lit(pixels: Pixels) -> Pixels:
    return (grey(pixels) > 2).astype(np.uint8)


def _standard(pixels: np.ndarray, shared: np.ndarray) -> Floats:
    """Remove what re-saving, resizing and brightening change."""
    soft = cv2.GaussianBlur(grey(pixels).astype(np.float32), (0, 0), 1.5)
    return (soft - soft[shared].mean()) / (soft[shared].std() + 1)
