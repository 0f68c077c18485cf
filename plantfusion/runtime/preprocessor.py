"""From a photo, in a file or in memory, to the pixels that a model takes."""

from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageFile

from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.finding import find_photos
from plantfusion.runtime.photos import Pixels, Size, UnreadablePhoto, decode, from_image, read_bytes

Photo = Any
"""A path, a file's bytes, an open binary file, a PIL image, an array or a tensor."""
Photos = Photo | Iterable[Photo]
_CHANNELS = (1, 3, 4)


@dataclass(frozen=True)
class Preprocessor:
    """Turn a photo upright, into sRGB, and resize all of it to `size` (height, width)."""

    size: Size

    def __call__(self, photo: Photo) -> Pixels:
        if isinstance(photo, Path):
            return decode(read_bytes(photo), self.size)
        if isinstance(photo, bytes):
            return decode(photo, self.size)
        return from_image(photo if isinstance(photo, Image.Image) else _as_image(photo), self.size)


def list_photos(photos: Photos) -> list[tuple[str, Photo]]:
    """Return each photo with its name. A folder or a batch gives all that it holds."""
    found: list[tuple[str, Photo]] = []
    for given in _each(photos):
        if not _is_one(given):
            raise PlantFusionError(f"A {type(given).__name__} is not a photo.")
        if isinstance(given, str | PathLike):
            found += [(str(path), path) for path in list_files([given])]
            continue
        name = getattr(given, "filename", None) or getattr(given, "name", None)
        for photo in given if getattr(given, "ndim", 0) == 4 else [given]:
            label = name if isinstance(name, str) else f"<photo {len(found) + 1}>"
            found.append((label, _content(photo)))
    return found


def list_files(photos: Photos) -> list[Path]:
    """Replace each folder with the photos below it."""
    paths = []
    for given in _each(photos):
        if not isinstance(given, str | PathLike):
            raise PlantFusionError(f"This needs photo files, not a {type(given).__name__}.")
        path = Path(given).expanduser()
        found = find_photos(path) if path.is_dir() else [path]
        if not found:
            raise PlantFusionError(f"There are no photos in {path}.")
        paths += found
    return paths


def _each(photos: Photos) -> Iterable[Photo]:
    return photos if isinstance(photos, Iterable) and not _is_one(photos) else [photos]


def _is_one(photos: Photos) -> bool:
    """An array of numbers is one photo or one batch, where an array of names lists photos."""
    if hasattr(photos, "ndim"):
        return bool(photos.ndim > 1)
    whole = isinstance(photos, str | PathLike | bytes | bytearray | memoryview | Image.Image)
    return whole or hasattr(photos, "read")


def _content(photo: Photo) -> Photo:
    if isinstance(photo, bytearray | memoryview):
        return bytes(photo)
    if isinstance(photo, ImageFile.ImageFile) and photo.tile and photo.fp and not photo.tell():
        photo = photo.fp  # an image that is not yet loaded gets just what its file would
    if not hasattr(photo, "read"):
        return photo
    if hasattr(photo, "encoding"):
        raise PlantFusionError('Open a photo in binary mode: open(path, "rb").')
    if getattr(photo, "seekable", bool)():
        photo.seek(0)  # it may just have been written, or shown
    return photo.read()


def _as_image(array: Any) -> Image.Image:
    """Read H×W, H×W×C or C×H×W, of bytes or of floats from 0 to 1. A tensor is likelier C×H×W."""
    is_tensor = hasattr(array, "detach")
    if is_tensor:
        array = (array.float() if array.is_floating_point() else array).detach().cpu()
    values = np.asarray(array)
    values = values[:, :, None] if values.ndim == 2 else values
    if (
        values.ndim == 3
        and values.shape[0] in _CHANNELS
        and (is_tensor or values.shape[2] not in _CHANNELS)
    ):
        values = values.transpose(1, 2, 0)
    if values.ndim != 3 or values.shape[2] not in _CHANNELS or not values.size:
        raise UnreadablePhoto(f"an array of shape {values.shape} is not grey, RGB or RGBA")
    white = 1 if values.dtype.kind == "f" else 255
    if values.dtype.kind not in "fiu" or not -0.01 <= values.min() <= values.max() <= white + 0.01:
        raise UnreadablePhoto("an array must hold 0 to 255, or floats from 0 to 1, not normalised")
    pixels = (values * (255 / white)).round().clip(0, 255) if white == 1 else values
    return Image.fromarray(
        pixels.astype(np.uint8)[:, :, 0 if values.shape[2] == 1 else slice(None)]
    )
