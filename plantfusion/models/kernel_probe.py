"""Frozen experts under a closed-form head."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from plantfusion.data import LeafDataModule
from plantfusion.experts.depths import embed
from plantfusion.experts.expert import Expert, ExpertLike
from plantfusion.models.diagnosing import Classes, Verdict
from plantfusion.models.fitted import KernelRidge
from plantfusion.models.head_only import HeadOnly
from plantfusion.models.member_outputs import Encoded, Examples

SHARPNESS = 6  # turns regression scores into logits; calibration refines it


class KernelProbe(HeadOnly):
    """Kernel ridge regression on features from several depths of each expert.

    The arguments are those of `SoftMoE`, with no training settings.
    """

    head: KernelRidge

    def __init__(
        self,
        classes: Classes,
        experts: Sequence[ExpertLike],
        *,
        pretrained: bool = True,
        image_size: int = 224,
    ) -> None:
        super().__init__(classes, image_size)
        built = [Expert.of(expert, bool(pretrained), int(image_size)) for expert in experts]
        self.experts = nn.ModuleList(built).requires_grad_(False)
        self.head = KernelRidge()
        self.hparams.update(experts=[each.describe() for each in built], image_size=int(image_size))
        self.eval()

    def fit_head(self, data: LeafDataModule) -> None:
        self.input_size = (data.settings.image_size, data.settings.image_size)
        super().fit_head(data)

    def encode(self, images: Tensor) -> Encoded:
        return (embed(self.all_experts(), images),)

    def decide(self, *encoded: Tensor) -> Verdict:
        logits = SHARPNESS * self.head(encoded[0])
        weights = torch.ones_like(logits[:, :1]).expand(-1, len(self.experts)) / len(self.experts)
        return Verdict(logits, weights, logits[:, None][:, :0])

    def learn(self, training: Examples, validation: Examples | None) -> None:
        self.head.fit(training.encoded[0], F.one_hot(training.labels, len(self.classes)))

    def _study(self, images: Tensor, validation: bool = False) -> None:
        self.input_size = (self.checked(images).shape[2], images.shape[3])
