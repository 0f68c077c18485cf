"""The size of the photos at each step of training."""

import math

import lightning as L
from torch import Tensor
from torch.nn import functional as F

from plantfusion.runtime.errors import PlantFusionError

_SMALLEST_SIDE = 96  # below this, some networks pool their maps away


class ResolutionSchedule:
    """Equal parts of training at each of `scales` times the photos' side."""

    def __init__(self, scales: list[float]) -> None:
        self.scales, self.steps = scales, 1
        self.skip_to_last = False
        """Train at the last scale from now on, as must happen before any early stop."""
        self.validate_small = False
        """Validate at the training scale, which is fine if the scores decide nothing."""

    def begin(self, trainer: L.Trainer) -> None:
        self.steps = total_steps(trainer) if len(self.scales) > 1 else 1

    def scale(self, step: int, side: int) -> float:
        part = (
            -1
            if self.skip_to_last
            else min(step * len(self.scales) // self.steps, len(self.scales) - 1)
        )
        return min(max(self.scales[part], _SMALLEST_SIDE / side), 1.0)

    def is_last(self, step: int, side: int) -> bool:
        return self.scale(step, side) == self.scale(self.steps, side)

    def shrink(self, images: Tensor, step: int, side: int) -> Tensor:
        scale = self.scale(step, side)
        size = [round(each * scale) for each in images.shape[2:]]
        return (
            images if scale == 1 else F.interpolate(images, size, mode="bilinear", antialias=True)
        )


def total_steps(trainer: L.Trainer) -> int:
    steps = trainer.estimated_stepping_batches
    if not 0 < steps < math.inf:
        raise PlantFusionError("`schedule` and `resolutions` need max_epochs or max_steps.")
    return int(steps)
