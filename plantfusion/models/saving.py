"""Writing a model as safetensors beside JSON."""

import hashlib
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from plantfusion.models.divergence import require_finite
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.files import StrPath, absolute, atomic
from plantfusion.runtime.metadata import METADATA_FILE, WEIGHTS_FILE, Metadata

if TYPE_CHECKING:
    from plantfusion.models.diagnosing import Diagnosing

_MARK = {"producer": "plantfusion"}


def save_model(model: "Diagnosing", folder: StrPath) -> None:
    """Write the two model files. A model saved there before is replaced, unless it is a run's."""
    folder = absolute(folder)
    _check_destination(folder)
    require_finite(model, model.input_size)
    weights = {
        # A copy each, because safetensors takes neither tied nor channels-last tensors.
        name: tensor.to("cpu", copy=True, memory_format=torch.contiguous_format)
        for name, tensor in model.state_dict().items()
    }
    content = save(weights, _MARK)
    with atomic(folder / WEIGHTS_FILE) as partial:
        partial.write_bytes(content)
    facts = replace(model.metadata(), weights_sha256=hashlib.sha256(content).hexdigest())
    facts.write(folder)  # last, because it marks a whole model


def _check_destination(folder: Path) -> None:
    if (folder / METADATA_FILE).exists():
        Metadata.read(folder)  # refuses another program's file of that name
        if (folder / "metrics.json").exists():
            raise PlantFusionError(f"{folder} is a finished run. Save the model somewhere else.")
    elif (folder / WEIGHTS_FILE).exists() and not _is_ours(folder / WEIGHTS_FILE):
        raise PlantFusionError(f"{folder} holds another program's {WEIGHTS_FILE}.")


def _is_ours(weights: Path) -> bool:
    """A kill between the two files leaves our weights with no JSON beside them."""
    try:
        with safe_open(weights, "pt") as opened:
            return opened.metadata() == _MARK
    except SafetensorError:
        return False
