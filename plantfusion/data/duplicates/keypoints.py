"""A photo's SIFT keypoints, and how many of them agree with another photo's."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from plantfusion.runtime.photos import Pixels

SIDE = 224
COUNT = 256
KEYPOINT = np.dtype([("place", "c8"), ("frame", "c8"), ("look", "u1", 128)])
"""`place` is x + iy from the photo's centre. `frame` has the keypoint's size and direction."""

Keypoints = NDArray[Any]
Floats = NDArray[np.float32]

# Mirroring a patch reverses the descriptor's rows and its gradient directions.
_MIRRORED = np.arange(128).reshape(4, 4, 8)[::-1, :, -np.arange(8)].ravel()
_MOST_PAIRS = 64


class Match(NamedTuple):
    """Corresponding places in two photos, which one turn, zoom and shift explain."""

    here: NDArray[np.complex64]
    there: NDArray[np.complex64]

    @property
    def votes(self) -> int:
        """Distinct places away from the edges, where stamps and watermarks lie."""
        inner = np.maximum(abs(self.here.real), abs(self.here.imag)) < 0.42 * SIDE
        return min(len(set(places[inner].round().tolist())) for places in self)


def detect(pixels: Pixels) -> Keypoints:
    sift = cv2.SIFT.create(COUNT, contrastThreshold=0.01, enable_precise_upscale=True)
    points, looks = sift.detectAndCompute(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), None)
    found = np.zeros(len(points), KEYPOINT)
    if points:
        found["place"] = np.array([complex(*point.pt) for point in points]) - (SIDE - 1) * (
            0.5 + 0.5j
        )
        sizes, angles = np.array([(point.size, point.angle) for point in points]).T
        found["frame"] = sizes * np.exp(1j * np.radians(angles))
        found["look"] = 255 * np.sqrt(
            looks / np.maximum(looks.sum(1, keepdims=True), 1)
        )  # RootSIFT
    return found


def looks(points: Keypoints, mirrored: bool = False) -> Floats:
    """Return the descriptors as unit vectors."""
    values = (points["look"][:, _MIRRORED] if mirrored else points["look"]).astype(np.float32)
    return values / np.maximum(np.sqrt(np.einsum("ij,ij->i", values, values)), 1)[:, None]


def match(first: Keypoints, second: Keypoints, mirrored: bool = False) -> Match:
    """Pair keypoints by their looks, and keep the largest set that agrees on the geometry."""
    if not len(first) or not len(second):
        return Match(first["place"][:0], second["place"][:0])
    likeness = looks(first, mirrored) @ looks(second).T
    nearest, best = likeness.argmax(1), likeness.max(1)
    mutual = np.flatnonzero(best >= likeness.max(0)[nearest])
    mutual = mutual[np.argsort(-best[mutual])[:_MOST_PAIRS]]
    ours, theirs = first[mutual], second[nearest[mutual]]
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
