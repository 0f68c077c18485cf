"""What an expert returns, and how the many layouts of networks' outputs become that."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import torch
from torch import Tensor

_MOST_PREFIX_TOKENS = 8  # class and register tokens


class Features(NamedTuple):
    map: Tensor
    """N×C×H×W. A module that returns a vector has a 1×1 map."""
    vector: Tensor
    """N×C, the map's mean."""
    intermediates: tuple[Tensor, ...] = ()
    """What up to four inner layers of a timm expert give, from the input up, as N×positions×C."""

    @classmethod
    def of(cls, feature_map: Tensor, intermediates: Sequence[Tensor] = ()) -> "Features":
        return cls(feature_map, feature_map.mean((2, 3)), tuple(intermediates))

    def layers(self) -> list[Tensor]:
        """Return the intermediates and then the map, each as N×positions×C."""
        return [*self.intermediates, self.map.flatten(2).transpose(1, 2)]

    def pooled(self) -> Tensor:
        """Return the `moments` at each depth, side by side.

        Early layers tell textures and cameras apart, which the last one has learnt to ignore.
        """
        return torch.cat(list(map(moments, self.layers())), 1)


def moments(layer: Tensor) -> Tensor:
    """Return each channel's mean over the positions, and then each one's deviation."""
    mean = layer.float().mean(1)
    variance = (layer.float() - mean[:, None]).square().mean(1)
    # The ONNX optimiser would take so small an added term for zero, and drop it.
    return torch.cat([mean, variance.clamp(min=1e-12).sqrt()], 1)


def by_position(output: Tensor, channels: int) -> Tensor:
    """Turn tokens, NCHW or NHWC into N×positions×C."""
    if output.ndim == 4 and output.shape[1] == channels:
        return output.flatten(2).transpose(1, 2)
    return output.flatten(1, -2)


def token_map(tokens: Tensor, grid: Sequence[int]) -> Tensor:
    """Drop the class and register tokens, which come first, and lay the patches out as NCHW."""
    return tokens[:, -grid[0] * grid[1] :].unflatten(1, tuple(grid)).permute(0, 3, 1, 2)


def layer_map(layer: Tensor, last_grid: Sequence[int]) -> Tensor:
    """Lay one of `Features.layers` out as NCHW, given the rows and columns of the expert's map."""
    positions, patches = layer.shape[1], last_grid[0] * last_grid[1]
    if patches > 1 and 0 <= positions - patches <= _MOST_PREFIX_TOKENS:
        return token_map(layer, last_grid)
    near = (positions * last_grid[0] / last_grid[1]) ** 0.5
    divisors = (rows for rows in range(1, positions + 1) if positions % rows == 0)
    rows = min(divisors, key=lambda rows: abs(rows - near))
    return token_map(layer, (rows, positions // rows))


def likely_grid(tokens: int, size: Sequence[int]) -> tuple[int, int]:
    """Return the rows and columns of square patches that gave so many tokens, or else one row."""
    grids = ((size[0] // patch, size[1] // patch) for patch in count(1))
    rows, columns = next(grid for grid in grids if grid[0] * grid[1] <= tokens)
    return (rows, columns) if 0 < rows * columns >= tokens - _MOST_PREFIX_TOKENS else (1, tokens)
