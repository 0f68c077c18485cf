"""Importing what only some users install."""

from importlib import import_module, metadata
from types import ModuleType

from plantfusion.runtime.errors import PlantFusionError


def require(module: str, extra: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError as error:
        raise PlantFusionError(
            f"This needs the `{extra}` extra ({error}). Run: pip install {_packages(extra)}"
        ) from error


def _packages(extra: str) -> str:
    """Name the packages themselves, because an install from a wheel or from git has no clone."""
    wanted = dict.fromkeys(
        f'"{line.partition(";")[0]}"'
        for installed in metadata.distributions(name="plantfusion")
        for line in installed.requires or []
        if line.endswith(f"extra == '{extra}'")
    )
    return " ".join(wanted) or f'".[{extra}]"'
