"""Modules whose tensors are computed from photos, not learnt by gradient."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from plantfusion.runtime.errors import PlantFusionError

_REACH = 6  # in deviations; a feature that hardly varied must not outweigh all of the others


class Fitted(nn.Module):
    """Standardises features. Its buffers have no shape until they are fitted or loaded."""

    mean: Tensor
    deviation: Tensor

    def __init__(self, *buffers: str) -> None:
        super().__init__()
        for name in ("mean", "deviation", *buffers):
            self.register_buffer(name, None)

    @property
    def fitted(self) -> bool:
        return self.mean is not None

    def reset(self) -> None:
        self._buffers.update(dict.fromkeys(self._buffers))

    def fit_scale(self, features: Tensor) -> None:
        self.mean, self.deviation = features.mean(0), features.std(0, correction=0) + 1e-5

    def standard(self, features: Tensor) -> Tensor:
        return ((features - self.mean) / self.deviation).clamp(-_REACH, _REACH)

    def _load_from_state_dict(self, state_dict: dict[str, Tensor], prefix: str, *rest: Any) -> None:
        self.reset()
        if f"{prefix}mean" in state_dict:
            for name in self._buffers:
                self._buffers[name] = torch.empty_like(
                    state_dict.get(prefix + name, torch.empty(0))
                )
        super()._load_from_state_dict(state_dict, prefix, *rest)


class Familiarity(Fitted):
    """The Mahalanobis distance from reference photos, under probabilistic PCA."""

    axes: Tensor
    discounts: Tensor

    def __init__(self) -> None:
        super().__init__("axes", "discounts")

    def fit(self, features: Tensor) -> None:
        self.fit_scale(features)
        _, spreads, axes = torch.linalg.svd(self.standard(features), full_matrices=False)
        variances = spreads.square() / len(features)
        kept = min(len(spreads) // 2, 128)
        rest = variances[kept:].sum() / (features.shape[1] - kept) + 1e-6
        self.axes, self.discounts = axes[:kept].contiguous(), 1 - rest / (variances[:kept] + rest)

    def forward(self, features: Tensor) -> Tensor:
        if not self.fitted:
            return features[:, 0] * 0
        standard = self.standard(features)
        usual = (F.linear(standard, self.axes).square() * self.discounts).sum(1)
        return (standard.square().sum(1) - usual) / features.shape[1]


class KernelRidge(Fitted):
    """Ridge regression with an RBF kernel. Far from every training photo, it answers zero."""

    centres: Tensor
    coefficients: Tensor
    WIDTH = 0.5
    RIDGE = 0.003
    MOST_CENTRES = 4096

    def __init__(self) -> None:
        super().__init__("centres", "coefficients")

    def fit(self, features: Tensor, targets: Tensor) -> None:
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

    def forward(self, features: Tensor) -> Tensor:
        if not self.fitted:
            raise PlantFusionError("This model's head has not been fitted.")
        with torch.autocast(features.device.type, enabled=False):  # the terms nearly cancel
            return self._kernel(features.float()) @ self.coefficients

    def _kernel(self, features: Tensor) -> Tensor:
        standard = self.standard(features)
        lengths = standard.square().sum(1, keepdim=True) + self.centres.square().sum(1)
        squares = lengths - 2 * F.linear(standard, self.centres)
        return torch.exp(-self.WIDTH * squares / features.shape[1])
