"""Drawn leaves, for the demo and for tests. They prove plumbing, never accuracy."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from plantfusion.runtime.photos import Pixels

SPOTS = {"blight": (70, 45, 25), "healthy": None, "rust": (225, 135, 35)}
_SIDE = 160


def draw_leaves(folder: Path, per_class: int, seed: int) -> None:
    random = np.random.default_rng(seed)
    for label in SPOTS:
        (folder / label).mkdir(parents=True, exist_ok=True)
        for number in range(per_class):
            photo = Image.fromarray(draw_leaf(label, random))
            photo.save(folder / label / f"{label}_{number}.jpg", quality=90)


def draw_leaf(label: str, random: np.random.Generator) -> Pixels:
    leaf = np.zeros((_SIDE, _SIDE), np.uint8)
    centre = tuple(random.integers(70, 90, 2).tolist())
    axes = (int(random.integers(55, 72)), int(random.integers(30, 48)))
    cv2.ellipse(leaf, centre, axes, random.uniform(0, 180), 0, 360, (1,), -1)
    green, soil = random.normal((60, 140, 55), 10), random.normal((135, 125, 115), 10)
    canvas = np.where(leaf[:, :, None], green, soil)
    if colour := SPOTS[label]:
        for y, x in random.choice(np.argwhere(leaf), random.integers(5, 12)).tolist():
            cv2.circle(canvas, (x, y), int(random.integers(3, 8)), colour, -1)
    mottling = cv2.resize(
        random.normal(0, 14, (32, 32)), (_SIDE, _SIDE), interpolation=cv2.INTER_CUBIC
    )
    return (canvas + mottling[:, :, None]).clip(0, 255).astype(np.uint8)
