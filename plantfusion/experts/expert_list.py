"""A model's experts, as one module."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from plantfusion.experts.expert import Expert
from plantfusion.experts.features import Features


class ExpertList(nn.ModuleList):
    """Photos in, and the `Features` of each of `flat` out."""

    def forward(self, images: Tensor) -> list[Features]:
        return [expert(images) for expert in self]

    @property
    def flat(self) -> list[Expert]:
        return [expert for group in self.groups for expert in group]

    @property
    def groups(self) -> list[list[Expert]]:
        """The experts behind each column of a model's weights."""
        return [[expert] for expert in self]  # type: ignore[list-item]

    @property
    def distinct(self) -> list[Expert]:
        """One of each kind, where an ensemble has a copy for each fold."""
        return self.flat

    def embed(self, features: Sequence[Features]) -> Tensor:
        """Return one vector for each photo, from every depth of the distinct experts."""
        found = dict(zip(self.flat, features, strict=True))
        return torch.cat([found[expert].pooled() for expert in self.distinct], 1)

    def feature_slices(self) -> list[slice]:
        """Return the parts of an embedding that best show an unfamiliar photo: inner layers' means.

        A tuned expert's output has learnt to put any photo near one of its classes.
        """
        slices, start = [], 0
        for *inner, last in (expert.widths for expert in self.distinct):
            for width in inner:
                slices.append(slice(start, start + width))
                start += 2 * width
            slices += [] if inner else [slice(start, start + 2 * last)]
            start += 2 * last
        return slices
