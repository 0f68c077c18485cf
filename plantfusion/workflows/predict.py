"""`predict`: a diagnosis for each photo."""

from collections.abc import Iterator

from plantfusion.runtime.console import track
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import StrPath
from plantfusion.runtime.predictor import Backend, Diagnosis, Photos, diagnose, list_photos
from plantfusion.workflows.opening import open_backend


def predict(
    run: StrPath | Backend, photos: Photos, accelerator: str = "auto", runtime: str = "auto"
) -> list[Diagnosis]:
    """Diagnose photo files, and every photo below any folder among them, in order."""
    return list(stream(run, photos, accelerator, runtime))


def stream(
    run: StrPath | Backend, photos: Photos, accelerator: str = "auto", runtime: str = "auto"
) -> Iterator[Diagnosis]:
    """Do as `predict` does, but yield each diagnosis and keep none."""
    paths = list_photos(photos)
    if paths and not any(path.exists() for path in paths):
        raise PlantFusionError(f"No such photo or folder: {listed(paths)}.")
    return track(diagnose(open_backend(run, accelerator, runtime), paths), "Diagnosing", len(paths))
