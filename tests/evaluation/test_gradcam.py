import pytest
import torch
from captum.attr import LayerGradCam
from PIL import Image
from torch.nn import functional as F
from torch.utils.data import DataLoader, TensorDataset
from torchvision.transforms.functional import to_tensor

import plantfusion
from plantfusion.evaluation.gradcam import heat_maps
from plantfusion.models import KernelProbe, SoftMoE
from tests.helpers import MapExpert, VectorExpert, trainer


def planted(count, side=96, blue=False):
    """Noise. Class 1 has a red patch in one corner, and with `blue` class 0 has a blue one."""
    images, labels = torch.rand(count, 3, side, side) / 4 + 0.3, torch.arange(count) % 2
    corners, third = torch.randint(4, (count,)), side // 3
    for image, label, corner in zip(images, labels, corners, strict=True):
        top, left = 2 * third * (corner // 2), 2 * third * (corner % 2)
        image[0, top : top + third, left : left + third] += 0.45 * label
        image[2, top : top + third, left : left + third] += 0.45 * blue * (1 - label)
    return images, labels, corners


def test_maps_land_on_a_planted_patch():
    torch.manual_seed(0)
    experts = ["test_resnet", {"name": "small_cnn", "arguments": {"widths": [8, 8]}}]
    model = SoftMoE(
        2, experts, pretrained=False, image_size=96, lr=1e-3, router_lr=1e-6, expert_loss=1
    )
    trainer(max_epochs=5).fit(model, DataLoader(TensorDataset(*planted(96, blue=True)[:2]), 8))
    images, labels, corners = planted(12, blue=True)
    maps = heat_maps(model, images, labels)
    found = F.adaptive_avg_pool2d(maps, 2).flatten(2).argmax(2) == corners[:, None]
    assert found.float().mean(0).min() >= 0.9


def test_a_pretrained_transformers_map_lands_on_a_patch_on_real_leaves(real):
    torch.manual_seed(0)
    paths = sorted(real.glob("beans/train/healthy/*"))[:88]
    leaves = torch.stack([to_tensor(Image.open(path).resize((96, 96))) for path in paths])
    noise, labels, corners = planted(88)
    images = torch.where(noise[:, :1] > 0.6, noise, leaves)
    expert = {"name": "vit_small_patch14_reg4_dinov2.lvd142m", "frozen": 0.6}
    model = SoftMoE(2, [expert], image_size=96, head_lr=1e-3, schedule="cosine")
    trainer(max_epochs=2).fit(model, DataLoader(TensorDataset(images[:64], labels[:64]), 8))
    maps = heat_maps(model, images[65::2], labels[65::2])
    assert (F.adaptive_avg_pool2d(maps[:, 0], 2).flatten(1).argmax(1) == corners[65::2]).sum() >= 11


def test_maps_are_captums():
    torch.manual_seed(0)
    model = SoftMoE(3, [MapExpert(), VectorExpert()], image_size=16).eval()
    images, targets = torch.rand(1, 3, 16, 16), torch.tensor([1])

    def margins(images):
        logits = model(images)
        return logits - logits.mean()

    centred = LayerGradCam(margins, model.experts[0].backbone)
    expected = F.interpolate(centred.attribute(images, targets), 16, mode="bilinear").relu()
    maps = heat_maps(model, images, targets)
    torch.testing.assert_close(maps[:, 1:2], expected / expected.max(), atol=1e-4, rtol=0)
    assert not maps[:, 2].any()


def test_an_expert_without_gradients_has_a_map():
    class Fixed(MapExpert):
        forward = torch.no_grad()(MapExpert.forward)

    torch.manual_seed(0)
    model = SoftMoE(2, [Fixed()], image_size=16)
    twice = torch.rand(1, 3, 16, 16).repeat(2, 1, 1, 1)
    assert heat_maps(model, twice, torch.arange(2)).max() == 1


def test_a_frozen_model_has_maps_too():
    torch.manual_seed(0)
    model = KernelProbe(2, [MapExpert(16)], image_size=96)
    trainer().fit(model, DataLoader(TensorDataset(*planted(32)[:2]), 8))
    images, labels, corners = (part[1::2] for part in planted(24))
    maps = heat_maps(model, images, labels)
    assert (F.adaptive_avg_pool2d(maps[:, 0], 2).flatten(1).argmax(1) == corners).sum() >= 11


@pytest.mark.parametrize("name", ["run", "afs_run"])
def test_explain_never_overwrites_a_figure(name, request, leaves):
    photo = next(leaves.glob("rust/*"))
    first, second, bad = plantfusion.explain(
        request.getfixturevalue(name), [photo, photo, __file__]
    )
    assert list(first.maps) == ["fused", "small_cnn 1", "small_cnn 2"]
    assert first.figure != second.figure
    assert Image.open(first.figure).size == Image.open(second.figure).size
    assert bad.figure is None
