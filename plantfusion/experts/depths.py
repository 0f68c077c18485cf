"""Features from several depths of each expert, collected while a model runs."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from plantfusion.experts.expert import Expert


@contextmanager
def pooled_depths(experts: Sequence[Expert]) -> Iterator[list[Tensor]]:
    """Yield a list that the next forward pass fills with each tap's N×C mean and deviation.

    Early layers tell textures and cameras apart, which the last one has learnt to ignore.
    """
    pooled: list[Tensor] = []

    def keep(channels: int, _layer: nn.Module, _inputs: Any, output: Tensor) -> None:
        positions = _by_position(output, channels).float()
        mean = positions.mean(1)
        variance = (positions - mean[:, None]).square().mean(1)
        # The ONNX optimiser would take so small an added term for zero, and drop it.
        pooled.extend([mean, variance.clamp(min=1e-12).sqrt()])

    with ExitStack() as hooks:
        for expert in experts:
            for layer, channels in expert.taps():
                hooks.enter_context(layer.register_forward_hook(partial(keep, channels)))
        yield pooled


def embed(experts: Sequence[Expert], images: Tensor) -> Tensor:
    with pooled_depths(experts) as pooled:
        for expert in experts:
            expert(images)
    return torch.cat(pooled, 1)


def telling_spans(experts: Sequence[Expert]) -> list[slice]:
    """Return the parts of an embedding that best show an unfamiliar photo: inner layers' means.

    A tuned expert's output has learnt to put any photo near one of its classes.
    """
    spans, start = [], 0
    for expert in experts:
        *inner, (_, last) = expert.taps()
        for _, width in inner:
            spans.append(slice(start, start + width))
            start += 2 * width
        spans += [] if inner else [slice(start, start + 2 * last)]
        start += 2 * last
    return spans


def _by_position(output: Tensor, channels: int) -> Tensor:
    """Turn a vector, tokens, NCHW or NHWC into N×positions×C."""
    if output.ndim == 2:
        return output[:, None]
    if output.ndim == 4 and output.shape[1] == channels:
        return output.flatten(2).transpose(1, 2)
    return output.flatten(1, -2)
