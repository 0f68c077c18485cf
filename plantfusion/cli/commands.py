"""Each command calls its Python function and prints the result."""

import json
import os
import runpy
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import plantfusion
from plantfusion.cli import printing
from plantfusion.runtime.errors import PlantFusionError


def import_experts(module: str) -> None:
    """Run the code that `--import` names, so that it registers its experts."""
    path = Path(module)
    sys.path.append(str(path.parent.absolute()) if path.is_file() else os.getcwd())
    try:
        if path.is_file():
            runpy.run_path(module)
        else:
            import_module(module)
    except (ImportError, TypeError) as error:
        raise PlantFusionError(f"Could not import {module!r}: {error}.") from error


def _demo(**options: Any) -> None:
    from plantfusion.workflows.demo import CAVEAT

    result, diagnoses = plantfusion.demo(**options)
    printing.show_table_of(diagnoses)
    printing.show_scores(result)
    printing.say(f"The run is in {result.folder.parent}.\n{CAVEAT}")


def _audit(as_json: bool = False, **options: Any) -> None:
    if options.get("expert") == "none":
        options["expert"] = None
    result = plantfusion.audit(**options)
    if as_json:
        print(json.dumps(result, indent=2))
    else:
        printing.show_audit(result)


def _train(**options: Any) -> None:
    for key in [key for key in options if key.startswith("augment.")]:
        options.setdefault("augment", {})[key.removeprefix("augment.")] = options.pop(key)
    result = plantfusion.train(**options)
    printing.show_scores(result)
    printing.say(f"Diagnose new photos with: plantfusion predict {options['out']} PHOTO...")


def _predict(**options: Any) -> None:
    printing.show_diagnoses(plantfusion.predict(**options))


def _evaluate(**options: Any) -> None:
    printing.show_scores(plantfusion.evaluate(**options))


COMMANDS: dict[str, Callable[..., None]] = {
    "demo": _demo,
    "audit": _audit,
    "train": _train,
    "predict": _predict,
    "evaluate": _evaluate,
}
