"""Importing what only some users install."""

from importlib import import_module
from types import ModuleType

from plantfusion.runtime.errors import PlantFusionError


def require(module: str, extra: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError as error:
        raise PlantFusionError(
            f'This needs {module} ({error}). In a clone, run: pip install ".[{extra}]"'
        ) from error
