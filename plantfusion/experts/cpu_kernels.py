"""Faster routes on a CPU for three operations. Each gives the same values as PyTorch's own."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.overrides import TorchFunctionMode


class WideDepthwise(nn.Conv2d):
    """A depthwise convolution wider than 3×3, whose weight gradient PyTorch finds slowly."""

    @classmethod
    def adopt(cls, net: nn.Module) -> None:
        for module in net.modules():
            if type(module) is nn.Conv2d and _is_wide_depthwise(module):
                module.__class__ = cls

    def forward(self, images: Tensor) -> Tensor:
        if not (images.is_cpu and torch.is_grad_enabled() and self.weight.requires_grad):
            return super().forward(images)
        dtype = torch.get_autocast_dtype("cpu") if torch.is_autocast_enabled("cpu") else None
        bias = None if self.bias is None else self.bias.to(dtype)
        return _Depthwise.apply(images.to(dtype), self.weight.to(dtype), bias)


def _is_wide_depthwise(layer: nn.Conv2d) -> bool:
    side = layer.kernel_size[0]
    return (
        layer.groups == layer.in_channels == layer.out_channels
        and (side > 3 and side % 2 == 1 and layer.kernel_size == (side, side))
        and layer.stride == layer.dilation == (1, 1)
        and (layer.padding, layer.padding_mode) == ((side // 2, side // 2), "zeros")
    )


class _Depthwise(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, images: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        ctx.save_for_backward(images, weight)
        return F.conv2d(images, weight, bias, padding=weight.shape[2] // 2, groups=len(weight))

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor, Tensor | None]:
        images, weight = ctx.saved_tensors
        count, channels, height, width = images.shape
        padding = weight.shape[2] // 2
        to_images = to_bias = None
        if ctx.needs_input_grad[0]:
            to_images = F.conv2d(gradient, weight.flip(2, 3), padding=padding, groups=channels)
        if ctx.needs_input_grad[2]:
            to_bias = gradient.sum((0, 2, 3))
        # Sliding each plane's gradient over its input is itself a depthwise convolution.
        planes = images.permute(2, 3, 0, 1).reshape(1, height, width, -1).permute(0, 3, 1, 2)
        kernels = gradient.reshape(-1, 1, height, width)
        each = F.conv2d(planes, kernels, padding=padding, groups=count * channels)
        return to_images, each.reshape(count, *weight.shape).sum(0), to_bias


def choose_attention(layers: list[nn.Module], images: Tensor) -> None:
    """Fused attention is the faster, but for its 16-bit backward pass on a CPU."""
    slow = images.is_cpu and torch.is_grad_enabled() and torch.is_autocast_enabled("cpu")
    for layer in layers:
        layer.fused_attn = not slow  # type: ignore[assignment]


class OneDnnLinear(TorchFunctionMode):
    """Run fp32 linear layers through oneDNN, for inference. MKL skips AMD's widest vectors."""

    def __torch_function__(
        self, function: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if function is F.linear and not kwargs and _suits_onednn(args[0]):
            rows = args[0].reshape(-1, args[0].shape[-1])
            return F.linear(rows.to_mkldnn(), *args[1:]).to_dense().unflatten(0, args[0].shape[:-1])
        return function(*args, **kwargs or {})


def _suits_onednn(rows: Tensor) -> bool:
    plain = rows.is_cpu and rows.dtype == torch.float32 and not torch.is_autocast_enabled("cpu")
    wide = torch.backends.cpu.get_cpu_capability() == "AVX512"
    return plain and wide and rows.ndim > 2 and torch.backends.mkldnn.is_available()
