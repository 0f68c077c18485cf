"""A timm model behind the experts' contract: [0, 1] RGB in, an NCHW map out."""

import inspect
import math
import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

import timm
import torch
from timm.models import VisionTransformer, get_pretrained_cfg, group_parameters, is_model_in_modules
from torch import Tensor, nn
from torch.nn import functional as F

from plantfusion.experts.cpu_kernels import WideDepthwise, choose_attention
from plantfusion.experts.features import Features, by_position, token_map
from plantfusion.experts.stages import Activations, advance, stage_names
from plantfusion.runtime.console import errors_only
from plantfusion.runtime.errors import PlantFusionError, listed

# Where timm keeps layers that may come after the feature map.
_HEAD_PARTS = ("pre_logits", "conv_head", "norm_head", "attn_pool", "fc_norm", "head")
_RESIZABLE_TRANSFORMERS = ["vision_transformer", "deit", "eva"]
_AFTER_THE_MAP = re.compile(r"net\.(global_pool|avg_?pool|classifier|fc|head_drop)")
_INNER_TAPS = 4
# In these families, layers whose names start so return no single map. Saved models do without them.
_UNTAPPED = dict.fromkeys(["hrnet", "mvitv2", "pit", "tnt", "twins"], "") | {"selecsls": "features"}


class WeightsUnavailable(PlantFusionError):
    """Pretrained weights that are neither on this machine nor within reach."""


class TimmBackbone(nn.Module):
    mean: Tensor
    std: Tensor

    def __init__(self, name: str, pretrained: bool, size: int, arguments: dict[str, Any]) -> None:
        super().__init__()
        config = _config(name)
        # With its tag, the name keeps its meaning when timm changes its default weights.
        self.name = f"{config.architecture}.{config.tag}" if config.tag else name
        self.fixed_size: tuple[int, int] | None = None
        if any(key.startswith(("pretrained", "checkpoint")) for key in arguments):
            raise PlantFusionError(f"The arguments of expert {name!r} cannot name weights.")
        if is_model_in_modules(name, _RESIZABLE_TRANSFORMERS):
            sizing = {"img_size": size, "dynamic_img_size": True, "dynamic_img_pad": True}
            arguments = sizing | arguments
        elif config.fixed_input_size:
            arguments = {"img_size": size} | arguments
            self.fixed_size = (size, size)
        self.net = _create(self.name, pretrained, arguments)
        self.register_buffer("mean", torch.tensor(config.mean).view(1, -1, 1, 1))
        self.register_buffer("std", torch.tensor(config.std).view(1, -1, 1, 1))
        self.net.to(memory_format=torch.channels_last)
        WideDepthwise.adopt(self.net)
        self._fused = [each for each in self.net.modules() if getattr(each, "fused_attn", False)]
        self.taps = _taps(self.net, name)
        """The inner layers that give the intermediates: each one's name and width, by its index."""
        takes = inspect.signature(self.net.forward_intermediates).parameters if self.taps else {}
        self._tokens = {"return_prefix_tokens": True, "output_fmt": "NLC"}
        self._tokens = self._tokens if "return_prefix_tokens" in takes else {}
        self._chain: list[str] = []  # the stages that are left, once it has been cut

    def forward(self, images: Tensor) -> Tensor:
        if self._chain:
            return self.features(images).map
        return self.as_map(self.net.forward_features(self.normalise(images)), images.shape[2:])

    def features(self, images: Tensor) -> Features:
        if self._chain:
            start = Activations(images, images.shape[2:])
            end = advance(self, self._chain, self.tapped(self._chain), start)
            return Features.of(self.as_map(end.output, end.size), end.intermediates)
        if not self.taps:
            return Features.of(self(images))
        wanted = [*self.taps, -1]  # some networks stop at the last layer that is asked for
        normal = self.normalise(images)
        output, (*inner, _) = self.net.forward_intermediates(normal, indices=wanted, **self._tokens)
        joined = (each if isinstance(each, Tensor) else torch.cat(each[::-1], 1) for each in inner)
        positions = map(by_position, joined, (width for _, width in self.taps.values()))
        return Features.of(self.as_map(output, images.shape[2:]), list(positions))

    def normalise(self, images: Tensor) -> Tensor:
        if self.fixed_size and images.shape[2:] != self.fixed_size:
            images = F.interpolate(images, self.fixed_size, mode="bilinear")
        choose_attention(self._fused, images)
        normal = (images - self.mean) / self.std
        return normal.contiguous(memory_format=memory_format(images.device))

    def as_map(self, output: Tensor, size: Sequence[int]) -> Tensor:
        if output.ndim == 3 and getattr(self.net, "dynamic_img_size", False):
            return token_map(
                output, self.net.patch_embed.dynamic_feat_size(self.fixed_size or size)
            )
        if output.ndim == 3:
            patches = output.shape[1] - getattr(self.net, "num_prefix_tokens", 0)
            return token_map(output, [math.isqrt(patches)] * 2)
        declared_last = getattr(self.net, "output_fmt", "") == "NHWC"
        only_last_fits = output.shape[1] != self.net.num_features == output.shape[3]
        return output.permute(0, 3, 1, 2) if declared_last or only_last_fits else output

    def possible_chains(self) -> Iterator[list[str]]:
        """Yield the lists of stages that may make up `forward`, the finest first."""
        if isinstance(self.net, VisionTransformer):
            first = [
                f"net.{name}" for name in ("patch_embed", "_pos_embed", "patch_drop", "norm_pre")
            ]
            yield ["normalise", *first, *stage_names(self.net.blocks, "net.blocks."), "net.norm"]
        for into_blocks in (True, False):
            names = stage_names(self.net, "net.", into_blocks)
            yield ["normalise", *takewhile(lambda name: not _AFTER_THE_MAP.fullmatch(name), names)]

    def tapped(self, chain: list[str]) -> dict[str, int]:
        """Return the stages whose outputs are the intermediates, and their widths."""
        return {_parts(chain, name)[-1]: width for name, width in self.taps.values()}

    def cut(self, chain: list[str], taps: list[str]) -> list[str]:
        """Tap these layers, drop all that follows the last, and return the stages that remain."""
        widths = {each["module"]: each["num_chs"] for each in self.net.feature_info}
        owners = [[key for key in widths if f"{tap}.".startswith(f"{key}.")] for tap in taps]
        ends = [chain.index(parts[-1]) for tap in taps if (parts := _parts(chain, tap))]
        if not all(owners) or len(ends) < len(taps) or ends != sorted(set(ends)):
            raise PlantFusionError(
                f"The `taps` of {self.name!r} must be among these layers or their blocks, and in "
                f"this order: {listed(widths, 30)}."
            )
        self.taps = {at: (tap, widths[owners[at][0]]) for at, tap in enumerate(taps[:-1])}
        self._chain = chain[: ends[-1] + 1]
        for name in chain[len(self._chain) :]:
            self.set_submodule(name, nn.Identity())
        self._fused = [each for each in self._fused if each in set(self.net.modules())]
        return self._chain

    def drop_unused_head(self, images: Tensor) -> None:
        """Remove weights that never see a gradient: they bloat files and break DDP."""
        parts = {name: part for name, part in self.net.named_children() if name in _HEAD_PARTS}
        for name in parts:
            setattr(self.net, name, _Tripwire(name))
        while parts:
            try:
                self(images)
                break
            except _Used as used:
                setattr(self.net, str(used), parts.pop(str(used)))
        for name in parts:
            setattr(self.net, name, nn.Identity())

    def layers(self) -> list[list[nn.Parameter]]:
        groups = group_parameters(self.net, self.net.group_matcher(), return_values=True)
        return [groups[depth] for depth in sorted(groups)]


class _Used(Exception):
    """Names a layer that turned out to be part of the feature map."""


class _Tripwire(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name

    def forward(self, *_: Any, **__: Any) -> None:
        raise _Used(self.name)


def memory_format(device: torch.device) -> torch.memory_format:
    """Channels-last is the faster, but on Apple GPUs its BatchNorm gradients are wrong."""
    return torch.channels_last if device.type in ("cpu", "cuda") else torch.contiguous_format


def _taps(net: Any, name: str) -> dict[int, tuple[str, int]]:
    """Pick up to four inner stages, evenly spaced."""
    skipped = tuple(_UNTAPPED[each] for each in _UNTAPPED if is_model_in_modules(name, [each]))
    layers = {layer for layer, _ in net.named_modules() if layer and not layer.startswith(skipped)}
    stages = list(net.feature_info)[:-1] if hasattr(net, "forward_intermediates") else []
    taps = [
        (at, (each["module"], each["num_chs"]))
        for at, each in enumerate(stages)
        if each["module"] in layers
    ]
    if len(taps) > _INNER_TAPS:
        steps = range(1, _INNER_TAPS + 1)
        taps = [taps[step * (len(taps) + 1) // (_INNER_TAPS + 1) - 1] for step in steps]
    return dict(taps)


def _parts(chain: list[str], layer: str) -> list[str]:
    """A layer may have been opened into several stages."""
    return [each for each in chain if f"{each}.".startswith(f"net.{layer}.")]


def _config(name: str) -> Any:
    try:
        return get_pretrained_cfg(name, allow_unregistered=False)
    except RuntimeError:
        known = timm.list_pretrained(f"{name.partition('.')[0]}.*")
        raise PlantFusionError(f"Unknown weights {name!r}. timm has: {listed(known)}.") from None


def _create(name: str, pretrained: bool, arguments: dict[str, Any]) -> Any:
    try:
        with (
            errors_only("huggingface_hub"),  # it logs two lines for each of ten retries
            warnings.catch_warnings(),
        ):
            warnings.filterwarnings("ignore", module="timm.layers")  # its own use of torch
            return timm.create_model(name, pretrained=pretrained, num_classes=0, **arguments)
    except TypeError as error:
        raise PlantFusionError(f"Expert {name!r} does not take these arguments: {error}.") from None
    except Exception as error:  # the hub's client and its transports raise many kinds
        if not pretrained:
            raise
        if not _config(name).has_weights:
            raise PlantFusionError(f"timm has no pretrained weights for {name!r}.") from error
        raise WeightsUnavailable(
            f"Could not get the pretrained weights of {name!r} ({type(error).__name__}). "
            "Check the connection to huggingface.co, or copy the Hugging Face cache "
            "from a machine that has them."
        ) from error
