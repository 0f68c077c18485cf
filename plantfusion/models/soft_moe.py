"""The soft mixture of experts of Hoang and Phan 2026 (arXiv:2606.23441)."""

from collections.abc import Sequence
from typing import Any

from torch import Tensor, nn

from plantfusion.experts.expert import Expert, ExpertLike
from plantfusion.models.classifier import Classifier
from plantfusion.models.diagnosing import Classes, Verdict
from plantfusion.models.heads import SoftGate
from plantfusion.models.optimiser import Rates
from plantfusion.recipes.settings import Mixture
from plantfusion.runtime.errors import PlantFusionError

PAPER_EXPERTS = (
    "efficientnet_b0.ra_in1k",
    "densenet121.ra_in1k",
    "swin_tiny_patch4_window7_224.ms_in1k",
)


class SoftMoE(Classifier):
    """Experts whose features a learned gate weighs, photo by photo.

    Args:
        classes: The class names in label order, or their count.
        experts: timm names, registered names, modules or `Expert`s. The paper's three by default.
        pretrained: Whether named experts start from their published weights.
        image_size: The side of the photos that the experts are built for.
        dropout: Dropout on the fused vector.
        settings: The ablations (`norm`, `hidden`, `hidden_dropout`, `class_weights`),
            `expert_loss`, and training settings such as `lr`. See `docs/recipes.md`.
    """

    has_gate = True

    def __init__(
        self,
        classes: Classes,
        experts: Sequence[ExpertLike] = PAPER_EXPERTS,
        *,
        pretrained: bool = True,
        image_size: int = 224,
        dropout: float = 0.3,
        **settings: Any,
    ) -> None:
        shape = {key: settings.pop(key) for key in Mixture.model_fields if key in settings}
        super().__init__(classes, image_size, **settings)
        if isinstance(experts, str) or not experts:
            raise PlantFusionError("`experts` must be a list with at least one expert.")
        self.shape = Mixture.parse(shape)
        built = [Expert.of(expert, bool(pretrained), int(image_size)) for expert in experts]
        self.experts = nn.ModuleList(built)
        widths = [expert.width for expert in built]
        self.head = SoftGate(widths, len(self.classes), dropout, self.shape)
        self.hparams.update(
            experts=[expert.describe() for expert in built],
            dropout=float(dropout),
            **self.shape.part(Mixture),
        )

    @property
    def opinion_names(self) -> list[str]:
        return self.expert_names

    def deliberate(self, images: Tensor) -> Verdict:
        vectors = self.head.align([expert(images).map for expert in self.experts])
        return Verdict(*self.head.fuse(vectors), self.head.classifier(vectors))

    def training_loss(self, images: Tensor, labels: Tensor, *extras: Tensor) -> Tensor:
        logits, _, alone = self.deliberate(images)
        loss = self.loss(logits, labels)
        if not self.shape.expert_loss:
            return loss
        repeated = labels.repeat_interleave(len(self.experts), dim=0)
        return loss + self.shape.expert_loss * self.loss(alone.flatten(0, 1), repeated)

    def rates(self) -> Rates:
        rate = self.shape.router_lr or self.settings.lr
        return super().rates() | dict.fromkeys(self.head.router.parameters(), rate)
