"""Modules whose tensors are computed from photos, not learnt by gradient."""

from collections.abc import Sequence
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
    """The geometric mean of Mahalanobis distances from reference photos, one for each span.

    Taken over all features at once, the few that tell crops apart would be drowned.
    """

    axes: Tensor
    discounts: Tensor
    MOST_AXES = 192
    RIDGE = 0.01

    def __init__(self) -> None:
        super().__init__("axes", "discounts")

    def fit(self, features: Tensor, spans: Sequence[slice]) -> None:
        self.fit_scale(features)
        standard = self.standard(features)
        self.axes = torch.zeros(min(len(features), self.MOST_AXES), features.shape[1])
        self.discounts = torch.zeros(len(spans), len(self.axes))
        for span, discounts in zip(spans, self.discounts, strict=True):
            _, spreads, axes = torch.linalg.svd(standard[:, span], full_matrices=False)
            variances = spreads[: len(self.axes)].square() / len(features)
            self.axes[: len(variances), span] = axes[: len(variances)]
            discounts[: len(variances)] = variances / (variances + self.RIDGE)
        self.axes = torch.cat([self.axes[:, span] for span in spans], 1)

    def forward(self, features: Tensor, spans: Sequence[slice]) -> Tensor:
        if not self.fitted:
            return features[:, 0] * 0
        standard, logs = self.standard(features.float()), []
        parts = self.axes.split([span.stop - span.start for span in spans], 1)
        with torch.autocast(features.device.type, enabled=False):  # the terms nearly cancel
            for span, axes, discounts in zip(spans, parts, self.discounts, strict=True):
                usual = (F.linear(standard[:, span], axes).square() * discounts).sum(1)
                logs.append((standard[:, span].square().sum(1) - usual).clamp(min=1e-6).log())
        return torch.stack(logs).mean(0).exp()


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
