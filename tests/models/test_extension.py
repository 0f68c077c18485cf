"""Users' own heads, losses and subclasses, and the keywords that tools can see."""

import inspect
import json
import sys
from pathlib import Path

import pytest
import torch
from torch import nn

import plantfusion
from plantfusion import PlantFusionError, data
from plantfusion.heads import FusionHead, register_head
from plantfusion.models import CachedMoE, Classifier, SingleExpert, SoftMoE, StackedEnsemble
from plantfusion.recipes.layout import Layout
from plantfusion.recipes.settings import Cached, Dense, Loading, Mixture, Training
from tests.helpers import MapExpert, colour_loader, trainer

TINY = {"name": "small_cnn", "arguments": {"widths": [4]}}
IMAGES = torch.rand(2, 3, 16, 16)


@register_head("side_by_side")
class SideBySide(FusionHead):
    def __init__(self, widths, classes, bias=True):
        super().__init__()
        self.linear = nn.Linear(sum(widths), classes, bias)

    def forward(self, features):
        return self.linear(torch.cat([each.vector for each in features], 1))


class Scaled(SoftMoE):
    def __init__(self, classes, scale=1.0, **settings):
        super().__init__(classes, [TINY], hidden=4, **settings)
        self.scale = scale

    def forward(self, images):
        return self.scale * super().forward(images)


class PassedOn(SoftMoE):
    def __init__(self, *arguments, width=2, **settings):
        super().__init__(*arguments, **settings)
        self.extra = nn.Linear(width, 1)


class Fixed(Classifier):
    def __init__(self):
        super().__init__(3, ["test_resnet"], SideBySide, image_size=32)


@pytest.mark.parametrize(
    "build",
    [
        lambda: Scaled(3, scale=2.5, dropout=0.1),
        lambda: PassedOn(3, [TINY, TINY], width=5),
        Fixed,
        lambda: Classifier(3, [TINY, TINY], "side_by_side", head_arguments={"bias": False}),
        lambda: StackedEnsemble([Scaled(3, 2.0), Fixed()]),
    ],
    ids=["own arguments", "passed on", "no arguments", "named head", "as members"],
)
def test_a_model_comes_back_as_itself(build, request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("timm.models._builder.load_pretrained", lambda *args, **kwargs: None)
        model = build().eval()
    model.save("model")
    request.getfixturevalue("offline")
    loaded = plantfusion.load("model")
    assert type(loaded) is type(model)
    assert torch.equal(loaded(IMAGES), model(IMAGES))


def test_a_model_file_never_causes_an_import(monkeypatch):
    Path("elsewhere.py").write_text("raise SystemExit")
    monkeypatch.syspath_prepend(".")
    Scaled(3).save("model")
    facts = json.loads(Path("model/model.json").read_text()) | {"model": "elsewhere.Scaled"}
    Path("model/model.json").write_text(json.dumps(facts))
    with pytest.raises(PlantFusionError, match=r"Unknown model 'elsewhere\.Scaled'.*--import"):
        plantfusion.load("model")
    assert "elsewhere" not in sys.modules


def test_what_could_not_be_rebuilt_is_not_saved():
    with pytest.raises(PlantFusionError, match="head is not a plain value"):
        Classifier(3, [TINY], SideBySide).save("model")
    assert not Path("model").exists()


def test_a_loss_of_your_own_is_trained_with_and_not_saved():
    blind = nn.CrossEntropyLoss(torch.tensor([1.0, 1.0, 0.0]))
    torch.manual_seed(0)
    model = SoftMoE(3, [MapExpert()], loss=blind, lr=1e-2)
    trainer(max_epochs=3).fit(model, colour_loader())
    assert set(model(colour_loader().dataset.tensors[0]).argmax(1).tolist()) == {0, 1}
    model.save("model")
    assert plantfusion.load("model", [MapExpert()]).classes == model.classes
    with pytest.raises(PlantFusionError, match="in that loss"):
        SoftMoE(3, [TINY], loss=blind, label_smoothing=0.1)


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        (Classifier, [Training]),
        (SoftMoE, [Training, Mixture]),
        (CachedMoE, [Training, Mixture, Cached]),
        (SingleExpert, [Training, Dense]),
        *[(getattr(data, name), [Loading, Layout]) for name in data.__all__],
    ],
)
def test_every_setting_is_a_keyword_with_its_own_default(kind, settings):
    parameters = inspect.signature(kind).parameters
    assert not any(each.kind is each.VAR_KEYWORD for each in parameters.values())
    for name, field in (item for each in settings for item in each.model_fields.items()):
        assert parameters[name].default == (None if Loading in settings else field.default)
        assert (
            f"{name}: {field.description}"
            in (data.LeafDataModule if Loading in settings else kind).__doc__
        )
