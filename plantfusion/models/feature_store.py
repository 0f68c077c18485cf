"""What frozen networks make of each photo, computed once and then kept on disk."""

import hashlib
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import safetensors.torch
import torch
from torch import Tensor

from plantfusion.data.augmentation import build_augmentation
from plantfusion.data.cache import PhotoCache
from plantfusion.experts.modes import inferring
from plantfusion.models.hardware import fast_precision
from plantfusion.models.inputs import CPU_BATCH, as_images
from plantfusion.recipes import Augmentation
from plantfusion.runtime.console import track
from plantfusion.runtime.photos import Pixels
from plantfusion.runtime.predictor import BATCH_SIZE
from plantfusion.runtime.threads import thread_map

Encoded = tuple[Tensor, ...]
_GPU_BATCH = 64


class View(NamedTuple):
    """A photo as it is (number 0), or one of its augmentations, which are the same in every run."""

    path: str
    digest: str
    number: int = 0


def views_of(rows: pd.DataFrame, count: int = 1) -> list[View]:
    photos = list(zip(rows.path, rows.digest, strict=True))
    return [View(*photo, number) for number in range(count) for photo in photos]


class FeatureStore:
    """The values of one frozen function of photos, keyed by its weights, the photo and the view.

    They lie in the photo cache, so a value that is missing or damaged is only computed again.

    Args:
        model: It gives the input size and the device.
        encode: From a batch of photos to tensors with a row for each.
        identity: A `fingerprint` of all that `encode` depends on.
        augment: How the views after the first are made.
        bf16_from: The first view that may be computed in bf16, where that is fast. By default none.
    """

    def __init__(
        self,
        model: Any,
        cache: PhotoCache,
        encode: Callable[[Tensor], Encoded],
        identity: str,
        augment: Augmentation | None = None,
        bf16_from: int | None = None,
    ) -> None:
        self.model, self.cache, self.encode = model, cache, encode
        self.size = model.input_size
        self.batch_size = CPU_BATCH if model.device.type == "cpu" else _GPU_BATCH
        self.hold(0)
        self._augment = build_augmentation(augment or Augmentation(), self.size)
        self._augmentation = fingerprint({}, augment)[:12]
        self._bf16_from = bf16_from if fast_precision(model.device.type) == "bf16-mixed" else None
        self._identity = self._witnessed(fingerprint({}, identity, self.size, model.dtype))

    def hold(self, size: int) -> None:
        """Empty its memory, and from now on keep up to `size` bytes of what is read there."""
        self._held: dict[View, Encoded] = {}
        self._room = size

    def missing(self, views: Iterable[View]) -> list[View]:
        distinct = {self._key(view): view for view in views}
        return [view for key, view in distinct.items() if not self.cache.has(key)]

    def fill(self, views: Sequence[View]) -> bool:
        """Compute and keep those that are missing. Return whether there was room for all."""
        new = self.missing(views)
        entries = track(self._compute(new), "Looking at the photos", len(new))
        return all(self.cache.put(self._key(view), entry) for view, entry in entries)

    def read(self, views: Sequence[View]) -> Encoded:
        """Return each of `encode`'s tensors, on the CPU and with a row for each view."""
        found = {view: self._held[view] for view in views if view in self._held}
        entries = {view: self.cache.find(self._key(view)) for view in views if view not in found}
        for view, entry in self._compute([view for view in entries if entries[view] is None]):
            entries[view] = entry
            self.cache.put(self._key(view), entry)
        for view, stored in entries.items():
            assert stored
            found[view] = _unpack(stored)
            if len(stored) <= self._room:
                self._held[view], self._room = found[view], self._room - len(stored)
        with torch.autocast("cpu", enabled=False):  # which refuses to stack fp16
            return tuple(map(torch.stack, zip(*(found[view] for view in views), strict=True)))

    def batches(self, views: Sequence[View]) -> Iterator[Encoded]:
        return map(self.read, track(batched(views, _GPU_BATCH), "Looking at the photos"))

    def seconds_to_fill(self, views: Sequence[View]) -> float:
        """Time a few batches of each precision. They are kept, so that nothing is lost."""
        seconds = 0.0
        for same in self._by_precision(self.missing(views)):
            self.fill(same[: self.batch_size])  # the first also sets kernels up
            timed, started = same[self.batch_size : 4 * self.batch_size], time.perf_counter()
            self.fill(timed)
            seconds += (time.perf_counter() - started) * len(same) / max(len(timed), 1)
        return seconds

    def _key(self, view: View) -> str:
        made = f"-{self._augmentation}-{view.number}" if view.number else ""
        return f"{view.digest}-{self._identity}{made}{'-bf16' * self._is_bf16(view)}"

    def _is_bf16(self, view: View) -> bool:
        return self._bf16_from is not None and view.number >= self._bf16_from

    def _by_precision(self, views: Sequence[View]) -> list[list[View]]:
        parts = ([each for each in views if self._is_bf16(each) == bf16] for bf16 in (False, True))
        return [part for part in parts if part]

    def _compute(self, views: Sequence[View]) -> Iterator[tuple[View, bytes]]:
        for same in self._by_precision(views):
            decoded = thread_map(lambda view: self.cache.pixels(*view[:2], self.size), same)
            photos = map(self._augmented, same, decoded)
            for start in range(0, len(same), self.batch_size):
                batch = list(islice(photos, self.batch_size))
                # Every batch has one size, so that a value does not depend on its companions.
                padded = np.stack(batch + batch[:1] * (self.batch_size - len(batch)))
                rows = zip(*self._run(padded, self._is_bf16(same[0])), strict=True)
                yield from zip(same[start : start + len(batch)], map(_pack, rows), strict=False)

    def _augmented(self, view: View, pixels: Pixels) -> Pixels:
        if not view.number:
            return pixels
        self._augment.set_random_seed(int(view.digest[:12], 16) + view.number)
        return self._augment(image=pixels)["image"]

    def _run(self, pixels: Pixels, bf16: bool) -> Encoded:
        images = as_images(pixels, self.model)
        with inferring(self.model), torch.autocast(images.device.type, torch.bfloat16, bf16):
            return tuple(part.cpu() for part in self.encode(images))

    def _witnessed(self, identity: str) -> str:
        """Tie the identity to the answer for a fixed picture: code can change as weights do."""
        noise = np.random.default_rng(0).integers(256, size=(1, *self.size, 3), dtype=np.uint8)
        now = [part[0].float() for part in self._run(noise, False)]
        first = self.cache.get(f"{identity}-witness", lambda: _pack(now))
        witness = first if _alike(_unpack(first), now) else _pack(now)
        return hashlib.sha256(identity.encode() + witness).hexdigest()[:32]


def batched(views: Sequence[View], size: int = BATCH_SIZE) -> list[Sequence[View]]:
    return [views[start : start + size] for start in range(0, len(views), size)]


def fingerprint(state: Mapping[str, Tensor], *facts: Any) -> str:
    digest = hashlib.sha256(repr(facts).encode())
    for tensor in state.values():
        digest.update(tensor.detach().cpu().reshape(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()


def _alike(first: Sequence[Tensor], second: Sequence[Tensor]) -> bool:
    """Another device or thread count rounds in another way, and that is no change."""
    return [each.shape for each in first] == [each.shape for each in second] and all(
        (one - other).norm() <= 1e-3 * one.norm() for one, other in zip(first, second, strict=True)
    )


def _pack(parts: Iterable[Tensor]) -> bytes:
    own = (part.clone(memory_format=torch.contiguous_format) for part in parts)
    return safetensors.torch.save({str(at): part for at, part in enumerate(own)})


def _unpack(entry: bytes) -> Encoded:
    parts = safetensors.torch.load(entry)
    return tuple(parts[str(at)] for at in range(len(parts)))
