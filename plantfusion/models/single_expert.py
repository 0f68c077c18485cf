"""One expert alone: the baseline that a mixture has to beat."""

from typing import Any

from torch import Tensor, nn

from plantfusion.experts.expert import Expert, ExpertLike
from plantfusion.models.classifier import Classes, Classifier


class SingleExpert(Classifier):
    """An expert's pooled vector, normalised, then dropout and one linear layer.

    The arguments are those of `SoftMoE`, with one `expert` and no ablations.
    """

    def __init__(
        self,
        classes: Classes,
        expert: ExpertLike = "convnext_tiny.fb_in22k",
        *,
        pretrained: bool = True,
        image_size: int = 224,
        dropout: float = 0.3,
        **training: Any,
    ) -> None:
        super().__init__(classes, image_size, **training)
        self.expert = Expert.of(expert, bool(pretrained), int(image_size))
        self.head = nn.Sequential(
            # Experts' scales differ widely. This evens them out, and adds no parameters.
            nn.RMSNorm(self.expert.width, eps=1e-6, elementwise_affine=False),
            nn.Dropout(dropout),
            nn.Linear(self.expert.width, len(self.classes)),
        )
        self.hparams.update(expert=self.expert.describe(), dropout=float(dropout))

    def route(self, images: Tensor) -> tuple[Tensor, Tensor]:
        logits = self.head(self.expert(images).vector)
        return logits, logits.new_ones(len(logits), 1)
