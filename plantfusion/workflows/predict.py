"""`predict`: a diagnosis for each photo."""

from plantfusion.models import Classifier
from plantfusion.runtime.console import track
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import StrPath
from plantfusion.runtime.predictor import Diagnosis, Photos, diagnose, list_photos
from plantfusion.workflows.opening import open_model


def predict(
    run: StrPath | Classifier, photos: Photos, accelerator: str = "auto"
) -> list[Diagnosis]:
    """Diagnose photo files, and every photo below any folder among them, in order."""
    paths = list_photos(photos)
    if paths and not any(path.exists() for path in paths):
        raise PlantFusionError(f"No such photo or folder: {listed(paths)}.")
    return list(track(diagnose(open_model(run, accelerator), paths), "Diagnosing", len(paths)))
