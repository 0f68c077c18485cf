"""How unlike the training photos a photo is."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional as F

from plantfusion.heads.fitted import Standardiser


class MahalanobisDetector(Standardiser):
    """The geometric mean of Mahalanobis distances from reference photos, one for each slice.

    Taken over all features at once, the few that tell crops apart would be drowned.
    """

    axes: Tensor
    discounts: Tensor
    MOST_AXES, RIDGE = 192, 0.01

    def __init__(self, slices: Sequence[slice]) -> None:
        super().__init__("axes", "discounts")
        self.slices = slices

    def blank(self) -> "MahalanobisDetector":
        return MahalanobisDetector(self.slices)

    def fit(self, features: Tensor) -> None:
        self.fit_scale(features)
        standard = self.standard(features)
        self.axes = torch.zeros(min(len(features), self.MOST_AXES), features.shape[1])
        self.discounts = torch.zeros(len(self.slices), len(self.axes))
        for span, discounts in zip(self.slices, self.discounts, strict=True):
            _, spreads, axes = torch.linalg.svd(standard[:, span], full_matrices=False)
            variances = spreads[: len(self.axes)].square() / len(features)
            self.axes[: len(variances), span] = axes[: len(variances)]
            discounts[: len(variances)] = variances / (variances + self.RIDGE)
        self.axes = torch.cat([self.axes[:, span] for span in self.slices], 1)

    def forward(self, features: Tensor) -> Tensor:
        if not self.fitted:
            return features[:, 0] * 0
        standard, logs = self.standard(features.float()), []
        parts = self.axes.split([span.stop - span.start for span in self.slices], 1)
        with torch.autocast(features.device.type, enabled=False):  # the terms nearly cancel
            for span, axes, discounts in zip(self.slices, parts, self.discounts, strict=True):
                usual = (F.linear(standard[:, span], axes).square() * discounts).sum(1)
                logs.append((standard[:, span].square().sum(1) - usual).clamp(min=1e-6).log())
        return torch.stack(logs).mean(0).exp()
