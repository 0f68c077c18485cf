"""What a network makes of each photo, computed once and then remembered."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd
import torch
from torch import Tensor

from plantfusion.data import LeafDataModule
from plantfusion.experts.expert import inferring
from plantfusion.models.hardware import fast_precision
from plantfusion.runtime.console import track
from plantfusion.runtime.predictor import BATCH_SIZE

if TYPE_CHECKING:
    from plantfusion.models.diagnosing import Diagnosing

Encoded = tuple[Tensor, ...]
"""A model's outputs below its head, photos first. The last is its embedding."""


@dataclass(frozen=True)
class Examples:
    """What a head learns from, on the CPU."""

    encoded: Encoded
    labels: Tensor
    rows: pd.DataFrame | None = None
    """Which photos these are, unless a raw DataLoader gave them."""


def encode_rows(
    model: "Diagnosing", data: LeafDataModule, rows: pd.DataFrame, rough: bool = False
) -> Examples:
    """Encode the rows' photos. `rough` allows bf16, and is for photos that are not scored."""
    key = fingerprint(model.encoder_state(), type(model), model.input_size, model.classes)
    for old in set(data.member_outputs) - {key}:
        del data.member_outputs[old]
    rough = rough and model.allow_bf16 and fast_precision(model.device.type) == "bf16-mixed"
    known = data.member_outputs.setdefault(key, {}).setdefault(str(rough), {})
    new = rows[~rows.digest.isin(known)].drop_duplicates("digest")
    size = BATCH_SIZE if model.device.type == "cpu" else 8 * BATCH_SIZE
    batches = track(
        data.cache.batches(new, model.input_size, size), "Looking", -(-len(new) // size)
    )
    digests = iter(new.digest)
    for pixels in batches:
        for outputs in zip(*_encode(model, model.as_images(pixels), rough), strict=True):
            known[next(digests)] = outputs
    labels = torch.from_numpy(pd.Index(model.classes).get_indexer(rows.label))
    return Examples(_join(torch.stack, [known[digest] for digest in rows.digest]), labels, rows)


def encode_loader(model: "Diagnosing", loader: Iterable[Sequence[Tensor]]) -> Examples:
    batches = [
        (*_encode(model, model.checked(images).to(model.device), False), labels.cpu())
        for images, labels, *_ in loader
    ]
    *encoded, labels = _join(torch.cat, batches)
    return Examples(tuple(encoded), labels)


def _encode(model: "Diagnosing", images: Tensor, rough: bool) -> Encoded:
    with inferring(model), torch.autocast(images.device.type, torch.bfloat16, rough):
        return tuple(part.float().cpu() for part in model.encode(images))


def _join(join: Callable[..., Tensor], parts: Sequence[Encoded]) -> Encoded:
    return tuple(join(column) for column in zip(*parts, strict=True))


def fingerprint(state: Mapping[str, Tensor], *facts: Any) -> str:
    digest = hashlib.sha256(repr(facts).encode())
    for tensor in state.values():
        digest.update(tensor.detach().cpu().reshape(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()
