"""The choice of device, precision and workers, on a table of real machines."""

import multiprocessing
import sys
from types import SimpleNamespace

import pytest
import torch

from plantfusion import PlantFusionError
from plantfusion.data import LeafDataModule
from plantfusion.data.datamodule import default_workers
from plantfusion.models.hardware import Card, Hardware, fast_precision, pick_accelerator

CUDA_13 = ("sm_75", "sm_80", "sm_86", "sm_90", "sm_100", "sm_120", "compute_120")
CUDA_12 = ("sm_50", "sm_60", "sm_70", "sm_75", "sm_80", "sm_86", "sm_90")


@pytest.mark.parametrize(
    ("name", "capability", "build", "accelerator", "precision"),
    [
        ("Tesla P100-PCIE-16GB", (6, 0), CUDA_13, "cpu", "32-true"),
        ("Tesla P100-PCIE-16GB", (6, 0), CUDA_12, "cuda", "32-true"),
        ("NVIDIA GeForce GTX 1080", (6, 1), CUDA_12, "cuda", "32-true"),
        ("Tesla V100-SXM2-16GB", (7, 0), CUDA_13, "cpu", "32-true"),
        ("Tesla V100-SXM2-16GB", (7, 0), CUDA_12, "cuda", "16-mixed"),
        ("Tesla T4", (7, 5), CUDA_13, "cuda", "16-mixed"),
        ("NVIDIA GeForce RTX 2060", (7, 5), CUDA_13, "cuda", "16-mixed"),
        ("NVIDIA GeForce GTX 1650", (7, 5), CUDA_13, "cuda", "32-true"),
        ("NVIDIA GeForce GTX 1660 Ti", (7, 5), CUDA_13, "cuda", "32-true"),
        ("NVIDIA T1200 Laptop GPU", (7, 5), CUDA_13, "cuda", "32-true"),
        ("NVIDIA GeForce RTX 4090", (8, 9), CUDA_13, "cuda", "bf16-mixed"),
        ("NVIDIA H100 80GB HBM3", (9, 0), CUDA_13, "cuda", "bf16-mixed"),
        ("NVIDIA GeForce RTX 5090", (12, 0), CUDA_12, "cpu", "32-true"),
        ("NVIDIA GeForce RTX 5090", (12, 0), (*CUDA_12, "compute_90"), "cuda", "bf16-mixed"),
        ("AMD Instinct MI250X", (9, 0), ("gfx90a", "gfx942"), "cuda", "bf16-mixed"),
    ],
)
def test_cards(name, capability, build, accelerator, precision):
    machine = Hardware(Card(name, capability, build))
    assert (machine.accelerator(), machine.precision()) == (accelerator, precision)


def test_machines_with_no_card():
    assert (Hardware(mps=True).accelerator(), Hardware(mps=True).precision()) == ("mps", "32-true")
    assert Hardware(cpu_bf16=True).precision() == "bf16-mixed"
    with pytest.raises(PlantFusionError, match="no 'cuda' accelerator"):
        Hardware().accelerator("cuda")


def test_a_card_with_no_kernels_is_named(monkeypatch, capsys):
    facts = {"is_available": True, "get_device_name": "Tesla P100", "get_arch_list": CUDA_13}
    for name, fact in (facts | {"get_device_capability": (6, 0)}).items():
        monkeypatch.setattr(torch.cuda, name, lambda fact=fact: fact)
    assert (pick_accelerator(), fast_precision()) == ("cpu", fast_precision("cpu"))
    assert "no kernels for the Tesla P100 (compute capability 6.0)" in capsys.readouterr().err
    with pytest.raises(PlantFusionError, match="no kernels"):
        pick_accelerator("cuda")


@pytest.mark.parametrize(
    ("cuda", "platform", "cores", "ranks", "workers"),
    [
        (True, "linux", 32, 1, 8),
        (True, "linux", 4, 2, 2),
        (True, "linux", 2, 4, 1),
        (True, "win32", 8, 1, 0),
        (False, "linux", 8, 1, 0),
    ],
)
def test_workers(cuda, platform, cores, ranks, workers):
    assert default_workers(cuda, platform, cores, ranks) == workers


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks its workers")
@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_a_gpu_gets_workers_however_processes_start(leaves, method, request):
    before = multiprocessing.get_start_method()
    request.addfinalizer(lambda: multiprocessing.set_start_method(before, force=True))
    multiprocessing.set_start_method(method, force=True)
    data = LeafDataModule(leaves, image_size=32, find_duplicates=False)
    data.setup()
    strategy = SimpleNamespace(root_device=torch.device("cuda"))
    data.trainer = SimpleNamespace(strategy=strategy, num_devices=2)
    loader = data.val_dataloader()
    assert loader.num_workers > 0
    assert loader.multiprocessing_context.get_start_method() == "fork"
