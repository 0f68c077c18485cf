"""Honest answers for photos that a model has learnt from."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

from plantfusion.heads import ModelOutput
from plantfusion.heads.fitted import Fitted


class OutOfFold(Fitted):
    """For each of some photos, the output of a head that was fitted without its group.

    It is saved with the model, so that a model built on it can learn and calibrate on them too.
    """

    digests: Tensor
    logits: Tensor
    member_scores: Tensor | None

    def __init__(self) -> None:
        super().__init__("digests", "logits", "member_scores")

    @property
    def photos(self) -> list[str]:
        return [] if self.digests is None else [bytes(row).hex() for row in self.digests.tolist()]

    def add(self, digests: Iterable[str], output: ModelOutput) -> None:
        codes = [list(bytes.fromhex(each)) for each in digests]
        new = (
            output.logits.new_tensor(codes, dtype=torch.uint8),
            output.logits,
            output.member_scores,
        )
        for (name, old), part in zip(list(self._buffers.items()), new, strict=True):
            if part is not None:
                self._buffers[name] = part.clone() if old is None else torch.cat([old, part])

    def stand_in(self, digests: Sequence[str], output: ModelOutput) -> ModelOutput:
        """Return `output`, which is for `digests`, with these answers wherever there is one."""
        places = {digest: at for at, digest in enumerate(self.photos)}
        theirs = [at for at, digest in enumerate(digests) if digest in places]
        ours = [places[digests[at]] for at in theirs]
        replaced = {}
        for name in ("logits", "member_scores"):
            kept, own = getattr(self, name), getattr(output, name)
            if theirs and kept is not None and own is not None:
                replaced[name] = own.clone()
                replaced[name][theirs] = kept[ours].to(replaced[name])
        return output._replace(**replaced)
