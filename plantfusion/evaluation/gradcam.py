"""Grad-CAM for each expert of a model, and for the model as a whole."""

from collections.abc import Sequence
from contextlib import ExitStack

import torch
from captum.attr import LayerGradientXActivation
from torch import Tensor, nn
from torch.nn import functional as F

from plantfusion.experts.expert import Expert, evaluating


def heat_maps(
    model: nn.Module, groups: Sequence[Sequence[Expert]], images: Tensor, targets: Tensor
) -> Tensor:
    """Return N×(1 + groups)×H×W maps in [0, 1]: the fused model's, and then each group's.

    The gradients pass through the fusion, so the experts' maps add up to the model's.
    """
    experts = [expert for group in groups for expert in group]
    evidence = dict(zip(experts, _evidence(model, experts, images, targets), strict=True))
    each = torch.cat([sum(evidence[expert] for expert in group) for group in groups], 1)  # type: ignore[misc]
    maps = torch.cat([each.sum(1, keepdim=True), each], 1).relu()
    return maps / maps.amax((2, 3), keepdim=True).clamp(min=1e-30)


def _evidence(
    model: nn.Module, experts: list[Expert], images: Tensor, targets: Tensor
) -> list[Tensor]:
    """`LayerGradCam` would run the whole model again for each expert. This runs it once."""
    layers = [expert.backbone for expert in experts]
    maps: dict[nn.Module, Tensor] = {}

    def margins(images: Tensor) -> Tensor:
        logits = model(images)
        return logits - logits.mean(1, keepdim=True)

    def keep(layer: nn.Module, _inputs: object, output: Tensor) -> Tensor:
        maps[layer] = output.detach()
        # A user's expert may run under `no_grad`.
        return output if output.requires_grad else output.clone().requires_grad_()

    with ExitStack() as hooks, evaluating(model), torch.inference_mode(False):
        for layer in layers:
            hooks.enter_context(layer.register_forward_hook(keep))
        method = LayerGradientXActivation(margins, layers, multiply_by_inputs=False)
        gradients = method.attribute(
            images.clone().requires_grad_(),
            targets.clone(),
            grad_kwargs={"materialize_grads": True},
        )
    return [
        _spread(expert, maps[expert.backbone], gradient.detach(), images)
        for expert, gradient in zip(experts, gradients, strict=True)
    ]


def _spread(expert: Expert, features: Tensor, gradient: Tensor, images: Tensor) -> Tensor:
    if features.ndim == 2:  # a vector says nothing about where
        return torch.zeros_like(images[:, :1])
    features, gradient = expert.as_map(features), expert.as_map(gradient)
    # Summing the gradient, where Grad-CAM averages it, puts maps of any size on one scale.
    weighed = (gradient.sum((2, 3), keepdim=True) * features).sum(1, keepdim=True)
    return F.interpolate(weighed, images.shape[2:], mode="bilinear")
