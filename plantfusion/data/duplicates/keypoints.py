"""A photo's SIFT keypoints, and how many of them agree with another photo's."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from plantfusion.data.duplicates.descriptors import MIRRORED, describe
from plantfusion.runtime.photos import Pixels

SIDE = 224
COUNT = 256
KEYPOINT = np.dtype([("place", "c8"), ("frame", "c8"), ("look", "u1", 128)])
"""`place` is x + iy from the photo's centre. `frame` has the keypoint's size and direction."""

Keypoints = NDArray[Any]
Floats = NDArray[np.float32]

_UNIT = 512  # the length of a stored descriptor
_MOST_PAIRS = 64
_SEARCHED_SIDE = 160  # half the cost of 224, and no fewer matches


class Match(NamedTuple):
    """Corresponding places in two photos, which one turn, zoom and shift explain."""

    here: NDArray[np.complex64]
    there: NDArray[np.complex64]

    @property
    def votes(self) -> int:
        """Distinct places away from the edges, where stamps and watermarks lie."""
        inner = np.maximum(abs(self.here.real), abs(self.here.imag)) < 0.42 * SIDE
        return min(len(set(places[inner].round().tolist())) for places in self)


def grey(pixels: Pixels) -> Pixels:
    """The view in which copies match best, whatever was done to their colours."""
    return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), np.uint8)


def redness(pixels: Pixels) -> Pixels:
    """Red against green: lesions stand out, and the shading that changes between shots is gone."""
    ratio = np.log((pixels[:, :, 0] + np.float32(8)) / (pixels[:, :, 1] + np.float32(8)))
    return (128 + 250 * cv2.GaussianBlur(ratio, (0, 0), 0.7)).clip(0, 255).astype(np.uint8)


def detect(view: Pixels) -> Keypoints:
    small = cv2.resize(view, (_SEARCHED_SIDE, _SEARCHED_SIDE), interpolation=cv2.INTER_AREA)
    sift = cv2.SIFT.create(COUNT, contrastThreshold=0.01, enable_precise_upscale=True)
    points = sift.detect(small)
    found = np.zeros(len(points), KEYPOINT)
    if points:
        x, y, sizes, angles = np.array([(*each.pt, each.size, each.angle) for each in points]).T
        centre = (_SEARCHED_SIDE - 1) / 2
        found["place"] = (x - centre + 1j * (y - centre)) * SIDE / _SEARCHED_SIDE
        found["frame"] = sizes * np.exp(1j * np.radians(angles))
        places = (x + 1j * y).astype(np.complex64)
        found["look"] = (_UNIT * describe(small, places, found["frame"]) + 0.5).clip(max=255)
    return found


def looks(points: Keypoints, mirrored: bool = False) -> Floats:
    """Return the descriptors as unit vectors."""
    values = points["look"].take(MIRRORED, 1) if mirrored else points["look"]
    return np.multiply(values, 1 / _UNIT, dtype=np.float32)


def match(first: Keypoints, second: Keypoints, mirrored: bool = False) -> Match:
    """Pair keypoints by their looks, and keep the largest set that agrees on the geometry."""
    ours, theirs = _pair_up(first, second, mirrored)
    if not len(ours):
        return Match(ours["place"], theirs["place"])
    places, frames = ours["place"], ours["frame"]
    if mirrored:
        places, frames = places.conj(), frames.conj()
    # Each pair proposes a turn and zoom about itself. Leaves bend, so far pairs get more slack.
    turn = theirs["frame"] / frames
    expected = turn[:, None] * (places - places[:, None])
    error = abs(theirs["place"] - theirs["place"][:, None] - expected)
    agrees = (error < 3 + 0.2 * abs(expected)) & (abs(turn / turn[:, None] - 1) < 0.35)
    kept = agrees[agrees.sum(1).argmax()]
    return Match(ours["place"][kept], theirs["place"][kept])


def _pair_up(first: Keypoints, second: Keypoints, mirrored: bool) -> tuple[Keypoints, Keypoints]:
    if not len(first) or not len(second):
        return first[:0], second[:0]
    likeness = looks(first, mirrored) @ looks(second).T
    rows, nearest = np.arange(len(first)), likeness.argmax(1)
    best = likeness[rows, nearest]
    mutual = best >= likeness.max(0)[nearest]
    # Points along a vein or an outline resemble their neighbours too, and fit any leaf.
    likeness[rows, nearest] = 0
    doubt = (1.003 - best) / (1.003 - likeness.max(1))  # rounding leaves lengths near 1
    kept = np.flatnonzero(mutual & (doubt < 0.9))
    kept = kept[np.argsort(doubt[kept])[:_MOST_PAIRS]]
    return first[kept], second[nearest[kept]]
