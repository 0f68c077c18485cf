"""A timm model behind the experts' contract: [0, 1] RGB in, an NCHW map out."""

import math
import warnings
from contextlib import ExitStack
from typing import Any

import timm
import torch
from timm.models import get_pretrained_cfg, group_parameters, is_model_in_modules
from torch import Tensor, nn
from torch.nn import functional as F

from plantfusion.experts.cpu_kernels import WideDepthwise, choose_attention
from plantfusion.runtime.console import errors_only
from plantfusion.runtime.errors import PlantFusionError, listed

# Where timm keeps layers that may come after the feature map.
_HEAD_PARTS = ("pre_logits", "conv_head", "norm_head", "attn_pool", "fc_norm", "head")
_INNER_TAPS = 4
_RESIZABLE_TRANSFORMERS = ["vision_transformer", "deit", "eva"]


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
        self._taps: list[tuple[str, int]] = []
        WideDepthwise.adopt(self.net)
        self._fused = [each for each in self.net.modules() if getattr(each, "fused_attn", False)]

    def forward(self, images: Tensor) -> Tensor:
        if self.fixed_size and images.shape[2:] != self.fixed_size:
            images = F.interpolate(images, self.fixed_size, mode="bilinear")
        images = ((images - self.mean) / self.std).contiguous(
            memory_format=memory_format(images.device)
        )
        choose_attention(self._fused, images)
        features = self.net.forward_features(images)
        if features.ndim == 3:
            features = self._token_grid(features, images)
        elif self._is_channels_first(features):
            return features
        return features.permute(0, 3, 1, 2)

    def _is_channels_first(self, features: Tensor) -> bool:
        declared_last = getattr(self.net, "output_fmt", "") == "NHWC"
        only_last_fits = features.shape[1] != self.net.num_features == features.shape[3]
        return not (declared_last or only_last_fits)

    def _token_grid(self, tokens: Tensor, images: Tensor) -> Tensor:
        """Drop class and register tokens, and lay the patches out as NHWC."""
        if getattr(self.net, "dynamic_img_size", False):
            rows, columns = self.net.patch_embed.dynamic_feat_size(images.shape[2:])
        else:
            patches = tokens.shape[1] - getattr(self.net, "num_prefix_tokens", 0)
            rows = columns = math.isqrt(patches)
        return tokens[:, -rows * columns :].unflatten(1, (rows, columns))

    def drop_unused_head(self, images: Tensor) -> None:
        """Remove weights that never see a gradient: they bloat files and break DDP."""
        parts = {name: part for name, part in self.net.named_children() if name in _HEAD_PARTS}
        used: set[nn.Module] = set()
        hooks = [
            part.register_forward_hook(lambda module, *_: used.add(module))
            for part in parts.values()
        ]
        self(images)
        for hook, (name, part) in zip(hooks, parts.items(), strict=True):
            hook.remove()
            if part not in used:
                setattr(self.net, name, nn.Identity())

    @property
    def taps(self) -> list[tuple[nn.Module, int]]:
        # Looked up by name, because `DDPSync` replaces BatchNorm layers.
        return [(self.net.get_submodule(name), width) for name, width in self._taps]

    def find_taps(self, images: Tensor) -> None:
        """Pick up to four inner stages, evenly spaced, that give one map of their width."""
        layers = dict(self.net.named_modules())
        stages = list(getattr(self.net, "feature_info", []))[:-1]
        widths = {each["module"]: each["num_chs"] for each in stages if each["module"] in layers}
        outputs: dict[nn.Module, list[Any]] = {layers[name]: [] for name in widths}
        with ExitStack() as hooks:
            for layer in outputs:
                note = layer.register_forward_hook(lambda *call: outputs[call[0]].append(call[2]))
                hooks.enter_context(note)
            self(images)
        taps = [tap for tap in widths.items() if _is_map(outputs[layers[tap[0]]], tap[1])]
        if len(taps) > _INNER_TAPS:
            steps = range(1, _INNER_TAPS + 1)
            taps = [taps[step * (len(taps) + 1) // (_INNER_TAPS + 1) - 1] for step in steps]
        self._taps = taps

    def layers(self) -> list[list[nn.Parameter]]:
        groups = group_parameters(self.net, self.net.group_matcher(), return_values=True)
        return [groups[depth] for depth in sorted(groups)]


def memory_format(device: torch.device) -> torch.memory_format:
    """Channels-last is the faster, but on Apple GPUs its BatchNorm gradients are wrong."""
    return torch.channels_last if device.type in ("cpu", "cuda") else torch.contiguous_format


def _is_map(outputs: list[Any], width: int) -> bool:
    if len(outputs) != 1 or not isinstance(outputs[0], Tensor):
        return False
    shape = outputs[0].shape
    return shape[-1] == width or (len(shape) == 4 and shape[1] == width)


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
