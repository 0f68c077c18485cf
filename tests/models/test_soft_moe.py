import pytest
import torch
from torch import nn
from torch.nn import functional as F

from plantfusion.models import SingleExpert, SoftMoE
from tests.helpers import MapExpert, VectorExpert


def count(model):
    return sum(parameter.numel() for parameter in model.parameters())


@pytest.fixture(scope="module")
def paper():
    torch.manual_seed(0)
    return SoftMoE(classes=7, pretrained=False)


def test_the_papers_parameter_count(paper):
    assert count(paper) == 40_193_920


def test_the_papers_equations(paper):
    images = torch.rand(2, 3, 224, 224) * torch.tensor([1, 0.3]).view(2, 1, 1, 1)
    mean, std = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]]).view(2, 3, 1, 1)
    weights = dict(paper.head.named_parameters())

    def pair(name):
        return weights[f"{name}.weight"], weights[f"{name}.bias"]

    paper.eval()
    maps = [expert.backbone.net.forward_features((images - mean) / std) for expert in paper.experts]
    maps[2] = maps[2].permute(0, 3, 1, 2)  # Swin is channels-last
    aligned = []
    for index, feature_map in enumerate(maps):
        kernel, bias = pair(f"projections.{index}.linear")
        projected = F.conv2d(feature_map, kernel[:, :, None, None], bias)
        centred = projected - projected.mean(1, keepdim=True)
        gain, shift = (each.view(512, 1, 1) for each in pair(f"projections.{index}.norm"))
        aligned.append(
            centred / (centred.square().mean(1, keepdim=True) + 1e-5).sqrt() * gain + shift
        )
    descriptor = sum(each.mean((2, 3)) for each in aligned)
    gate = F.linear(F.linear(descriptor, *pair("router.0")).relu(), *pair("router.2")).softmax(1)
    fused = sum(gate[:, index].view(2, 1, 1, 1) * each for index, each in enumerate(aligned))
    assert fused.shape == (2, 512, 7, 7)
    expected = F.linear(fused.mean((2, 3)), *pair("classifier.1"))

    logits, routed = paper.route(images)
    torch.testing.assert_close(logits, expected, atol=1e-4, rtol=1e-4)
    torch.testing.assert_close(routed, gate, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize(("name", "millions"), [("mobilenetv2_100", 2.23), ("resnet50", 23.52)])
def test_single_experts_match_the_papers_table(name, millions):
    assert round(count(SingleExpert(7, name, pretrained=False)) / 1e6, 2) == millions


@pytest.mark.parametrize("experts", [1, 2, 5])
def test_any_number_of_experts(experts):
    model = SoftMoE(3, [[MapExpert, VectorExpert][index % 2]() for index in range(experts)])
    logits, weights = model.route(torch.rand(4, 3, 20, 30))
    assert (logits.shape, weights.shape) == ((4, 3), (4, experts))
    torch.testing.assert_close(weights.sum(1), torch.ones(4))


@pytest.mark.parametrize("hidden", [384, 256, 128])
def test_the_hidden_layer_ablation(hidden):
    head = SoftMoE(7, [MapExpert()], hidden=hidden, dropout=0.5).head.classifier
    assert count(head) == 513 * hidden + (hidden + 1) * 7
    assert [layer.p for layer in head if isinstance(layer, nn.Dropout)] == [0.5, 0.3]


def test_the_batch_norm_ablation_is_over_photos_and_positions():
    projection = SoftMoE(7, [MapExpert()], norm="batch").head.projections[0]
    feature_map = torch.randn(4, 6, 3, 3)
    projected = projection.linear(feature_map.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)
    expected = nn.BatchNorm2d(512)(projected).flatten(2).transpose(1, 2)
    torch.testing.assert_close(projection(feature_map), expected, atol=1e-4, rtol=1e-4)


def test_the_expert_loss_is_the_mean_of_each_experts_own():
    model = SoftMoE(3, [MapExpert(), VectorExpert()], expert_loss=0.5).eval()
    images, labels = torch.rand(5, 3, 16, 16), torch.tensor([0, 1, 2, 2, 1])
    pairs = zip(model.head.projections, model.experts(images), strict=True)
    vectors = [project(features.map).mean(1) for project, features in pairs]
    own = [F.cross_entropy(model.head.classifier(each), labels) for each in vectors]
    expected = F.cross_entropy(model(images), labels) + 0.5 * sum(own) / 2
    torch.testing.assert_close(model.training_loss(images, labels), expected)
