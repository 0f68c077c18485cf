"""Opening the model that a command was given."""

from plantfusion.models import Classifier
from plantfusion.models.hardware import pick_accelerator
from plantfusion.models.loading import load
from plantfusion.runtime.files import StrPath


def open_model(run: StrPath | Classifier, accelerator: str) -> Classifier:
    """Load a run onto the accelerator. A model that is already open stays where it is."""
    return run if isinstance(run, Classifier) else load(run).to(pick_accelerator(accelerator))
