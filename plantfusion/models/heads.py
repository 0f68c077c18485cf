"""Fusion heads: plain modules from experts' outputs to logits and per-expert weights."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from plantfusion.recipes.settings import Dense, Mixture

WIDTH = 512
ROUTER_WIDTH = 256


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


class SoftGate(nn.Module):
    """The soft mixture's head.

    The paper weighs the maps and then pools. Pooling first gives the same vector, for less work
    and from maps of any size.
    """

    def __init__(self, widths: Sequence[int], classes: int, dropout: float, shape: Mixture) -> None:
        super().__init__()
        self.projections = nn.ModuleList(Projection(width, shape.norm) for width in widths)
        self.router = nn.Sequential(
            nn.Linear(WIDTH, ROUTER_WIDTH), nn.ReLU(), nn.Linear(ROUTER_WIDTH, len(widths))
        )
        self.classifier = nn.Sequential(nn.Dropout(dropout))
        if shape.hidden:
            hidden = nn.Linear(WIDTH, shape.hidden)
            self.classifier.extend([hidden, nn.ReLU(), nn.Dropout(shape.hidden_dropout)])
        self.classifier.append(nn.Linear(shape.hidden or WIDTH, classes))

    def align(self, maps: Sequence[Tensor]) -> Tensor:
        """Return each expert's pooled vector, as N×experts×512."""
        pairs = zip(self.projections, maps, strict=True)
        return torch.stack([project(feature_map).mean(1) for project, feature_map in pairs], 1)

    def fuse(self, vectors: Tensor) -> tuple[Tensor, Tensor]:
        weights = self.router(vectors.sum(1)).softmax(1)
        return self.classifier((weights.unsqueeze(2) * vectors).sum(1)), weights


def dense_head(width: int, classes: int, dropout: float, shape: Dense) -> nn.Sequential:
    norms = {
        # Experts' scales differ widely. This evens them out, and adds no parameters.
        "rms": nn.RMSNorm(width, eps=1e-6, elementwise_affine=False),
        "batch": nn.BatchNorm1d(width),
        "none": nn.Identity(),
    }
    head = nn.Sequential(norms[shape.dense_norm], nn.Dropout(dropout))
    for hidden, share in shape.dense:
        head.extend([nn.Linear(width, hidden), nn.ReLU(), nn.Dropout(share)])
        width = hidden
    return head.append(nn.Linear(width, classes))
