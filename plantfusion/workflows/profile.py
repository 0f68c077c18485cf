"""`profile`: what a model costs."""

from typing import Any

from plantfusion.evaluation.cost import RUNS, profile_model
from plantfusion.models import Classifier
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.files import StrPath
from plantfusion.runtime.hub import local_folder
from plantfusion.runtime.metadata import WEIGHTS_FILE
from plantfusion.training.results import METRICS_FILE, Result
from plantfusion.workflows.load import open_model


def profile(
    run: StrPath | Classifier, runs: int = RUNS, accelerator: str = "auto"
) -> dict[str, Any]:
    """Return plain values that `docs/commands.md` describes. `runs` single photos are timed."""
    if runs < 1:
        raise PlantFusionError("`runs` must be 1 or more.")
    figures: dict[str, Any] = profile_model(open_model(run, accelerator), runs) | {"training": None}
    if isinstance(run, Classifier):
        return figures
    folder = local_folder(run)
    figures["total"]["size_mb"] = (folder / WEIGHTS_FILE).stat().st_size / 1e6
    if (folder / METRICS_FILE).exists():
        parts = Result.read(folder).metrics["training"].values()
        seconds = sum(part["seconds"] for part in parts)
        waiting = sum(part["seconds"] * part.get("data_wait_share", 0) for part in parts)
        figures["training"] = {"seconds": seconds, "data_wait_share": waiting / (seconds or 1)}
    return figures
