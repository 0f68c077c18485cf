"""Parameter groups and the learning-rate schedule."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import lightning as L
import torch
from lightning.pytorch.utilities.types import OptimizerLRScheduler
from torch import nn

from plantfusion.experts import Expert
from plantfusion.models.schedule import total_steps
from plantfusion.recipes.settings import Training

WARM_UP = 0.1
Rates = dict[nn.Parameter, float]


def build_optimiser(
    rates: Rates, settings: Training, trainer: L.Trainer | None
) -> OptimizerLRScheduler:
    # Lightning cannot clip gradients that a fused optimiser unscales by itself.
    fused = not (trainer and trainer.gradient_clip_val)
    optimizer = new_optimiser(settings.optimiser, rates, settings, fused)
    if settings.schedule == "constant" or trainer is None:
        return optimizer
    curve = torch.optim.lr_scheduler.LambdaLR(
        optimizer, partial(warm_cosine, steps=total_steps(trainer))
    )
    return {"optimizer": optimizer, "lr_scheduler": {"scheduler": curve, "interval": "step"}}


def new_optimiser(
    name: str, rates: Rates, settings: Training, fused: bool = True
) -> torch.optim.Optimizer:
    kind = torch.optim.AdamW if name == "adamw" else torch.optim.Adam
    return kind(parameter_groups(rates, settings.weight_decay), lr=settings.lr, fused=fused)


def expert_rates(experts: Iterable[Expert], settings: Training) -> Rates:
    return {
        parameter: settings.lr * expert.settings.lr_scale * settings.layer_decay**depth
        for expert in experts
        for depth, layer in enumerate(reversed(expert.layers()))
        for parameter in layer
    }


def parameter_groups(rates: Rates, weight_decay: float) -> Iterator[dict[str, Any]]:
    """Group trained parameters by rate. Biases and norms do not decay."""
    groups: dict[tuple[float, float], list[nn.Parameter]] = {}
    for parameter, rate in rates.items():
        if parameter.requires_grad:
            decay = weight_decay if parameter.ndim > 1 else 0.0
            groups.setdefault((rate, decay), []).append(parameter)
    for (rate, decay), parameters in groups.items():
        yield {"params": parameters, "lr": rate, "weight_decay": decay}


def warm_cosine(step: int, steps: int) -> float:
    """Return the share of the full rate at `step`."""
    warm = WARM_UP * steps
    if step < warm:
        return min((step + 1) / warm, 1.0)
    return (1 + math.cos(math.pi * min((step - warm) / (steps - warm), 1.0))) / 2
