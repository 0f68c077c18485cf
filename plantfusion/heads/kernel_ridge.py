"""Kernel ridge regression on a model's embedding."""

import torch
from torch import Tensor
from torch.nn import functional as F

from plantfusion.heads.fitted import Examples, Standardiser
from plantfusion.heads.head import FusionHead, ModelOutput
from plantfusion.runtime.errors import PlantFusionError

SHARPNESS = 6  # turns regression scores into logits; calibration refines it


class KernelRidge(Standardiser, FusionHead):
    """Ridge regression with an RBF kernel. Far from every training photo, its scores are zero."""

    centres: Tensor
    coefficients: Tensor
    WIDTH, RIDGE, MOST_CENTRES = 0.5, 0.003, 4096

    def __init__(self, classes: int) -> None:
        super().__init__("centres", "coefficients")
        self.classes = classes

    def forward(self, *inputs: Tensor) -> ModelOutput:
        return ModelOutput(SHARPNESS * self.scores(inputs[-1]))

    def fit(self, training: Examples, validation: Examples | None) -> None:
        """A photo whose label is -1 only marks a place where every score is to be zero."""
        self.regress(training.inputs[-1], F.one_hot(training.labels + 1, self.classes + 1)[:, 1:])

    def regress(self, features: Tensor, targets: Tensor) -> None:
        self.fit_scale(features)
        order = torch.randperm(len(features), generator=torch.Generator().manual_seed(0))
        chosen = order[: self.MOST_CENTRES]
        self.centres = self.standard(features[chosen])
        among = self._kernel(features[chosen]).double()
        ridge = self.RIDGE * torch.eye(len(among), dtype=among.dtype)
        left, right = among + ridge, targets[chosen].double()
        if len(chosen) < len(features):  # Nyström: every photo counts, but only some are centres
            left, right = self.RIDGE * left, 0 * right
            for part in order.split(self.MOST_CENTRES):
                kernel = self._kernel(features[part]).double()
                left, right = left + kernel.T @ kernel, right + kernel.T @ targets[part].double()
        self.coefficients = torch.linalg.solve(left, right).float().contiguous()

    def scores(self, features: Tensor) -> Tensor:
        if not self.fitted:
            raise PlantFusionError("This model's head has not been fitted.")
        with torch.autocast(features.device.type, enabled=False):  # the terms nearly cancel
            return self._kernel(features.float()) @ self.coefficients

    def _kernel(self, features: Tensor) -> Tensor:
        standard = self.standard(features)
        lengths = standard.square().sum(1, keepdim=True) + self.centres.square().sum(1)
        squares = lengths - 2 * F.linear(standard, self.centres)
        return torch.exp(-self.WIDTH * squares / features.shape[1])
