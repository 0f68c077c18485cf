"""Turn leaf photos into a disease classifier.

Names are imported on first use, so that `--help` starts without torch.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from plantfusion.models.loading import load
    from plantfusion.runtime.errors import PlantFusionError
    from plantfusion.workflows.audit import audit
    from plantfusion.workflows.demo import demo
    from plantfusion.workflows.evaluate import evaluate
    from plantfusion.workflows.predict import predict
    from plantfusion.workflows.train import train

__version__ = "0.1.0"
__all__ = ["PlantFusionError", "audit", "demo", "evaluate", "load", "predict", "train"]

# These libraries call home unless told otherwise before they are imported.
os.environ.setdefault("NO_ALBUMENTATIONS_UPDATE", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

_HOMES = {"load": "models.loading", "PlantFusionError": "runtime.errors"}
_PACKAGES = ("callbacks", "data", "experts", "models", "recipes")


def __getattr__(name: str) -> Any:
    if name in _PACKAGES:
        return import_module(f"plantfusion.{name}")
    if name in __all__:
        return getattr(import_module(f"plantfusion.{_HOMES.get(name, f'workflows.{name}')}"), name)
    raise AttributeError(f"module 'plantfusion' has no attribute {name!r}")
