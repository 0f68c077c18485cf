"""Running the code that `--import` names, so that it registers its experts."""

import os
import runpy
import sys
from importlib import import_module
from pathlib import Path

from plantfusion.runtime.errors import PlantFusionError

imported: list[str] = []
"""What a spawned process has to import again."""


def import_experts(module: str) -> None:
    path = Path(module)
    sys.path.append(str(path.parent.absolute()) if path.is_file() else os.getcwd())
    try:
        if path.is_file():
            runpy.run_path(module)
        else:
            import_module(module)
    except (ImportError, TypeError) as error:
        raise PlantFusionError(f"Could not import {module!r}: {error}.") from error
    imported.append(str(path.absolute()) if path.is_file() else module)
