"""Running once the frozen layers that several experts have in common."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import torch
from torch import Tensor, nn

from plantfusion.experts.expert import Expert, evaluating

Twins = list[nn.Module]
"""Layers of different experts that always give the same output."""


def find_twins(experts: Sequence[Expert], images: Tensor) -> list[Twins]:
    """Find the layers with equal weights that get equal inputs, as `images` pass through."""
    twins: dict[nn.Module, Twins] = {}
    leaders: dict[tuple[str, str, int], Expert] = {}
    for expert in experts:
        kind = (expert.name, repr(expert.settings.arguments), expert.image_size)
        leader = leaders.setdefault(kind, expert)
        if leader is expert or not expert.named:
            continue
        taps = {layer for layer, _ in leader.taps()}
        pairs = list(_equal_parts(leader.backbone, expert.backbone, taps))
        first = _inputs(leader, [pair[0] for pair in pairs], images)
        second = _inputs(expert, [pair[1] for pair in pairs], images)
        for ours, theirs in pairs:
            if ours in first and theirs in second and torch.equal(first[ours], second[theirs]):
                twins.setdefault(ours, [ours]).append(theirs)
    return list(twins.values())


@contextmanager
def sharing(twins: Sequence[Twins]) -> Iterator[None]:
    """For one batch, let the first of each set of twins to be called answer for the rest."""
    for layers in twins:
        once = _once(layers[0].forward)
        for layer in layers:
            vars(layer)["forward"] = once
    try:
        yield
    finally:
        for layers in twins:
            for layer in layers:
                del vars(layer)["forward"]


def _once(forward: Callable[..., Tensor]) -> Callable[..., Tensor]:
    kept: list[Tensor] = []

    def answer(*args: Any, **kwargs: Any) -> Tensor:
        if not kept:
            kept.append(forward(*args, **kwargs))
        return kept[0].clone()  # the next layer may work in place

    return answer


def _equal_parts(
    first: nn.Module, second: nn.Module, taps: set[nn.Module]
) -> Iterator[tuple[nn.Module, nn.Module]]:
    """Yield the largest equal parts that can be skipped without hiding a tap."""
    ours, theirs = first.state_dict(), second.state_dict()
    whole = not isinstance(first, nn.ModuleList) and not (taps & set(first.modules())) - {first}
    if whole and ours and all(torch.equal(ours[name], theirs[name]) for name in ours):
        yield first, second
    else:
        for pair in zip(first.children(), second.children(), strict=True):
            yield from _equal_parts(*pair, taps)


def _inputs(expert: Expert, layers: list[nn.Module], images: Tensor) -> dict[nn.Module, Tensor]:
    """Return the input of each layer that is called once, from one tensor to another."""
    inputs: dict[nn.Module, Tensor] = {}
    calls: Counter[nn.Module] = Counter()

    def note(layer: nn.Module, given: tuple[Any, ...], output: Any) -> None:
        calls[layer] += 1
        if len(given) == 1 and isinstance(given[0], Tensor) and isinstance(output, Tensor):
            inputs[layer] = given[0].clone()

    with ExitStack() as hooks, evaluating(expert), torch.no_grad():
        for layer in layers:
            hooks.enter_context(layer.register_forward_hook(note))
        expert(images)
    return {layer: given for layer, given in inputs.items() if calls[layer] == 1}
