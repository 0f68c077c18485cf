"""Photos as the tensors that a model takes."""

from typing import Any

import torch
from torch import Tensor

from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.photos import Pixels

CPU_BATCH = 4  # so few that each layer's memory is reused, and not faulted in afresh


def as_images(pixels: Pixels, model: Any) -> Tensor:
    return torch.from_numpy(pixels).to(model.device).permute(0, 3, 1, 2).to(model.dtype) / 255


def unit_range(images: Tensor) -> Tensor:
    if not images.is_floating_point() or images.min() < -0.5 or images.max() > 1.5:
        raise PlantFusionError(
            "Images must be float RGB in [0, 1]. Each expert normalises its own input, "
            "so remove any Normalize from your loader."
        )
    return images
