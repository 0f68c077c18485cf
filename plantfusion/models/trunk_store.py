"""What a `CachedMoE` keeps of each photo, so that its frozen layers run only once."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from plantfusion.data.cache import PhotoCache
from plantfusion.experts import Expert
from plantfusion.experts.features import moments
from plantfusion.experts.modes import inferring
from plantfusion.experts.stages import Activations
from plantfusion.experts.timm_backbone import memory_format
from plantfusion.heads.token_gate import Tokens, merged
from plantfusion.models.feature_store import Encoded, FeatureStore, View, fingerprint
from plantfusion.recipes import Augmentation

_LARGEST = torch.finfo(torch.float16).max


class TrunkStore(FeatureStore):
    """One expert's frozen part: its layers' moments, the tokens that are read, and its output.

    Args:
        depths: How many of the expert's last layers the head reads.
    """

    def __init__(
        self,
        model: Any,
        cache: PhotoCache,
        expert: Expert,
        depths: int,
        augment: Augmentation | None,
    ) -> None:
        self.expert, self.depths = expert, depths
        self.has_top = any(each.requires_grad for each in expert.parameters())
        self.stages = expert.frozen_stages if self.has_top else 0
        with inferring(expert):
            blank = torch.zeros(1, 3, *model.input_size, device=model.device, dtype=model.dtype)
            self.grid = expert(blank).map.shape[2:]
        identity = fingerprint(self._frozen(), expert.architecture, depths, self.has_top)
        # A photo as it is may come to be scored, by this run or by a later one.
        bf16_from = 1 if model.allow_bf16 else None
        super().__init__(model, cache, self._run_trunk, identity, augment, bf16_from)

    def finish(self, views: Sequence[View], embed: bool) -> tuple[list[Tensor], list[Tensor]]:
        """Run the top, if there is one. Return the head's tokens and the embedding's parts."""
        summary, *tokens = (part.to(self.model.device) for part in self.read(views))
        if not self.has_top:
            return tokens, [summary]
        output = tokens.pop().to(self.model.dtype)
        if output.ndim == 4 and self.expert.takes_any_size:  # as the trunk left it
            output = output.contiguous(memory_format=memory_format(output.device))
        top = self.expert.top(Activations(output, self.size, self.stages))
        tokens += [merged(each, self.grid) for each in top.layers()[-self.depths :]]
        return tokens, [summary, top.pooled()] if embed else []

    def _frozen(self) -> dict[str, Tensor]:
        if not self.has_top:
            return self.expert.state_dict()
        stages = enumerate(self.expert.stage_tensors()[: self.stages])
        return {f"{stage}.{at}": each for stage, own in stages for at, each in enumerate(own)}

    def _run_trunk(self, images: Tensor) -> Encoded:
        if self.has_top:
            trunk = self.expert.trunk(images, self.stages)
            layers, output = list(trunk.intermediates), [trunk.output]
        else:
            layers, output = self.expert(images).layers(), []
        read = [merged(each, self.grid) for each in layers[len(self.expert.widths) - self.depths :]]
        summary = torch.cat([images.new_zeros(len(images), 0), *map(moments, layers)], 1)
        return summary, *(each.float().clamp(-_LARGEST, _LARGEST).half() for each in read + output)


class Trunks:
    """The stores of all of a model's experts."""

    def __init__(self, model: Any, cache: PhotoCache, augment: Augmentation | None = None) -> None:
        pairs = zip(model.experts.flat, model.head.depths, strict=True)
        self.stores = [TrunkStore(model, cache, *pair, augment) for pair in pairs]

    def fill(self, views: Sequence[View]) -> bool:
        """Return whether there was room for all of them."""
        return all([store.fill(views) for store in self.stores])  # noqa: C419

    def tokens(self, views: Sequence[View]) -> Tokens:
        return [store.finish(views, embed=False)[0] for store in self.stores]

    def tokens_and_embedding(self, views: Sequence[View]) -> tuple[Tokens, Tensor]:
        tokens, parts = zip(*(each.finish(views, embed=True) for each in self.stores), strict=True)
        return tokens, torch.cat([part for own in parts for part in own], 1)
