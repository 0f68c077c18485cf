"""Each photo shows one of the classes."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchmetrics import MeanMetric, MetricCollection
from torchmetrics.classification import MulticlassAccuracy, MulticlassF1Score

from plantfusion.heads import ModelOutput
from plantfusion.recipes.settings import Training
from plantfusion.runtime import statuses
from plantfusion.runtime.errors import PlantFusionError

Loss = Callable[[Tensor, Tensor], Tensor]
PADDING = -100  # the label that losses and metrics skip
DOUBT = 0.25
"""The share of an answer's lead that goes to unverified classes: too much for `ok` to remain,
and too little for the label to change."""


class Multiclass(nn.Module):
    """Cross-entropy, or the user's `loss`; accuracy and macro-F1; and conformal decisions."""

    def __init__(self, classes: int, settings: Training, loss: Loss | None = None) -> None:
        super().__init__()
        if loss and (settings.label_smoothing or settings.class_weights):
            raise PlantFusionError("With `loss`, put any smoothing or class weights in that loss.")
        self.classes, self.settings = classes, settings
        self._own_loss = [loss] if loss else []  # in a list, so that it is no part of the weights
        self.class_weights: Tensor | None = None
        scores = MetricCollection({
            "accuracy": MulticlassAccuracy(classes, average="micro", ignore_index=PADDING),
            "macro_f1": MulticlassF1Score(classes, average="macro", ignore_index=PADDING),
        })  # fmt: skip
        self.metrics = nn.ModuleDict({each: scores.clone(f"{each}_") for each in ("val", "test")})
        self.losses = nn.ModuleDict({each: MeanMetric("disable") for each in ("val", "test")})

    def prepare(self, counts: list[int] | None, device: torch.device) -> None:
        """Get ready to train. `counts` has each class's training photos, if they are known."""
        self._own_loss = [
            each.to(device) if isinstance(each, nn.Module) else each for each in self._own_loss
        ]
        wanted = self.settings.class_weights
        if wanted is True and counts:
            wanted = [count and sum(counts) / (len(counts) * count) for count in counts]
        if wanted is True or (wanted and len(wanted) != self.classes):
            raise PlantFusionError(
                f"class_weights needs a list of {self.classes} numbers, "
                "or True with a LeafDataModule."
            )
        self.class_weights = torch.tensor(wanted, device=device) if wanted else None

    def loss(self, logits: Tensor, labels: Tensor) -> Tensor:
        if self._own_loss:
            return self._own_loss[0](logits.float(), labels)
        smoothing = self.settings.label_smoothing
        return F.cross_entropy(
            logits.float(), labels, self.class_weights, label_smoothing=smoothing
        )

    def score(self, stage: str, logits: Tensor, labels: Tensor) -> dict[str, nn.Module]:
        """Add a batch to the metrics of `val` or `test`, and return them by name."""
        metrics: Any = self.metrics[stage]
        mean_loss: Any = self.losses[stage]
        metrics.update(self.labels(logits), labels)
        mean_loss.update(
            F.cross_entropy(logits.float(), labels, reduction="none")[labels != PADDING]
        )
        return {f"{stage}_loss": mean_loss, **dict(metrics.items())}

    @staticmethod
    def labels(scores: Tensor) -> Tensor:
        return scores.argmax(-1)

    def probabilities(self, output: ModelOutput, temperature: float) -> Tensor:
        shares = (output.logits.float() / temperature).softmax(1)
        if output.unverified is None:
            return shares
        lead = shares.amax(1) - (shares * (output.unverified > 0)).amax(1)
        return shares.lerp(output.unverified, (DOUBT * lead * output.unverified.sum(1))[:, None])

    def decide(
        self, shares: Tensor, distance: Tensor, limits: statuses.Thresholds | None
    ) -> tuple[Tensor, ...]:
        """Return the parts of `Decisions`. This very code is what an exported file runs."""
        places, label = torch.arange(self.classes, device=shares.device), self.labels(shares)
        first = places == label[:, None]
        if limits is None:
            return label, torch.full_like(label, statuses.UNCALIBRATED), first, first & ~first
        plausible = first | (shares >= limits.candidate)
        sure = (plausible.sum(1) == 1) & (shares.amax(1) >= limits.sure)
        status = torch.where(sure, statuses.OK, statuses.UNCERTAIN)
        status = torch.where(distance <= limits.unfamiliar, status, statuses.UNFAMILIAR)
        second = places == self.labels(shares.masked_fill(first, -1))[:, None]
        return (
            label,
            status,
            plausible,
            (plausible | second) & (status == statuses.UNCERTAIN)[:, None],
        )
