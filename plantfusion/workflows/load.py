"""Opening a model. An exported one opens without torch."""

from collections.abc import Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.exported import ExportedModel
from plantfusion.runtime.files import StrPath, absolute

if TYPE_CHECKING:
    from plantfusion.models import Classifier
    from plantfusion.runtime.predictor import Backend


def load(path: StrPath, experts: Sequence[Any] = (), runtime: str = "auto") -> Any:
    """Open a run or a saved model, on the CPU and in eval mode, or an exported file.

    Args:
        path: The folder, the `.onnx` file, or `hf://USER/MODEL` on the Hugging Face Hub.
        experts: New instances of the experts that were given as modules, in their order.
            The whole list that the model was built with will also do.
        runtime: For an exported file, `onnxruntime`, `openvino` or `openvino-bf16`.
    """
    if _is_export(path):
        return ExportedModel(absolute(path), runtime)
    from plantfusion.models import loading

    return loading.load(path, experts)


def open_backend(run: "StrPath | Backend", accelerator: str, runtime: str = "auto") -> "Backend":
    if not isinstance(run, str | PathLike):
        return run
    return load(run, runtime=runtime) if _is_export(run) else open_model(run, accelerator)


def open_model(run: "StrPath | Classifier", accelerator: str) -> "Classifier":
    """Load a run onto the accelerator. A model that is already open stays where it is."""
    if isinstance(run, ExportedModel) or (isinstance(run, str | PathLike) and _is_export(run)):
        raise PlantFusionError("This needs the run folder, not its exported file.")
    from plantfusion.models.hardware import pick_accelerator

    return load(run).to(pick_accelerator(accelerator)) if isinstance(run, str | PathLike) else run


def _is_export(path: StrPath) -> bool:
    return absolute(path).suffix.lower() == ".onnx" and not absolute(path).is_dir()
