"""What calibration has found, and how it is found."""

from collections.abc import Callable, Sequence

from torch import Tensor, nn

from plantfusion.calibration.conformal import fit_temperature, fit_thresholds
from plantfusion.calibration.mahalanobis import MahalanobisDetector
from plantfusion.heads import ModelOutput
from plantfusion.runtime.statuses import Thresholds


class Calibrator(nn.Module):
    """Turn a head's output into probabilities. Its `detector` gives an embedding's distance.

    Args:
        probabilities: The task's rule, from an output and a temperature.
        slices: The parts of an embedding that the detector reads.
    """

    def __init__(
        self, probabilities: Callable[[ModelOutput, float], Tensor], slices: Sequence[slice]
    ) -> None:
        super().__init__()
        self.probabilities, self.detector = probabilities, MahalanobisDetector(slices)
        self.thresholds: Thresholds | None = None

    def forward(self, output: ModelOutput) -> Tensor:
        return self.probabilities(output, self.thresholds.temperature if self.thresholds else 1.0)

    def fit(self, output: ModelOutput, labels: Tensor, distance: Tensor) -> None:
        """Neither `output` nor `distance` may come from a fit that saw its photo."""
        temperature = fit_temperature(output.logits.cpu().numpy(), labels.numpy())
        shares = self.probabilities(output, temperature).cpu()
        self.thresholds = fit_thresholds(
            shares.numpy(), labels.numpy(), distance.numpy(), temperature
        )
        self.to(output.logits.device)

    def reset(self) -> None:
        self.thresholds = None
        self.detector.reset()
