"""The head of the soft mixture of experts, of Hoang and Phan 2026 (arXiv:2606.23441)."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from plantfusion.experts import Features
from plantfusion.heads.head import FusionHead, ModelOutput, register_head
from plantfusion.recipes.settings import Mixture

WIDTH, ROUTER_WIDTH = 512, 256


class Projection(nn.Module):
    """Bring one expert's map to the shared width, and normalise it."""

    def __init__(self, channels: int, norm: str) -> None:
        super().__init__()
        self.linear = nn.Linear(channels, WIDTH)  # on channels-last maps, a 1×1 convolution
        self.norm = nn.LayerNorm(WIDTH) if norm == "layer" else nn.BatchNorm1d(WIDTH)

    def forward(self, feature_map: Tensor) -> Tensor:
        """Map N×C×H×W to N×positions×512."""
        positions = self.linear(feature_map.flatten(2).transpose(1, 2))
        return self.norm(positions.flatten(0, 1)).view_as(positions)


@register_head("soft_gate")
class SoftGate(FusionHead):
    """A router reads the sum of the aligned experts, and one classifier their weighted sum.

    The paper weighs the maps and then pools. Pooling first gives the same vector, for less work
    and from maps of any size.
    """

    has_gate, reads_intermediates = True, False

    def __init__(self, widths: Sequence[int], classes: int, dropout: float, **mixture: Any) -> None:
        super().__init__()
        shape = Mixture.parse(mixture)
        self.projections = nn.ModuleList(Projection(width, shape.norm) for width in widths)
        self.router = nn.Sequential(
            nn.Linear(WIDTH, ROUTER_WIDTH), nn.ReLU(), nn.Linear(ROUTER_WIDTH, len(widths))
        )
        self.classifier = nn.Sequential(nn.Dropout(dropout))
        if shape.hidden:
            hidden = nn.Linear(WIDTH, shape.hidden)
            self.classifier.extend([hidden, nn.ReLU(), nn.Dropout(shape.hidden_dropout)])
        self.classifier.append(nn.Linear(shape.hidden or WIDTH, classes))

    def forward(self, features: Sequence[Features]) -> ModelOutput:
        pairs = zip(self.projections, features, strict=True)
        return self.mix(torch.stack([project(each.map).mean(1) for project, each in pairs], 1))

    def mix(self, aligned: Tensor) -> ModelOutput:
        """`aligned` is N×experts×512."""
        weights = self.router(aligned.sum(1)).softmax(1)
        logits = self.classifier((weights.unsqueeze(2) * aligned).sum(1))
        return ModelOutput(logits, weights, self.classifier(aligned))
