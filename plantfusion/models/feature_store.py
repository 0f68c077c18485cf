"""What a model's networks make of each photo, computed once and then remembered."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import pandas as pd
import torch
from torch import Tensor

from plantfusion.data.cache import PhotoCache
from plantfusion.experts.modes import inferring
from plantfusion.heads.fitted import Examples
from plantfusion.models.hardware import fast_precision
from plantfusion.runtime.console import track
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.photos import Pixels
from plantfusion.runtime.predictor import BATCH_SIZE

Encoded = tuple[Tensor, ...]


class FeatureStore:
    """It holds the `encode` of one set of weights. Models that share them, as folds do, share it.

    Args:
        allow_bf16: Whether photos that are not scored may be encoded in bf16, where that is fast.
    """

    def __init__(self, allow_bf16: bool = True) -> None:
        self.allow_bf16, self._key = allow_bf16, ""
        self._known: dict[bool, dict[str, Encoded]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return FeatureStore, (self.allow_bf16,)  # a copy of a model starts with an empty one

    def examples(
        self, model: Any, cache: PhotoCache, rows: pd.DataFrame, scored: bool = True
    ) -> Examples:
        key = fingerprint(model.encoder_state(), type(model), model.input_size, model.classes)
        self._known, self._key = self._known if key == self._key else {}, key
        bf16 = self.allow_bf16 and not scored and fast_precision(model.device.type) == "bf16-mixed"
        known = self._known.setdefault(bf16, {})
        new = rows[~rows.digest.isin(known)].drop_duplicates("digest")
        size, digests = BATCH_SIZE * (1 if model.device.type == "cpu" else 8), iter(new.digest)
        for pixels in track(
            cache.batches(new, model.input_size, size), "Looking", -(-len(new) // size)
        ):
            for outputs in zip(*_encode(model, as_images(pixels, model), bf16), strict=True):
                known[next(digests)] = outputs
        columns = zip(*(known[digest] for digest in rows.digest), strict=True)
        labels = torch.from_numpy(pd.Index(model.classes).get_indexer(rows.label))
        return Examples(tuple(map(torch.stack, columns)), labels)


def loader_examples(model: Any, loader: Iterable[Sequence[Tensor]]) -> Examples:
    """A raw DataLoader names no photos, so nothing of it is remembered."""
    batches = [
        (*_encode(model, unit_range(images).to(model.device), False), labels.cpu())
        for images, labels, *_ in loader
    ]
    *inputs, labels = map(torch.cat, zip(*batches, strict=True))
    return Examples(tuple(inputs), labels)


def as_images(pixels: Pixels, model: Any) -> Tensor:
    return torch.from_numpy(pixels).to(model.device).permute(0, 3, 1, 2).to(model.dtype) / 255


def unit_range(images: Tensor) -> Tensor:
    if not images.is_floating_point() or images.min() < -0.5 or images.max() > 1.5:
        raise PlantFusionError(
            "Images must be float RGB in [0, 1]. Each expert normalises its own input, "
            "so remove any Normalize from your loader."
        )
    return images


def fingerprint(state: Mapping[str, Tensor], *facts: Any) -> str:
    digest = hashlib.sha256(repr(facts).encode())
    for tensor in state.values():
        digest.update(tensor.detach().cpu().reshape(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()


def _encode(model: Any, images: Tensor, bf16: bool) -> Encoded:
    with inferring(model), torch.autocast(images.device.type, torch.bfloat16, bf16):
        return tuple(part.float().cpu() for part in model.encode(model.experts(images)))
