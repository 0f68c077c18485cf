"""A trained model with a second head, for photos from a new farm or camera."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional as F

from plantfusion.experts import Expert
from plantfusion.models.diagnosing import Verdict
from plantfusion.models.fitted import KernelRidge
from plantfusion.models.head_only import HeadOnly
from plantfusion.models.kernel_probe import SHARPNESS
from plantfusion.models.member_outputs import Encoded, Examples
from plantfusion.models.members import MemberLike, describe, frozen_member

# A photo's likeness to the new ones is near 1 among them and near 0 far away.
_OLD_BELOW, _NEW_ABOVE = 0.35, 0.65
DOUBT = 0.25
"""The share of an answer's lead that goes to the lacking classes: too much for `ok` to remain,
and too little for the label to change."""


class Adapted(HeadOnly):
    """Photos like the new ones get the new head's answer, and any others keep the source's.

    The head reads the features of the source's experts. Among its training photos, any that the
    source trained on only mark where the source is to answer.

    The head knows nothing of a class that the new photos lack, and takes it for another. So while
    any is lacking, only photos like the source's own can be `ok`.

    Args:
        source: A trained model, or its folder. It is copied.
        classes: The source's classes, in their order, and then any new ones.
        lacking: The source's classes that the new photos had none of. Fitting sets it.
    """

    head: KernelRidge

    def __init__(
        self,
        source: MemberLike,
        classes: Sequence[str],
        pretrained: bool = True,
        lacking: Sequence[str] = (),
    ) -> None:
        model = frozen_member(source)
        super().__init__(classes, model.input_size[0])
        self.source, self.input_size, self.crop = model, model.input_size, model.crop
        self.head = KernelRidge()
        self.provenance.include(model.provenance)
        self.hparams["source"] = describe(model)
        self.hparams["lacking"] = list(lacking)
        self.eval()

    def expert_groups(self) -> list[list[Expert]]:
        return self.source.expert_groups()

    def distinct_experts(self) -> list[Expert]:
        return self.source.distinct_experts()

    def encode(self, images: Tensor) -> Encoded:
        encoded = self.source.encode(images)
        return (*self.source.conclude(*encoded), encoded[-1])

    def decide(self, *encoded: Tensor) -> Verdict:
        before, weights, _, embedding = encoded
        scores = self.head(embedding)
        likeness = scores.sum(1, keepdim=True)
        share = ((likeness - _OLD_BELOW) / (_NEW_ABOVE - _OLD_BELOW)).clamp(0, 1)
        blend = share * scores / likeness.clamp(min=_OLD_BELOW) + (1 - share) * self._padded(before)
        return Verdict(SHARPNESS * blend, weights, blend[:, None][:, :0])

    def probabilities(self, logits: Tensor, *encoded: Tensor) -> Tensor:
        """Leave room for the lacking classes, unless the photo is the source's and it is sure."""
        probabilities = logits.softmax(1)
        if not self.hparams["lacking"]:
            return probabilities
        before, _, distance, embedding = encoded
        before = self._padded(before)
        sure = self._source_is_sure(before, distance) & (self.head(embedding).sum(1) <= _OLD_BELOW)
        lacking = logits.new_tensor([name in self.hparams["lacking"] for name in self.classes])
        rivals = F.normalize((before + 1e-6) * lacking, p=1)
        lead = probabilities.amax(1) - (probabilities * lacking).amax(1)
        return probabilities.lerp(rivals, (DOUBT * lead * ~sure)[:, None])

    def learn(self, training: Examples, validation: Examples | None) -> None:
        targets = F.one_hot(training.labels, len(self.classes))
        if training.rows is not None:
            old = training.rows.digest.isin(self.source.provenance.trained)
            targets[torch.tensor(old.to_numpy())] = 0
        self.head.fit(training.encoded[-1], targets)
        taught = dict(zip(self.classes, targets.any(0).tolist(), strict=True))
        self.hparams["lacking"] = [name for name in self.source.classes if not taught[name]]

    def _padded(self, probabilities: Tensor) -> Tensor:
        return F.pad(probabilities, (0, len(self.classes) - len(self.source.classes)))

    def _source_is_sure(self, probabilities: Tensor, distance: Tensor) -> Tensor:
        """Flag the photos that the source alone would call `ok`."""
        limits = self.source.thresholds
        if limits is None:
            return torch.zeros_like(distance, dtype=torch.bool)
        alone = (probabilities >= limits.candidate).sum(1) <= 1
        return alone & (probabilities.amax(1) >= limits.sure) & (distance <= limits.unfamiliar)
