"""The head of one expert alone."""

from collections.abc import Sequence

from torch import nn

from plantfusion.experts import Features
from plantfusion.heads.head import FusionHead, ModelOutput
from plantfusion.recipes.settings import Dense


class DenseHead(nn.Sequential, FusionHead):
    """The pooled vector, normalised, then dropout, any hidden layers and a linear one."""

    reads_intermediates = False

    def __init__(self, widths: Sequence[int], classes: int, dropout: float, shape: Dense) -> None:
        [width] = widths
        norms = {
            # Experts' scales differ widely. This evens them out, and adds no parameters.
            "rms": nn.RMSNorm(width, eps=1e-6, elementwise_affine=False),
            "batch": nn.BatchNorm1d(width),
            "none": nn.Identity(),
        }
        super().__init__(norms[shape.dense_norm], nn.Dropout(dropout))
        for hidden, share in shape.dense:
            self.extend([nn.Linear(width, hidden), nn.ReLU(), nn.Dropout(share)])
            width = hidden
        self.append(nn.Linear(width, classes))

    def forward(self, features: Sequence[Features]) -> ModelOutput:
        return ModelOutput(super().forward(features[0].vector))
