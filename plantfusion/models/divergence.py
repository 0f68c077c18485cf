"""Refusing a model whose answers are not numbers."""

from contextlib import suppress

import numpy as np
import torch
from torch import nn

from plantfusion.data.generated import draw_leaf
from plantfusion.experts.expert import inferring
from plantfusion.runtime.errors import Diverged, PlantFusionError
from plantfusion.runtime.photos import Size, resized


def require_finite(model: nn.Module, size: Size) -> None:
    """Try the model on a leaf, because weights that are only huge still overflow on a photo."""
    values: list[torch.Tensor] = list(model.parameters())
    leaf = resized(draw_leaf("rust", np.random.default_rng(0)), size)
    images = torch.from_numpy(leaf).permute(2, 0, 1)[None].to(values[0]) / 255
    # One that cannot answer yet, for want of a fitted head or of its input size, has not diverged.
    with inferring(model), suppress(RuntimeError, PlantFusionError):
        values.append(model(images))
    if not all(each.isfinite().all() for each in values):
        raise Diverged
