"""A model that has diverged, or whose weights are not its own, never answers."""

import json
import shutil
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file, save_file

import plantfusion
from plantfusion import PlantFusionError
from plantfusion.cli import main
from tests.helpers import TINY


def blown_up(weights):
    """Each weight is still a number, but no answer is."""
    return {name: each * 1e20 if each.ndim > 1 else each for name, each in weights.items()}


def rewritten(run, change, checksum=True):
    folder = Path(shutil.copytree(run, "copy"))
    save_file(change(load_file(folder / "model.safetensors")), folder / "model.safetensors")
    if not checksum:
        facts = json.loads((folder / "model.json").read_text()) | {"format_version": 1}
        facts.pop("weights_sha256", None)
        (folder / "model.json").write_text(json.dumps(facts))
    return folder


def test_a_run_that_diverges_in_its_last_step_saves_nothing(leaves):
    brief = {"epochs": 1, "refine_epochs": 0, "min_epoch_photos": 0, "batch_size": 64, "lr": 1e12}
    with pytest.raises(PlantFusionError, match="too high a rate"):
        plantfusion.train(leaves, "run", **TINY | brief)
    assert not [*Path("run").glob("model.*"), *Path("run").rglob("*.ckpt")]


def test_a_diverged_model_is_not_saved_exported_or_believed(run, leaves):
    model = plantfusion.load(run)
    model.load_state_dict(blown_up(model.state_dict()))
    for use in (
        lambda: model.save("saved"),
        lambda: plantfusion.export(model, "model.onnx"),
        lambda: model.predict(leaves / "rust"),
    ):
        with pytest.raises(PlantFusionError, match="diverged"):
            use()
    assert not list(Path().iterdir())


def test_a_diverged_model_of_format_1_is_not_loaded(run, leaves, capsys):
    assert main(["predict", str(rewritten(run, blown_up, checksum=False)), str(leaves)]) == 1
    assert "diverged" in capsys.readouterr().err


@pytest.mark.parametrize(
    "change", [torch.zeros_like, lambda each: each + 1], ids=["zeroed", "other"]
)
def test_weights_that_are_not_the_models_own_are_refused(run, change):
    def half(weights):
        return weights | {name: change(weights[name]) for name in list(weights)[::2]}

    with pytest.raises(PlantFusionError, match="checksum"):
        plantfusion.load(rewritten(run, half))


def test_a_model_with_no_checksum_still_opens(run):
    loaded = plantfusion.load(rewritten(run, dict, checksum=False))
    torch.testing.assert_close(loaded.state_dict(), plantfusion.load(run).state_dict())
