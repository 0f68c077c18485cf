"""SIFT's histograms of gradients for all keypoints at once, in a third of OpenCV's time."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

# Mirroring a patch reverses the descriptor's rows and its gradient directions.
MIRRORED = np.arange(128).reshape(4, 4, 8)[::-1, :, -np.arange(8)].ravel()

_SAMPLES = 16  # along a patch's side, each one keypoint scale apart
_BLURS = 0.8 * 2 ** (np.arange(7) / 2)
_STEPS = np.arange(_SAMPLES) - (_SAMPLES - 1) / 2
_PATCH = np.stack([*np.meshgrid(_STEPS, _STEPS), np.ones((_SAMPLES,) * 2)], dtype=np.float32)
_ANGLES = np.arange(8) * np.pi / 4
# Applied to (dx, dy, magnitude), each row is positive within 45 degrees of its direction.
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES), np.full(8, -(0.5**0.5))], 1, dtype="f4")
_INNER = _STEPS[1:-1, None]
_CELLS = np.maximum(1 - abs(_INNER / 3 - np.arange(4) + 1.5), 0) * np.exp(-((_INNER / 6) ** 2) / 2)
_POOLING = np.kron(_CELLS, _CELLS).astype(np.float32)


def describe(
    view: NDArray[Any], places: NDArray[np.complex64], frames: NDArray[np.complex64]
) -> Floats:
    """Return N×128 RootSIFT vectors. A frame has its keypoint's diameter and direction."""
    patches = _patches(view, places, frames / 2)
    gradients = np.empty((3, len(places), _SAMPLES - 2, _SAMPLES - 2), np.float32)
    np.subtract(patches[:, 1:-1, 2:], patches[:, 1:-1, :-2], out=gradients[0])
    np.subtract(patches[:, 2:, 1:-1], patches[:, :-2, 1:-1], out=gradients[1])
    np.sqrt(gradients[0] ** 2 + gradients[1] ** 2, out=gradients[2])
    votes = _DIRECTIONS @ gradients.reshape(3, -1)
    pooled = np.maximum(votes, 0, out=votes).reshape(-1, len(_POOLING)) @ _POOLING
    histograms = pooled.reshape(8, len(places), 16).transpose(1, 2, 0).reshape(-1, 128)
    # One strong edge must not outweigh the rest.
    histograms = np.minimum(histograms, 0.2 * np.linalg.norm(histograms, axis=1, keepdims=True))
    return np.sqrt(histograms / (histograms.sum(1, keepdims=True) + np.float32(1e-6)))


def _patches(
    view: NDArray[Any], places: NDArray[np.complex64], steps: NDArray[np.complex64]
) -> Floats:
    """Cut out each keypoint's surroundings, turned its way and blurred to its scale."""
    levels = abs(np.log(abs(steps)[:, None] / _BLURS)).argmin(1)
    patches = np.empty((len(places), _SAMPLES**2), np.float32)
    x = np.stack([steps.real, -steps.imag, places.real], 1) @ _PATCH.reshape(3, -1)
    y = np.stack([steps.imag, steps.real, places.imag], 1) @ _PATCH.reshape(3, -1)
    blurred, so_far = np.asarray(view, np.float32), 0.5
    for level, blur in enumerate(_BLURS[: levels.max() + 1]):
        blurred = np.asarray(cv2.GaussianBlur(blurred, (0, 0), (blur**2 - so_far**2) ** 0.5))
        so_far, own = blur, levels == level
        if own.any():
            edge = cv2.BORDER_REPLICATE
            patches[own] = cv2.remap(blurred, x[own], y[own], cv2.INTER_LINEAR, borderMode=edge)
    return patches.reshape(-1, _SAMPLES, _SAMPLES)
