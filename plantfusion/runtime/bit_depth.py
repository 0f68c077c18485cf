"""Bringing photos of more than 8 bits to 8, by the range that their values really use."""

import io
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_WHITES = (255, 1023, 4095, 16383, 65535)  # 8, 10, 12, 14 and 16 bits
_OTHER_BYTE = {";16B": ";16L", ";16L": ";16B", ";16N": ";16B"}


def to_8_bits(image: Image.Image, content: bytes) -> Image.Image:
    """Return an image that was just opened from `content`, with its EXIF, at 8 bits a channel."""
    if image.mode.startswith(("I", "F")):
        values = np.asarray(image, dtype=np.float32)
    elif image.mode in ("RGB", "RGBA") and ";16" in str(getattr(image, "tile", [])[:1]):
        values = (np.asarray(image, dtype=np.float32) * 256 + _low_bytes(content))[:, :, :3]
    else:
        return image
    values = np.nan_to_num(values, nan=0, posinf=0, neginf=0)
    scaled = values * (255 / _white(values, image.mode == "F"))
    shallow = Image.fromarray(scaled.round().clip(0, 255).astype(np.uint8))
    if image.mode == "RGBA":
        shallow.putalpha(image.getchannel("A"))
    shallow.info = {key: image.info[key] for key in ("exif", "xmp") if key in image.info}
    return shallow


def _white(values: NDArray[np.float32], floating: bool) -> float:
    """Return the value that stands for white. Hot pixels and no-data marks have no say."""
    sample = values.ravel()[:: values.size // 10**6 + 1]
    lit = sample[sample > 0]
    top = float(np.quantile(lit, 0.99, method="lower")) if lit.size else 0.0
    if floating and top < 64:  # reflectances, which may pass 1
        return max(top, 1.0)
    return next((white for white in _WHITES if top <= white), top)


def _low_bytes(content: bytes) -> NDArray[np.uint8]:
    """Pillow keeps only the high byte of 16-bit colour. With the byte order swapped, the low."""
    with Image.open(io.BytesIO(content)) as image:
        image.tile = [tile._replace(args=_swapped(tile.args)) for tile in image.tile]
        return np.asarray(image)


def _swapped(arguments: Any) -> Any:
    """Reverse the byte order in a decoder's arguments: a raw mode, or a tuple that starts so."""
    if isinstance(arguments, tuple):
        return (_swapped(arguments[0]), *arguments[1:])
    return arguments[:-4] + _OTHER_BYTE[arguments[-4:]]
