"""One expert alone: the baseline that a mixture has to beat, and an ensemble's member."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

import torch
from torch import Tensor

from plantfusion.experts.expert import Expert, ExpertLike
from plantfusion.experts.modes import evaluating
from plantfusion.heads.dense import DenseHead
from plantfusion.models.classifier import Classes, Classifier
from plantfusion.recipes.settings import DENSE, TRAINING, Dense, Training, documents
from plantfusion.tasks import Loss


@documents(Dense, Training)
class SingleExpert(Classifier):
    """An expert's pooled vector, normalised, then dropout and one linear layer.

    Args:
        classes, loss, pretrained, image_size, dropout: As for `SoftMoE`.
        expert: A timm name, a registered name, a module or an `Expert`.
    """

    def __init__(
        self,
        classes: Classes,
        expert: ExpertLike = "convnext_tiny.fb_in22k",
        *,
        loss: Loss | None = None,
        pretrained: bool = True,
        image_size: int = 224,
        dropout: float = 0.3,
        dense: Sequence[tuple[int, float]] = DENSE.dense,
        dense_norm: Literal["rms", "batch", "none"] = DENSE.dense_norm,
        head_epochs: int = DENSE.head_epochs,
        lr: float = TRAINING.lr,
        head_lr: float | None = TRAINING.head_lr,
        layer_decay: float = TRAINING.layer_decay,
        weight_decay: float = TRAINING.weight_decay,
        optimiser: Literal["adamw", "adam"] = TRAINING.optimiser,
        schedule: Literal["constant", "cosine"] = TRAINING.schedule,
        label_smoothing: float = TRAINING.label_smoothing,
        class_weights: bool | Sequence[float] = TRAINING.class_weights,
        resolutions: Sequence[float] = TRAINING.resolutions,
        keep_shape: bool = TRAINING.keep_shape,
    ) -> None:
        shape, training = Dense.pick(locals()), dict(Training.pick(locals()))
        head = partial(DenseHead, dropout=dropout, shape=shape)
        super().__init__(
            classes,
            [expert],
            head,
            loss=loss,
            pretrained=pretrained,
            image_size=image_size,
            **training,
        )
        self.shape = shape

    @property
    def expert(self) -> Expert:
        return self.experts.flat[0]

    def training_loss(self, images: Tensor, labels: Tensor, *extras: Tensor) -> Tensor:
        if self.current_epoch >= self.shape.head_epochs:
            return super().training_loss(images, labels)
        with torch.no_grad(), evaluating(self.expert):
            features = self.experts(images)
        # DDP waits for a gradient from every parameter that it was told would learn.
        idle = sum(0 * each.flatten()[0] for each in self.expert.parameters() if each.requires_grad)
        return self.task.loss(self.head(features).logits, labels) + idle

    def on_before_optimizer_step(self, optimizer: Any) -> None:
        if self.current_epoch < self.shape.head_epochs:
            self.expert.zero_grad()  # with no gradient at all, the weights do not decay either
