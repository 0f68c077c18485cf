import json

import pytest
import torch

from plantfusion.callbacks import EfficiencyProfiler
from plantfusion.cli import main
from plantfusion.evaluation.cost import profile_model
from plantfusion.models import SoftMoE
from tests.helpers import MapExpert, colour_loader, trainer


def test_the_papers_counts(monkeypatch):
    monkeypatch.setattr("plantfusion.evaluation.cost.BATCH_SIZE", 1)
    found = profile_model(SoftMoE(7, pretrained=False), runs=1)
    assert found["total"]["parameters"] == 40_193_920
    assert found["total"]["gflops"] == pytest.approx(15.57, rel=0.02)
    b0, densenet, swin = found["experts"].values()
    assert swin["gflops"] == pytest.approx(8.98, rel=0.02)
    millions = [each["parameters"] / 1e6 for each in (b0, densenet, swin)]
    assert millions == pytest.approx([4.02, 6.96, 27.52], abs=0.015)  # the paper's have a head
    assert [b0["gflops_thop"], densenet["gflops_thop"]] == pytest.approx([0.83, 5.79], rel=0.08)


def test_profiling_changes_neither_the_model_nor_the_random_state():
    outcomes, profiler = [], EfficiencyProfiler(runs=2)
    for callbacks in ([], [profiler]):
        torch.manual_seed(0)
        model = SoftMoE(3, [MapExpert(), MapExpert(4)], image_size=16)
        trainer(max_epochs=1, callbacks=callbacks).fit(model, colour_loader())
        modes = torch.tensor([module.training for module in model.modules()])
        outcomes.append((model.state_dict(), torch.get_rng_state(), modes))
    torch.testing.assert_close(*outcomes, rtol=0, atol=0)
    expert = profiler.results["experts"]["MapExpert 1"]
    assert expert["gflops"] == expert["gflops_thop"] == pytest.approx(2 * 27 * 6 * 49 / 1e9)
    assert expert["peak_memory_mb"] >= expert["size_mb"] + 2 * 6 * 49 * 4 / 1e6 - 1e-9
    assert 0 < profiler.results["training"]["data_wait_share"] < 1


def test_the_command(afs_run, capsys):
    assert main(["profile", str(afs_run.folder), "--json", "--runs", "2"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["total"]["size_mb"] == (afs_run.folder / "model.safetensors").stat().st_size / 1e6
    assert found["training"]["seconds"] > 0
    assert main(["profile", str(afs_run.folder), "--runs", "2"]) == 0
    assert "GFLOPs by thop" in capsys.readouterr().out
