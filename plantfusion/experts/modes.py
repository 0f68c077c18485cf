"""Running a network for its answers, and leaving it as it was."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import nn

from plantfusion.experts.cpu_kernels import OneDnnLinear


@contextmanager
def evaluating(model: nn.Module) -> Iterator[None]:
    """Put a model in eval mode, then give each of its modules its own mode back."""
    training = [module for module in model.modules() if module.training]
    for module in training:
        module.training = False
    try:
        yield
    finally:
        for module in training:
            module.training = True


@contextmanager
def inferring(model: nn.Module) -> Iterator[None]:
    with evaluating(model), torch.no_grad(), OneDnnLinear(), _whole_fp32():
        yield


@contextmanager
def _whole_fp32() -> Iterator[None]:
    """cuDNN rounds fp32 to 10 bits by default, so a GPU would not answer as a CPU does."""
    # Where torch has the newer switch, reading the older one fails once a user has set the newer.
    newer = getattr(torch.backends.cudnn, "conv", None)
    owner = newer or torch.backends.cudnn
    name, exact = ("fp32_precision", "ieee") if newer else ("allow_tf32", False)
    before = getattr(owner, name)
    setattr(owner, name, exact)
    try:
        yield
    finally:
        setattr(owner, name, before)
