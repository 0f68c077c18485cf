"""From a job to its finished folder."""

import time
from pathlib import Path
from typing import Any

import lightning as L
import pandas as pd

from plantfusion.advice import advice_for, crop_of
from plantfusion.data import LeafDataModule
from plantfusion.data.manifest import SPLITS
from plantfusion.data.photo_record import write_places
from plantfusion.evaluation.predictions import Predictions
from plantfusion.models import Classifier
from plantfusion.models.hardware import pick_accelerator
from plantfusion.models.head_only import HeadOnly
from plantfusion.recipes import Recipe
from plantfusion.runtime.console import console
from plantfusion.runtime.errors import PlantFusionError, counted
from plantfusion.workflows import ranks
from plantfusion.workflows.ensembling import build_ensemble, train_members
from plantfusion.workflows.fitting import LAST_CHECKPOINT, fit, write_checkpoint
from plantfusion.workflows.job import Job, build_model
from plantfusion.workflows.results import Result, write_results
from plantfusion.workflows.run_folder import config_text

FINAL_CHECKPOINT = Path("checkpoints", "final.ckpt")


def produce(
    job: Job,
    model: Classifier | None = None,
    out_of_fold: Predictions | None = None,
    **findings: Any,
) -> Result:
    """Train `model`, or else what the recipe describes. `findings` join the metrics."""
    _announce(job)
    training: dict[str, Any] = {}
    if job.recipe.is_ensemble:
        members, training = train_members(job)
    else:
        model = model or ranks.first_then_others(lambda: build_model(job.recipe, job.data.classes))
        if not isinstance(model, HeadOnly):
            training["model"] = fit(model, job)

    def conclude() -> Result:
        trained = model or build_ensemble(job.recipe, members, job.data.classes)
        if isinstance(trained, HeadOnly):
            training["head"] = fit_head(trained, job)
        return finish(trained, job, out_of_fold, training=training, **findings)

    return ranks.on_first(conclude)


def fit_head(model: HeadOnly, job: Job) -> dict[str, Any]:
    console.print("Fitting the head.")
    started = time.perf_counter()
    model.allow_bf16 = job.recipe.allows_bf16
    model.to(pick_accelerator(job.recipe.accelerator)).fit_head(job.data)
    return {"seconds": time.perf_counter() - started, "history": []}


def finish(
    model: Classifier, job: Job, out_of_fold: Predictions | None = None, **findings: Any
) -> Result:
    """Calibrate, score and save a trained model."""
    data = job.data
    give_advice(model, job.recipe, data.crop)
    model.allow_bf16 = job.recipe.allows_bf16
    model.calibrate(data)
    rows, notes = data.split.rows, list(data.split.notes)
    seen = (rows.split == "test") & ~model.provenance.unseen(rows, data.copy_search)
    if seen.any():
        notes.append(f"Left out {counted(int(seen.sum()), 'test photo')} that a member has seen.")
        console.print(notes[-1])
    scored = held_out(model, data)
    parts = [model.predictions(data, scored)] if len(scored) else []
    if out_of_fold:
        parts.append(out_of_fold)
    if not parts:
        raise PlantFusionError("The model has learnt from every photo, so none can score it.")
    _save(model, job)
    about = {
        "photos": _counts(job),
        "notes": notes,
        "left_out": data.split.left_out | dict.fromkeys(rows.path[seen], "the model has seen it"),
        "classes": rows.groupby("label")
        .split.value_counts()
        .unstack(fill_value=0)
        .to_dict("index"),
    }
    settings = config_text(_shareable(job.recipe))
    result = write_results(
        job.folder, Predictions.joined(parts), model, data, about, settings, **findings
    )
    (job.folder / LAST_CHECKPOINT).unlink(missing_ok=True)  # large, and only good for resuming
    return result


def held_out(model: Classifier, data: LeafDataModule) -> pd.DataFrame:
    """Return the validation and test photos that may score this model."""
    rows, search = data.split.rows, data.copy_search
    validating = (rows.split == "val") & model.provenance.untrained(rows, search)
    return rows[validating | ((rows.split == "test") & model.provenance.unseen(rows, search))]


def give_advice(model: Classifier, recipe: Recipe, crop: str | None) -> None:
    model.crop = crop_of(model.classes, recipe.crop or crop or model.crop, recipe.advice)
    model.advice |= advice_for(model.classes, model.crop, recipe.advice)


def _save(model: Classifier, job: Job) -> None:
    rows = job.data.split.rows
    model.save(job.folder)
    write_places(
        job.folder, model.provenance.all_places() | dict(zip(rows.path, rows.digest, strict=True))
    )
    weights = {name: tensor.cpu() for name, tensor in model.state_dict().items()}
    checkpoint = {"state_dict": weights, "pytorch-lightning_version": L.__version__}
    model.on_save_checkpoint(checkpoint)
    write_checkpoint(checkpoint, job.folder / FINAL_CHECKPOINT)


def _shareable(recipe: Recipe) -> Recipe:
    """Return the recipe with its files by their names alone, for the report."""
    members = [Path(path).name for path in recipe.members]
    advice = recipe.advice and Path(recipe.advice).name
    return recipe.model_copy(update={"members": members, "advice": advice})


def check_split(job: Job) -> None:
    counts, recipe = _counts(job), job.recipe
    needed = ["val"] if recipe.patience or recipe.refine_epochs else ["val", "test"]
    if not any(counts[split] for split in needed):
        raise PlantFusionError(
            f"No photos are held out for {' or '.join(needed)}. A class needs three different "
            "leaves, and `val_fraction` must be above zero."
        )


def _counts(job: Job) -> dict[str, int]:
    return {split: len(job.data.rows(split)) for split in SPLITS}


def _announce(job: Job) -> None:
    console.print(
        "{classes} classes: {train:,} photos to train on, {val:,} to validate and {test:,} to "
        "test.".format(classes=len(job.data.classes), **_counts(job))
    )
