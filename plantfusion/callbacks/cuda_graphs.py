"""Replaying experts' training passes as CUDA graphs."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import lightning as L
import torch
from torch import Tensor, nn
from torch.func import functional_call

from plantfusion.experts import Expert, Features
from plantfusion.experts.timm_backbone import TimmBackbone

_REPEATS = 2  # so that the short last batch of an epoch is never recorded
_MOST_MEMORY = 0.4  # a recording keeps its memory, and an ordinary pass must still fit beside it


class CudaGraphs(L.Callback):
    """Record each timm expert's forward and backward pass once, and replay them at every step.

    With small batches, a GPU otherwise spends most of a step waiting for Python to launch kernels.
    It acts on one CUDA device with no gradient accumulation, and does nothing anywhere else.
    An expert's inner hooks do not run in a replay, and a step may call each expert only once.
    """

    def __init__(self) -> None:
        self.players: list[_Player] = []

    def on_train_start(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        # A replay gives only the map.
        enough = not getattr(getattr(pl_module, "head", None), "reads_intermediates", False)
        if pl_module.device.type == "cuda" and trainer.world_size == 1 and enough:
            self.players = [
                _Player(module)
                for module in pl_module.modules()
                if isinstance(module, Expert) and _is_timm_and_learns(module.backbone)
            ]

    def on_train_batch_start(self, trainer: L.Trainer, *_: Any) -> None:
        if trainer.accumulate_grad_batches == 1:  # each replay overwrites the last one's gradients
            for player in self.players:
                vars(player.expert)["forward"] = player

    def on_train_batch_end(self, *_: Any) -> None:
        for player in self.players:
            vars(player.expert).pop("forward", None)

    def on_train_end(self, *_: Any) -> None:
        self.on_train_batch_end()
        self.players = []

    def on_exception(self, *_: Any) -> None:
        self.on_train_end()


def _is_timm_and_learns(backbone: nn.Module) -> bool:
    """A user's own module may branch or draw numbers in Python, which a replay would skip."""
    learns = any(each.requires_grad for each in backbone.parameters())
    return learns and isinstance(backbone, TimmBackbone)


class _Player:
    """Stands in for an expert's `forward`."""

    def __init__(self, expert: Expert) -> None:
        self.expert = expert
        self.recording: _Recording | None = None
        self.shape, self.repeats = torch.Size(), 0

    def __call__(self, images: Tensor) -> Features:
        if not (torch.is_grad_enabled() and self.expert.training) or images.requires_grad:
            return Expert.forward(self.expert, images)
        self.repeats = self.repeats + 1 if images.shape == self.shape else 1
        self.shape = images.shape
        if self.repeats == _REPEATS and not self._has_recorded(images):
            self.recording = None  # its memory is free for the next one
            self.recording = _record(self.expert.backbone, images)
        if self.recording is None or not self._has_recorded(images):
            return Expert.forward(self.expert, images)
        return Features.of(_Replay.apply(self.recording, images, *self.recording.parameters))

    def _has_recorded(self, images: Tensor) -> bool:
        return self.recording is not None and self.recording.images.shape == images.shape


def _record(backbone: nn.Module, images: Tensor) -> "_Recording | None":
    card = torch.cuda.get_device_properties(images.device).total_memory
    if torch.cuda.max_memory_allocated(images.device) > _MOST_MEMORY * card:
        return None
    recording = _Recording(backbone, images)
    try:
        recording.rehearse()
    except RuntimeError:  # it waits for the CPU somewhere, which a graph cannot hold
        return None
    recording.capture()
    return recording


class _Recording:
    def __init__(self, backbone: nn.Module, images: Tensor) -> None:
        self.backbone, self.images = backbone, images.clone()
        trained = {name: each for name, each in backbone.named_parameters() if each.requires_grad}
        self.parameters = list(trained.values())
        # Same memory, but no tie to the stream on which earlier steps accumulated gradients.
        self.aliases = {name: each.detach().requires_grad_() for name, each in trained.items()}
        self.forward, self.backward = torch.cuda.CUDAGraph(), torch.cuda.CUDAGraph()
        self.stream = torch.cuda.Stream()

    def rehearse(self) -> None:
        """Set the kernels up on the graphs' stream, leaving BatchNorm's statistics as they are."""
        buffers = {name: each.clone() for name, each in self.backbone.named_buffers()}
        torch.cuda.synchronize()
        with torch.cuda.stream(self.stream), _never_waiting():
            output = self._output(buffers)
            self._gradients(output, torch.ones_like(output))

    def capture(self) -> None:
        # `thread_local` lets the loader's thread go on pinning memory meanwhile.
        options: dict[str, Any] = {"stream": self.stream, "capture_error_mode": "thread_local"}
        with torch.cuda.graph(self.forward, **options):
            output = self._output({})
        self.output, self.from_above = output.detach(), torch.empty_like(output)
        with torch.cuda.graph(self.backward, self.forward.pool(), **options):
            self.gradients = self._gradients(output, self.from_above)

    def _output(self, buffers: dict[str, Tensor]) -> Tensor:
        # A cached 16-bit copy of a weight would never see the optimiser's updates.
        with torch.autocast("cuda", None, torch.is_autocast_enabled(), cache_enabled=False):
            return functional_call(self.backbone, self.aliases | buffers, self.images)

    def _gradients(self, output: Tensor, from_above: Tensor) -> tuple[Tensor | None, ...]:
        with torch.autocast("cuda", enabled=False):
            aliases = list(self.aliases.values())
            return torch.autograd.grad(output, aliases, from_above, allow_unused=True)


class _Replay(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, recording: _Recording, images: Tensor, *_parameters: Tensor) -> Tensor:
        ctx.recording = recording
        recording.images.copy_(images)
        recording.forward.replay()
        return recording.output.detach()

    @staticmethod
    def backward(ctx: Any, from_above: Tensor) -> tuple[Tensor | None, ...]:
        ctx.recording.from_above.copy_(from_above)
        ctx.recording.backward.replay()
        # Autograd adopts a fresh view, where it would copy a tensor that we still hold.
        gradients = (None if each is None else each.detach() for each in ctx.recording.gradients)
        return None, None, *gradients


@contextmanager
def _never_waiting() -> Iterator[None]:
    before = torch.cuda.get_sync_debug_mode()
    with warnings.catch_warnings(action="ignore"):  # torch calls the mode a prototype
        torch.cuda.set_sync_debug_mode("error")
    try:
        yield
    finally:
        torch.cuda.set_sync_debug_mode(before)
        torch.cuda.synchronize()
