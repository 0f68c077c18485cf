"""Training a `TokenGate` alone, which is quick enough to need no Trainer and no checkpoint."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor

from plantfusion.data.dataset import EpochSampler
from plantfusion.heads.token_gate import Tokens
from plantfusion.models.optimiser import new_optimiser, warm_cosine
from plantfusion.recipes.settings import Loading

Reader = Callable[[list[int], list[int]], Tokens]
"""From some photos' places, and a seed for each one's view, to their tokens."""


@dataclass(frozen=True)
class Stage:
    epochs: int
    lr: float
    batch_size: int
    optimiser: str = "adamw"
    schedule: str = "cosine"


def train_head(
    model: Any, head: Any, read: Reader, labels: Tensor, stage: Stage, loading: Loading
) -> None:
    """Train `head` with `model`'s loss. The result depends on nothing but the arguments."""
    router = dict.fromkeys(head.router.parameters(), model.router_lr)
    rates = dict.fromkeys(head.parameters(), stage.lr) | router
    optimizer = new_optimiser(stage.optimiser, rates, model.settings)
    batches = list(_batches(model.task.outputs.label_parts(labels)[0], stage, loading))
    steady = stage.schedule == "constant"
    curve = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: 1.0 if steady else warm_cosine(step, max(len(batches), 1))
    )
    device = model.device
    with (
        torch.random.fork_rng([device] * (device.type == "cuda")),
        torch.inference_mode(False),
        torch.enable_grad(),
    ):
        torch.manual_seed(loading.seed)
        head.train()
        for places, seeds in batches:
            with torch.autocast(device.type, torch.bfloat16, model.uses_bf16):
                output = head.classify(model.thinned(read(places, seeds)))
                loss = model.mixture_loss(output, labels[places].to(device))
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
            curve.step()


def _batches(labels: Tensor, stage: Stage, loading: Loading) -> Iterator[tuple[list[int], ...]]:
    sampler = EpochSampler(
        list(map(str, labels.tolist())),
        seed=loading.seed,
        balanced=loading.balanced_sampling,
        at_least=loading.min_epoch_photos,
    )
    for _ in range(stage.epochs):
        draws = np.array(list(sampler))
        # Even parts, because BatchNorm cannot learn from a last batch of one photo.
        for part in np.array_split(draws, max(len(draws) // stage.batch_size, 1)):
            yield part[:, 0].tolist(), part[:, 1].tolist()
