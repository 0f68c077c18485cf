"""Promises about how the package is built."""

from graphlib import TopologicalSorter

import grimp
import torch

import plantfusion
from tests.helpers import PROBE


def test_there_is_no_import_cycle_even_for_types():
    graph = grimp.build_graph("plantfusion", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # it raises on a cycle
    assert order.index("plantfusion.heads.head") < order.index("plantfusion.models.classifier")


def test_a_library_call_sets_no_hook_and_leaves_the_allocator_alone(afs_run, leaves, monkeypatch):
    used = []
    monkeypatch.setattr("platform.libc_ver", lambda: used.append("allocator") or ("", ""))
    monkeypatch.setattr(torch.nn.Module, "register_forward_hook", lambda *_: used.append("hook"))
    experts = {"experts": ["test_resnet", "test_vit"], "pretrained": False}
    for run in (afs_run, plantfusion.train(leaves, "run", **PROBE | experts)):
        plantfusion.explain(run, leaves / "rust" / "rust_0.jpg")
    assert used == []
