"""Choosing the shape of a model's input from the photos."""

import math
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from plantfusion.runtime.photos import Landscape, Size, elongation

_SAMPLE = 200
_STEP = 32  # most networks halve a side five times
_SHORTEST = 96


def fitted_size(paths: Iterable[str], side: int) -> Size:
    """Return the size most like a typical photo's, with no more pixels than a square of `side`."""
    listed = sorted(paths)
    found = (elongation(Path(path)) for path in listed[:: len(listed) // _SAMPLE + 1])
    typical = np.median([each for each in found if each] or [1])
    heights = range(_SHORTEST, side, _STEP)
    wide = [Landscape(height, side**2 // height // _STEP * _STEP) for height in heights]
    sizes: list[Size] = [(side, side), *(each for each in wide if each.width > each.height)]
    return min(sizes, key=lambda size: abs(math.log(size[1] / size[0] / typical)))
