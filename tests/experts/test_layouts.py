"""Which way round an expert's map lies, in its shape and in memory."""

import json
from pathlib import Path

import pytest
import torch
from torch import nn

import plantfusion
from plantfusion.evaluation.gradcam import heat_maps
from plantfusion.experts import Expert, register_expert
from plantfusion.models import SingleExpert


@register_expert("patches")
class Patches(nn.Conv2d):
    def __init__(self, width=6, last=True):
        super().__init__(3, width, 4, stride=4)
        self.last = last

    def forward(self, images):
        features = super().forward(images)
        return features.permute(0, 2, 3, 1) if self.last else features


@pytest.mark.parametrize("width", [6, 8])  # 8 is also the map's side
def test_a_channels_last_map_is_turned_round(width):
    images, found = torch.rand(2, 3, 32, 32), []
    for last in (False, True):
        torch.manual_seed(0)
        expert = {"name": "patches", "arguments": {"width": width, "last": last}}
        SingleExpert(2, expert, image_size=32).save(str(last))
        model = plantfusion.load(str(last))
        maps = heat_maps(model, images, torch.tensor([0, 1]))
        found.append((model.expert(images).map, model(images), maps))
    torch.testing.assert_close(*found)


def test_a_model_that_was_trained_on_the_map_as_it_came_still_opens():
    model = SingleExpert(2, Expert("patches", image_size=32, channels_last=False)).eval()
    model.save("old")
    assert (
        "channels_last" not in json.loads(Path("old/model.json").read_text())["arguments"]["expert"]
    )
    images = torch.rand(2, 3, 32, 32)
    assert torch.equal(plantfusion.load("old")(images), model(images))


@pytest.mark.parametrize("name", ["test_efficientnet", "small_cnn"])
def test_only_cpus_and_cuda_get_channels_last_memory(name):
    """The meta device stands in for an Apple GPU, whose BatchNorm gets channels-last wrong."""
    expert, contiguous = Expert(name, pretrained=False, image_size=32).to("meta"), []

    def note(layer, inputs):
        contiguous.extend(each.is_contiguous() for each in (inputs[0], layer.weight))

    for layer in expert.modules():
        if isinstance(layer, nn.Conv2d):
            layer.register_forward_pre_hook(note)
    expert(torch.empty(2, 32, 32, 3, device="meta").permute(0, 3, 1, 2))
    assert set(contiguous) == {True}
