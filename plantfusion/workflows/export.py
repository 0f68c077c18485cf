"""`export`: a model as one ONNX file, checked before it is put in place."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import torch

from plantfusion.calibration.conformal import FEWEST_PHOTOS, fit_thresholds
from plantfusion.data import LeafDataModule
from plantfusion.data.generated import draw_leaf
from plantfusion.deploy.onnx_file import add_decisions, quantise, write_network
from plantfusion.models import Classifier
from plantfusion.models.saving import require_finite
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.exported import ExportedModel
from plantfusion.runtime.files import StrPath, absolute, atomic, require_unused
from plantfusion.runtime.photos import Pixels
from plantfusion.runtime.predictor import Answers
from plantfusion.runtime.statuses import Thresholds
from plantfusion.training.run_data import run_data, run_photos
from plantfusion.training.scoring import held_out, predict_rows
from plantfusion.workflows.load import open_model

TOLERANCE = 1e-3
CALIBRATION_PHOTOS = 128


@dataclass(frozen=True)
class Export:
    """It also serves as the file's path."""

    path: Path
    difference: float
    """The largest gap between the fp32 graph's probabilities and the source's."""
    int8_loss: float | None = None
    """The validation accuracy that int8 cost, as a fraction."""

    def __fspath__(self) -> str:
        return str(self.path)


def export(
    run: StrPath | Classifier,
    out: StrPath,
    int8: bool = False,
    max_loss: float = 0.01,
    find_duplicates: bool = True,
) -> Export:
    """Write a new `.onnx` file.

    Args:
        int8: Quantise it. That needs the run's training and validation photos.
        max_loss: The most validation accuracy that int8 may cost, as a fraction.
        find_duplicates: For int8, also leave out validation photos that are copies of what a
            member or a source learnt from.
    """
    path = absolute(out)
    if path.suffix.lower() != ".onnx":
        raise PlantFusionError(f"{path} must end in .onnx.")
    if not 0 <= max_loss <= 1:
        raise PlantFusionError("`max_loss` is a fraction: 0.01 is one point.")
    require_unused(path)
    model = open_model(run, "cpu")
    require_finite(model)
    if int8 and isinstance(run, Classifier):
        raise PlantFusionError("int8 needs a run folder, for its photos.")
    data = run_data(absolute(run), model, find_duplicates=find_duplicates) if int8 else None  # type: ignore[arg-type]
    with atomic(path, replace=False) as partial:
        write_network(model, partial)
        difference = _check(model, partial, _samples(run, model))
        loss, thresholds = (
            _to_int8(model, partial, data, max_loss) if data else (None, model.thresholds)
        )
        add_decisions(model, partial, thresholds)
    return Export(path, difference, loss)


def _samples(run: StrPath | Classifier, model: Classifier) -> Pixels:
    """Return a few of the run's photos if they are still there, and a few drawn leaves."""
    random = np.random.default_rng(0)
    drawn = [model.preprocessor(draw_leaf("rust", random)) for _ in range(3)]
    real = [] if isinstance(run, Classifier) else run_photos(absolute(run), model.input_size, 8)
    return np.stack([*real, *drawn])


def _check(model: Classifier, path: Path, pixels: Pixels) -> float:
    ours, exported = model.infer(pixels)[0], ExportedModel(path, "onnxruntime")
    theirs, alone = exported.infer(pixels)[0], exported.infer(pixels[:1])[0]
    gaps = [ours.probabilities - theirs.probabilities, ours.probabilities[:1] - alone.probabilities]
    difference = float(abs(np.concatenate(gaps)).max())
    drift = abs(ours.distance - theirs.distance).max()
    if not (difference <= TOLERANCE and np.allclose(ours.distance, theirs.distance, 0.02, 1e-3)):
        raise PlantFusionError(
            f"The export's answers are not the model's, so it was not kept. Probabilities differ "
            f"by {difference:.2g}, and distances by {drift:.2g}."
        )
    return difference


def _to_int8(
    model: Classifier, path: Path, data: LeafDataModule, max_loss: float
) -> tuple[float, Thresholds | None]:
    """Quantise the file, and return the accuracy that it lost and its own thresholds."""
    rows = held_out(model, data).query("split == 'val'")
    if len(rows) < FEWEST_PHOTOS:
        raise PlantFusionError(
            f"Checking int8 needs {FEWEST_PHOTOS} validation photos or more, "
            "which the model never learnt from."
        )
    truth = pd.Index(model.classes).get_indexer(rows.label)
    before = _answers(ExportedModel(path, "onnxruntime"), data, rows)
    training = data.rows("train").sort_values("digest")[:CALIBRATION_PHOTOS]
    quantise(path, data.cache.batches(training, model.input_size, 1))
    after = _answers(ExportedModel(path, "onnxruntime"), data, rows)
    # A cross-fitted head has learnt these photos, so move its out-of-fold answers as int8 would.
    honest = predict_rows(model, data, rows).probabilities
    moved = honest * (after.probabilities + 1e-9) / (before.probabilities + 1e-9)
    moved /= moved.sum(1, keepdims=True)
    labels = (model.task.labels(torch.from_numpy(each)) for each in (honest, moved))
    right = [int((each.numpy() == truth).sum()) for each in labels]
    loss = (right[0] - right[1]) / len(rows)
    if loss > max_loss:
        raise PlantFusionError(
            f"int8 costs {loss * 100:.1f} points of validation accuracy, and the limit is "
            f"{max_loss * 100:g}. Export without it, or raise --max-loss."
        )
    if model.thresholds is None:
        return loss, None
    # Rounding moves both the probabilities and the distances.
    temperature = model.thresholds.temperature
    return loss, fit_thresholds(moved, truth, after.distance, temperature)


def _answers(model: ExportedModel, data: LeafDataModule, rows: pd.DataFrame) -> Answers:
    parts = [model.infer(pixels)[0] for pixels in data.cache.batches(rows, model.input_size)]
    return Answers(*map(np.concatenate, zip(*parts, strict=True)))
