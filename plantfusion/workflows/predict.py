"""`predict`: a diagnosis for each photo."""

from collections.abc import Iterator
from pathlib import Path

from plantfusion.runtime.console import track
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import StrPath
from plantfusion.runtime.predictor import Backend, Diagnosis, diagnose
from plantfusion.runtime.preprocessor import Photos, list_photos
from plantfusion.workflows.load import open_backend


def predict(
    run: StrPath | Backend, photos: Photos, accelerator: str = "auto", runtime: str = "auto"
) -> list[Diagnosis]:
    """Diagnose files, folders, PIL images, arrays, tensors, bytes or open files, in order."""
    return list(stream(run, photos, accelerator, runtime))


def stream(
    run: StrPath | Backend, photos: Photos, accelerator: str = "auto", runtime: str = "auto"
) -> Iterator[Diagnosis]:
    """Do as `predict` does, but yield each diagnosis and keep none."""
    named = list_photos(photos)
    if named and all(isinstance(each, Path) and not each.exists() for _, each in named):
        raise PlantFusionError(f"No such photo or folder: {listed(name for name, _ in named)}.")
    return track(diagnose(open_backend(run, accelerator, runtime), named), "Diagnosing", len(named))
