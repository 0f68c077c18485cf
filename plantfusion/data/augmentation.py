"""Turning the `augment` settings into an albumentations pipeline."""

from collections.abc import Iterator

import albumentations as A
import cv2

from plantfusion.recipes import Augmentation
from plantfusion.runtime.photos import Size

_RESAMPLING = {"linear": cv2.INTER_LINEAR, "cubic": cv2.INTER_CUBIC, "nearest": cv2.INTER_NEAREST}


def build_augmentation(settings: Augmentation, size: Size) -> A.Compose:
    return A.Compose([*_geometry(settings, *size), *_colour(settings)])


def _geometry(settings: Augmentation, height: int, width: int) -> Iterator[A.BasicTransform]:
    warp = {"interpolation": _RESAMPLING[settings.interpolation], "p": settings.warp_share}
    if settings.zoom < 1:
        heights = (max(round(height * settings.zoom), 1), height)
        yield A.RandomSizedCrop(heights, size=(height, width), w2h_ratio=width / height, **warp)
    if settings.horizontal_flip:
        yield A.HorizontalFlip()
    # With mirroring, this gives the half turns that are all that a wide photo has room for.
    if settings.vertical_flip or (settings.quarter_turns and height != width):
        yield A.VerticalFlip()
    if settings.quarter_turns and height == width:
        yield A.RandomRotate90(p=1)
    if settings.rotation or settings.translation or settings.shear:
        shift = _around(0, settings.translation)
        yield A.Affine(
            rotate=_around(0, settings.rotation),
            translate_percent={"x": shift, "y": shift},
            shear=_around(0, settings.shear),
            border_mode=cv2.BORDER_REFLECT_101,
            **warp,
        )


def _colour(settings: Augmentation) -> Iterator[A.BasicTransform]:
    if settings.brightness or settings.contrast or settings.saturation:
        yield A.ColorJitter(
            brightness=_around(1, settings.brightness),
            contrast=_around(1, settings.contrast),
            saturation=_around(1, settings.saturation),
            hue=(0, 0),
            p=1,
        )
    if settings.colour_cast:
        yield A.MultiplicativeNoise(_around(1, settings.colour_cast), per_channel=True, p=1)
    if settings.blur:
        yield A.GaussianBlur(blur_limit=(3, 3), sigma_limit=(0.1, 1.0), p=1)


def _around(centre: float, reach: float) -> tuple[float, float]:
    return centre - reach, centre + reach
