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


class Adapted(HeadOnly):
    """Photos like the new ones get the new head's answer, and any others keep the source's.

    The head reads the features of the source's experts. Among its training photos, any that the
    source trained on only mark where the source is to answer.

    Args:
        source: A trained model, or its folder. It is copied.
        classes: The source's classes, in their order, and then any new ones.
    """

    head: KernelRidge

    def __init__(self, source: MemberLike, classes: Sequence[str], pretrained: bool = True) -> None:
        model = frozen_member(source)
        super().__init__(classes, model.input_size[0])
        self.source, self.input_size, self.crop = model, model.input_size, model.crop
        self.head = KernelRidge()
        self.note_photos(model.trained_photos, model.seen_photos)
        self.hparams["source"] = describe(model)
        self.eval()

    def expert_groups(self) -> list[list[Expert]]:
        return self.source.expert_groups()

    def distinct_experts(self) -> list[Expert]:
        return self.source.distinct_experts()

    def encode(self, images: Tensor) -> Encoded:
        encoded = self.source.encode(images)
        return (*self.source.conclude(*encoded)[:2], encoded[-1])

    def decide(self, *encoded: Tensor) -> Verdict:
        before, weights, embedding = encoded
        before = F.pad(before, (0, len(self.classes) - len(self.source.classes)))
        scores = self.head(embedding)
        likeness = scores.sum(1, keepdim=True)
        share = ((likeness - _OLD_BELOW) / (_NEW_ABOVE - _OLD_BELOW)).clamp(0, 1)
        blend = share * scores / likeness.clamp(min=_OLD_BELOW) + (1 - share) * before
        return Verdict(SHARPNESS * blend, weights, blend[:, None][:, :0])

    def learn(self, training: Examples, validation: Examples | None) -> None:
        targets = F.one_hot(training.labels, len(self.classes))
        if training.rows is not None:
            old = training.rows.digest.isin(self.source.trained_photos)
            targets[torch.tensor(old.to_numpy())] = 0
        self.head.fit(training.encoded[-1], targets)
