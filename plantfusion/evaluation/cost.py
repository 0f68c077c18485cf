"""What a network costs: parameters, arithmetic, time and memory."""

import copy
import time
import warnings
import weakref
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils.flop_counter import FlopCounterMode

from plantfusion.experts.cpu_kernels import WideDepthwise
from plantfusion.experts.expert_list import ExpertList
from plantfusion.experts.modes import inferring
from plantfusion.runtime.predictor import BATCH_SIZE

WARM_UP = 10
RUNS = 50


def profile_model(model: Any, runs: int = RUNS) -> dict[str, Any]:
    """Return a model's cost: in total, for each of its groups of experts, and for its head."""
    groups = zip(model.expert_names, model.expert_groups, strict=True)
    head = model.head.state_dict().values()
    return {
        "device": model.device.type,
        "input_size": list(model.input_size),
        "total": measure(model, model.input_size, runs),
        "experts": {
            name: measure(ExpertList(each), model.input_size, runs) for name, each in groups
        },
        "head": {
            "parameters": sum(each.numel() for each in head),
            "size_mb": sum(each.nbytes for each in head) / 1e6,
        },
    }


def measure(net: nn.Module, size: tuple[int, int], runs: int = RUNS) -> dict[str, Any]:
    """Profile fp32 inference on the device that `net` is on. It works on a copy."""
    device = next(iter(net.state_dict().values()), torch.empty(0)).device
    with torch.random.fork_rng(devices=[]):
        net = copy.deepcopy(net).eval()
        images = torch.rand(BATCH_SIZE, 3, *size).to(device)
    one = seconds(net, images[:1], runs) * 1000
    weights = sum(tensor.nbytes for tensor in net.state_dict().values())
    return {
        "parameters": sum(each.numel() for each in net.parameters()),
        "trainable_parameters": sum(p.numel() for p in net.parameters() if p.requires_grad),
        "gflops": _complete_count(net, images[:1]) / 1e9,
        "latency_ms": float(np.median(one)),
        "latency_p95_ms": float(np.percentile(one, 95)),
        "photos_a_second": BATCH_SIZE / float(np.median(seconds(net, images, max(runs // 15, 1)))),
        "peak_memory_mb": (weights + _working_memory(net, images[:1])) / 1e6,
        "size_mb": weights / 1e6,
        "gflops_thop": _thop_count(net, images[:1]) / 1e9,  # last, as thop leaves things behind
    }


def seconds(net: nn.Module, images: Tensor, runs: int) -> np.ndarray:
    times = []
    with inferring(net):
        for _ in range(max(runs * WARM_UP // RUNS, 1) + runs):
            started = time.perf_counter()
            net(images)
            if not images.is_cpu:
                torch.accelerator.synchronize()
            times.append(time.perf_counter() - started)
    return np.array(times[-runs:])


def _complete_count(net: nn.Module, images: Tensor) -> int:
    # The counter cannot see inside the CPU's fused attention.
    with torch.no_grad(), sdpa_kernel(SDPBackend.MATH), FlopCounterMode(display=False) as counter:
        net(images)
    return counter.get_total_flops()


def _thop_count(net: nn.Module, images: Tensor) -> float:
    """Twice thop's multiply-adds, as papers report them."""
    with warnings.catch_warnings(action="ignore"):
        import thop

        known = {WideDepthwise: thop.vision.basic_hooks.count_convNd}
        return 2 * thop.profile(net, (images,), known, verbose=False)[0]


def _working_memory(net: nn.Module, images: Tensor) -> int:
    """Return the most bytes of tensors alive at once, besides the weights."""
    tracker = _LiveBytes()
    with torch.no_grad(), tracker:
        net(images)
    return tracker.peak


class _LiveBytes(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()
        self.live: weakref.WeakSet[torch.UntypedStorage] = weakref.WeakSet()
        self.peak = 0

    def __torch_dispatch__(
        self, function: Any, types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        output = function(*args, **kwargs or {})
        if not function.is_view:
            tensors = output if isinstance(output, tuple | list) else [output]
            self.live.update(each.untyped_storage() for each in tensors if isinstance(each, Tensor))
            self.peak = max(self.peak, sum(storage.nbytes() for storage in self.live))
        return output
