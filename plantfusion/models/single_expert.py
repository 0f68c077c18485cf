"""One expert alone: the baseline that a mixture has to beat, and an ensemble's member."""

from typing import Any

import torch
from torch import Tensor, nn

from plantfusion.experts.expert import Expert, ExpertLike, evaluating
from plantfusion.models.classifier import Classifier
from plantfusion.models.diagnosing import Classes
from plantfusion.models.heads import dense_head
from plantfusion.recipes.settings import Dense


class SingleExpert(Classifier):
    """An expert's pooled vector, normalised, then dropout and one linear layer.

    The arguments are those of `SoftMoE`, with one `expert`, and with `dense`, `dense_norm` and
    `head_epochs` in place of the ablations.
    """

    def __init__(
        self,
        classes: Classes,
        expert: ExpertLike = "convnext_tiny.fb_in22k",
        *,
        pretrained: bool = True,
        image_size: int = 224,
        dropout: float = 0.3,
        **settings: Any,
    ) -> None:
        shape = {key: settings.pop(key) for key in Dense.model_fields if key in settings}
        super().__init__(classes, image_size, **settings)
        self.shape = Dense.parse(shape)
        self.expert = Expert.of(expert, bool(pretrained), int(image_size))
        self.head: nn.Module = dense_head(self.expert.width, len(self.classes), dropout, self.shape)
        self.hparams.update(
            expert=self.expert.describe(), dropout=float(dropout), **self.shape.part(Dense)
        )

    def route(self, images: Tensor) -> tuple[Tensor, Tensor]:
        logits = self.head(self.expert(images).vector)
        return logits, torch.ones_like(logits[:, :1])

    def training_loss(self, images: Tensor, labels: Tensor, *extras: Tensor) -> Tensor:
        if self.current_epoch >= self.shape.head_epochs:
            return super().training_loss(images, labels)
        with torch.no_grad(), evaluating(self.expert):
            vector = self.expert(images).vector
        # DDP waits for a gradient from every parameter that it was told would learn.
        idle = sum(0 * each.flatten()[0] for each in self.expert.parameters() if each.requires_grad)
        return self.loss(self.head(vector), labels) + idle

    def on_before_optimizer_step(self, optimizer: Any) -> None:
        if self.current_epoch < self.shape.head_epochs:
            self.expert.zero_grad()  # with no gradient at all, the weights do not decay either
