"""Choosing a device, and the precision that is fast on it."""

import ctypes
import platform
from typing import Literal

import torch

from plantfusion.runtime.errors import PlantFusionError

Precision = Literal["32-true", "bf16-mixed", "16-mixed"]
PRECISIONS: dict[str, Precision] = {"fp32": "32-true", "bf16": "bf16-mixed", "fp16": "16-mixed"}
_MALLOC_TRIM_THRESHOLD, _MALLOC_MMAP_THRESHOLD = -1, -3


def pick_accelerator(wanted: str = "auto") -> str:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.mps.is_available(), "cpu": True}
    if wanted == "auto":
        return next(name for name in present if present[name])
    if not present.get(wanted):
        raise PlantFusionError(f"This machine has no {wanted!r} accelerator.")
    return wanted


def fast_precision(accelerator: str = "auto") -> Precision:
    """Return a Trainer `precision`: 16 bits where the hardware has them, as emulation is slower."""
    accelerator = pick_accelerator(accelerator)
    if accelerator == "cuda":
        major, _ = torch.cuda.get_device_capability()
        return "bf16-mixed" if major >= 8 else "16-mixed" if major == 7 else "32-true"
    if accelerator == "mps":  # Apple GPUs run 16-bit and 32-bit arithmetic at much the same rate
        return "32-true"
    return "bf16-mixed" if _cpu_has_bf16() else "32-true"


def _cpu_has_bf16() -> bool:
    # oneDNN's own bf16 check also passes on AVX-512 processors that only emulate it.
    if hasattr(torch.cpu, "get_capabilities"):
        native = torch.cpu.get_capabilities().get("avx512_bf16", False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()  # older releases have no public name for it
    return native and torch.backends.mkldnn.is_available()


def keep_freed_memory() -> None:
    """Stop glibc from handing large tensors back to the system, only to fault them in again."""
    if platform.libc_ver()[0] == "glibc":
        for option in (_MALLOC_TRIM_THRESHOLD, _MALLOC_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(option, 2**30)
