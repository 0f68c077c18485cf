import copy

import pytest
import torch
from torch import nn

from plantfusion.experts import Expert
from plantfusion.experts.cpu_kernels import WideDepthwise
from plantfusion.experts.modes import inferring


@pytest.mark.parametrize("bf16", [False, True])
@pytest.mark.parametrize(("side", "shape", "bias"), [(7, (9, 12), True), (5, (2, 2), False)])
def test_depthwise_gradients_are_pytorchs(side, shape, bias, bf16):
    torch.manual_seed(0)
    plain = nn.Conv2d(6, 6, side, padding=side // 2, groups=6, bias=bias)
    fast = copy.deepcopy(plain)
    WideDepthwise.adopt(fast)
    assert isinstance(fast, WideDepthwise)
    images, outcomes = torch.randn(3, 6, *shape, requires_grad=True), []
    for layer in (plain, fast):
        with torch.autocast("cpu", enabled=bf16 and layer is fast):
            loss = layer(images).float().square().mean()
        outcomes.append(torch.autograd.grad(loss, [images, *layer.parameters()]))
    for expected, found in zip(*outcomes, strict=True):
        assert (found - expected).norm() < expected.norm() * (0.02 if bf16 else 1e-5)


@pytest.mark.parametrize(
    ("name", "width"),
    [
        ("test_vit", None),
        ("convnext_atto", 2 * (40 + 80 + 160 + 320)),
        ("swin_tiny_patch4_window7_224", 2880),
    ],
)
def test_inference_gives_the_same_features_from_every_depth(name, width):
    expert, images = Expert(name, pretrained=False, image_size=64).eval(), torch.rand(2, 3, 64, 64)
    with inferring(expert):
        found = expert(images).pooled()
    torch.testing.assert_close(found, expert(images).pooled(), atol=1e-4, rtol=1e-4)
    assert found.shape == (2, width or 10 * expert.width)
