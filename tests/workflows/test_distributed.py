import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch
import yaml
from lightning.fabric.plugins.environments.lightning import find_free_network_port

import plantfusion
from plantfusion.callbacks import DDPSync, RoutingMonitor
from plantfusion.experts import Expert
from plantfusion.models import SoftMoE
from plantfusion.training import ranks
from plantfusion.training.results import Result
from tests.helpers import ENSEMBLE, MapExpert, colour_loader, command, trainer

HERE = Path(__file__).parent


@pytest.fixture
def no_gpu(monkeypatch):
    """Two ranks fit on any CPU, but not on one GPU."""
    torch.cuda.is_available()  # so that this process keeps its own
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")


def test_two_torchrun_nodes(leaves, no_gpu):
    line = [sys.executable, "-m", "torch.distributed.run", "--nnodes=2", "--master-addr=127.0.0.1"]
    line += [f"--master-port={find_free_network_port()}", "--local-addr=127.0.0.1"]
    env = os.environ | {"PYTHONPATH": str(HERE.parents[1]), "OMP_NUM_THREADS": "1"}
    env |= {"GLOO_SOCKET_IFNAME": "lo"} if sys.platform == "linux" else {}
    nodes = [
        subprocess.Popen([*line, f"--node-rank={rank}", HERE / "two_ranks.py", leaves], env=env)
        for rank in range(2)
    ]
    try:
        assert [node.wait(200) for node in nodes] == [0, 0]
    finally:
        for node in nodes:
            node.terminate()
    for pair in (("rank-0", "rank-1"), ("stacked-0", "stacked-1"), ("calm", "resumed")):
        assert len({Path(name, "model.safetensors").read_bytes() for name in pair}) == 1, pair
    model = plantfusion.load("rank-0", experts=[MapExpert(), MapExpert(4)])
    [alone] = trainer(callbacks=[RoutingMonitor()]).validate(model, colour_loader(17, seed=1))
    for rank in range(2):
        assert json.loads(Path(f"scores-{rank}.json").read_text()) == pytest.approx(alone, abs=1e-5)
    assert len(plantfusion.load("afs").experts) == 4
    ours, theirs = ({*map(tuple, json.loads(Path(f"share-{n}.json").read_text()))} for n in (0, 1))
    photos = Result.read(Path("tuned")).metrics["data"]["photos"]
    assert ours.isdisjoint(theirs)
    assert len(ours | theirs) == photos["val"] + 2 * photos["train"] <= 2 * len(ours)


def test_the_devices_option_with_an_imported_expert(leaves, no_gpu):
    Path("mine.py").write_text(
        "from torch import nn\nfrom plantfusion.experts import register_expert\n"
        "register_expert('mine')(lambda: nn.Conv2d(3, 4, 3))\n"
    )
    recipe = ENSEMBLE | {"model": "stacking", "experts": ["mine", "small_cnn"], "head_epochs": 1}
    Path("two.yaml").write_text(yaml.safe_dump({"base": recipe.pop("recipe")} | recipe))
    done = command(
        "train",
        leaves,
        *["--out", "run", "--recipe", "two.yaml", "--devices", "2", "--import", "mine.py"],
    )
    assert done.returncode == 0, done.stderr
    assert (done.stderr.count("Epoch 1/2"), done.stdout.count("Report:")) == (2, 1)


def test_only_srun_steps_count_as_a_cluster(monkeypatch):
    for name, value in {"NTASKS": 4, "NNODES": 2, "NTASKS_PER_NODE": 2, "JOB_NAME": "x"}.items():
        monkeypatch.setenv(f"SLURM_{name}", str(value))
    assert ranks.launcher() is None
    monkeypatch.setenv("SLURM_STEP_NUM_TASKS", "4")
    assert ranks.launcher().world_size() == 4


def test_converting_batchnorm_keeps_timms_activations():
    expert = Expert("test_efficientnet", pretrained=False, image_size=32).eval()
    images = torch.randn(2, 3, 32, 32) * 50
    before = expert(images).vector
    DDPSync.convert(expert)
    assert any(isinstance(module, torch.nn.SyncBatchNorm) for module in expert.modules())
    torch.testing.assert_close(expert(images).vector, before, rtol=1e-5, atol=0)


def test_converting_batchnorm_keeps_the_features_of_every_depth():
    expert = Expert("densenet121", pretrained=False, image_size=32).eval()
    assert isinstance(
        expert.backbone.net.get_submodule(expert.backbone.taps[0][0]), torch.nn.BatchNorm2d
    )
    images = torch.rand(2, 3, 32, 32)
    before = expert(images).pooled()
    DDPSync.convert(expert)
    torch.testing.assert_close(expert(images).pooled(), before)


def test_a_collapsed_gate_is_reported():
    model, monitor = SoftMoE(3, [MapExpert(), MapExpert()], image_size=16), RoutingMonitor()
    model.head.router[2].bias.data[1] = 9
    with pytest.warns(UserWarning, match="collapsed: MapExpert 2"):
        trainer(callbacks=[monitor]).validate(model, colour_loader())
    assert (monitor.by_class[:, 1] > 0.99).all()
