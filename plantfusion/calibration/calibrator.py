"""What calibration has found, and how it is found."""

from collections.abc import Callable, Sequence

from torch import Tensor, nn

from plantfusion.calibration.conformal import fit_temperature, fit_thresholds
from plantfusion.calibration.mahalanobis import MahalanobisDetector
from plantfusion.heads import ModelOutput
from plantfusion.runtime.statuses import Thresholds


class Calibrator(nn.Module):
    """Turn a head's output and an embedding into probabilities and a distance.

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

    def forward(self, output: ModelOutput, embedding: Tensor) -> tuple[Tensor, Tensor]:
        temperature = self.thresholds.temperature if self.thresholds else 1.0
        return self.probabilities(output, temperature), self.detector(embedding)

    def fit(self, output: ModelOutput, labels: Tensor, usual: Tensor, held_out: Tensor) -> None:
        """`output` is for photos never learnt from. `usual` and `held_out` are embeddings."""
        temperature = fit_temperature(output.logits.cpu().numpy(), labels.numpy())
        self.detector.fit(usual)
        shares, distance = self.probabilities(output, temperature).cpu(), self.detector(held_out)
        self.thresholds = fit_thresholds(
            shares.numpy(), labels.numpy(), distance.numpy(), temperature
        )
        self.to(output.logits.device)

    def reset(self) -> None:
        self.thresholds = None
        self.detector.reset()
