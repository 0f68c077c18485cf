"""Writing a model as safetensors beside JSON."""

from pathlib import Path
from typing import TYPE_CHECKING

import torch
from safetensors.torch import save

from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.files import StrPath, absolute, atomic
from plantfusion.runtime.metadata import METADATA_FILE, WEIGHTS_FILE, Metadata

if TYPE_CHECKING:
    from plantfusion.models.classifier import Classifier


def save_model(model: "Classifier", folder: StrPath) -> None:
    """Write the two model files. A model saved there before is replaced, unless it is a run's."""
    folder = absolute(folder)
    _check_destination(folder)
    weights = {
        # A copy each, because safetensors takes neither tied nor channels-last tensors.
        name: tensor.to("cpu", copy=True, memory_format=torch.contiguous_format)
        for name, tensor in model.state_dict().items()
    }
    height, width = model.input_size
    arguments = {key: value for key, value in model.hparams.items() if key != "classes"}
    kind = next(cls for cls in type(model).__mro__ if cls.__module__.startswith("plantfusion."))
    preprocessing = {"height": height, "width": width}
    seen = sorted(model.seen_photos)
    with atomic(folder / WEIGHTS_FILE) as partial:
        partial.write_bytes(save(weights))
        Metadata(kind.__name__, model.classes, preprocessing, arguments, seen).write(folder)


def _check_destination(folder: Path) -> None:
    if (folder / METADATA_FILE).exists():
        Metadata.read(folder)  # refuses another program's file of that name
        if (folder / "metrics.json").exists():
            raise PlantFusionError(f"{folder} is a finished run. Save the model somewhere else.")
    elif (folder / WEIGHTS_FILE).exists():
        raise PlantFusionError(f"{folder} holds another program's {WEIGHTS_FILE}.")
