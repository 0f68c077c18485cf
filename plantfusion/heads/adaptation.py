"""A second head that answers for photos like the new ones, and leaves the rest to the source."""

import torch
from torch import Tensor
from torch.nn import functional as F

from plantfusion.heads.fitted import Examples
from plantfusion.heads.head import ModelOutput
from plantfusion.heads.kernel_ridge import SHARPNESS, KernelRidge

# A photo's likeness to the new ones is near 1 among them and near 0 far away.
_OLD_BELOW, _NEW_ABOVE = 0.35, 0.65


class AdaptationHead(KernelRidge):
    """It knows nothing of a class that the new photos lack, and takes that for another.

    So such classes stay `unverified`, except for photos that are the source's own and sure.
    """

    def __init__(self, classes: int, lacking: list[int]) -> None:
        super().__init__(classes)
        self.lacking = lacking

    def forward(self, *inputs: Tensor) -> ModelOutput:
        """The inputs are the source's probabilities, weights and sureness, and the embedding."""
        source, weights, sure, embedding = inputs
        before, scores = F.pad(source, (0, self.classes - source.shape[1])), self.scores(embedding)
        likeness = scores.sum(1, keepdim=True)
        share = ((likeness - _OLD_BELOW) / (_NEW_ABOVE - _OLD_BELOW)).clamp(0, 1)
        logits = SHARPNESS * (
            share * scores / likeness.clamp(min=_OLD_BELOW) + (1 - share) * before
        )
        if not self.lacking:
            return ModelOutput(logits, weights)
        lacking = logits.new_tensor([at in self.lacking for at in range(self.classes)])
        rivals = F.normalize((before + 1e-6) * lacking, p=1)
        return ModelOutput(logits, weights, None, torch.where((sure > 0) & (share == 0), 0, rivals))

    def fit(self, training: Examples, validation: Examples | None) -> None:
        super().fit(training, validation)
        known = range(training.inputs[0].shape[1])
        self.lacking = [at for at in known if not (training.labels == at).any()]
