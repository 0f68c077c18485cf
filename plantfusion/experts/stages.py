"""A network as a chain of stages, between any two of which it can be cut."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from torch import Tensor, nn

from plantfusion.experts.features import by_position


class Activations(NamedTuple):
    """A batch that is part of the way through an expert."""

    output: Tensor
    size: Sequence[int]
    """The photos' height and width."""
    stages: int = 0
    """How many it has passed."""
    intermediates: tuple[Tensor, ...] = ()


def stage_names(module: nn.Module, name: str, into_blocks: bool = False) -> Iterator[str]:
    """Yield the parts of a module in their order, opening each one that is only a sequence."""
    for key, child in module.named_children():
        sequence = isinstance(child, nn.ModuleList) or type(child).forward is nn.Sequential.forward
        if sequence or (into_blocks and hasattr(child, "blocks")):
            yield from stage_names(child, f"{name}{key}.", into_blocks)
        else:
            yield name + key


def advance(
    root: nn.Module, stages: Sequence[str], taps: Mapping[str, int], start: Activations
) -> Activations:
    """Run those of `stages` that are still ahead. `taps` gives the widths of the layers to keep.

    Stages are looked up by name, because `DDPSync` replaces BatchNorm layers.
    """
    output, intermediates = start.output, start.intermediates
    for name in stages[start.stages :]:
        output = attrgetter(name)(root)(output)
        intermediates += (by_position(output, taps[name]),) if name in taps else ()
    return Activations(output, start.size, len(stages), intermediates)
