"""A small network that needs no download."""

from collections.abc import Sequence

import torch
from torch import nn

from plantfusion.experts.registry import register_expert


@register_expert("small_cnn")
def small_cnn(
    widths: Sequence[int] = (32, 64, 128, 256), dropouts: Sequence[float] = ()
) -> nn.Module:
    """Stack one block of two 3×3 convolutions for each width, halving the map after each."""
    blocks = [
        nn.Sequential(*_convolution(before, width), *_convolution(width, width), nn.MaxPool2d(2))
        for before, width in zip([3, *widths], widths, strict=False)
    ]
    for block, share in zip(blocks, dropouts, strict=False):
        block.append(nn.Dropout(share))
    return nn.Sequential(*blocks).to(memory_format=torch.channels_last)


def _convolution(before: int, after: int) -> list[nn.Module]:
    return [nn.Conv2d(before, after, 3, padding=1), nn.ReLU(), nn.BatchNorm2d(after)]
