"""`distill`: train a small student from any run."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import torch

from plantfusion.data import LeafDataModule
from plantfusion.data.manifest import Manifest
from plantfusion.data.splits import carve
from plantfusion.data.survey import related, survey
from plantfusion.evaluation.cost import seconds
from plantfusion.models import Classifier
from plantfusion.models.adapted import require_every_class
from plantfusion.models.building import build_model
from plantfusion.models.student import Student, teacher_targets
from plantfusion.recipes import Recipe, load_recipe
from plantfusion.recipes.settings import Loading
from plantfusion.runtime.console import console
from plantfusion.runtime.errors import PlantFusionError, counted
from plantfusion.runtime.files import StrPath, absolute
from plantfusion.runtime.preprocessor import Photos, list_files
from plantfusion.training.continuing import UNLABELLED
from plantfusion.training.pipeline import finish_run, give_advice, open_run, train_model
from plantfusion.training.results import Result
from plantfusion.training.run_data import run_data
from plantfusion.training.run_folder import check_folder, with_source
from plantfusion.training.scoring import held_out, predict_rows
from plantfusion.workflows.load import open_model

_CALIBRATING = (24, 50)  # a quarter of the photos, within these bounds


def distill(
    run: StrPath,
    out: StrPath,
    unlabelled: Photos = (),
    recipe: StrPath | Recipe = "student",
    **overrides: Any,
) -> Result:
    """Train a student on the teacher's split, and write it to `out` as an ordinary run.

    Args:
        unlabelled: More photos, or folders of them. They are model-labelled by the teacher.
        recipe: A recipe with one expert, and `overrides` any of its settings.
    """
    folder, recipe = absolute(out), load_recipe(recipe, **overrides)
    if recipe.model != "single" or recipe.folds or recipe.devices > 1:
        raise PlantFusionError(
            "A student is one expert (`model: single`), on one split and device."
        )
    if overrides.keys() & {"test_fraction", "val_fraction"}:
        raise PlantFusionError("A student keeps its teacher's split, so it takes no fractions.")
    check_folder(folder, recipe)
    teacher = open_model(run, recipe.accelerator)
    require_every_class(teacher, "a student")
    data = run_data(absolute(run), teacher, **recipe.part(Loading))
    student = build_model(recipe, teacher.targets.classes, Student)
    assert isinstance(student, Student)
    student.crop, student.advice = teacher.crop, dict(teacher.advice)
    give_advice(student, recipe, None)
    teacher.allow_bf16 = recipe.allows_bf16
    scored = held_out(teacher, data)
    scored = scored[scored.split == "test"] if (scored.split == "test").any() else scored
    if scored.empty:
        raise PlantFusionError("The teacher has learnt from every photo, so none can score it.")
    data = _with_unlabelled(_with_enough_to_calibrate(data, teacher), teacher, unlabelled)

    with open_run(data, recipe, folder, with_source(data.split.rows, teacher)) as job:
        if job:
            console.print("Asking the teacher.")
            taught = teacher.examples(data.cache, data.rows("train"), scored=False)
            student.taught, data.serves_indices = teacher_targets(teacher, taught.inputs), True
            student.provenance.include(teacher.provenance)
            # A teacher's head may have learnt the validation photos, but it teaches none of them.
            spared = {*data.rows("val").digest} & {*teacher.out_of_fold.photos}
            student.provenance.trained -= spared
            _, records = train_model(job, student)
            model = student.to_single_expert()
            pair = {
                "teacher": _figures(teacher, data, scored),
                "student": _figures(model, data, scored),
            }
            finish_run(model, job, training=records, distillation=pair)
    return Result.read(folder)


def _with_enough_to_calibrate(data: LeafDataModule, teacher: Classifier) -> LeafDataModule:
    """A student cannot be cross-fitted as its teacher was, so a small split must spare more."""
    rows = data.split.rows
    training, validating = data.rows("train"), len(data.rows("val"))
    wanted = np.clip((len(training) + validating) // 4, *_CALIBRATING) - validating
    answered = training.digest.isin(teacher.out_of_fold.photos)
    pool = training[answered.groupby(training.group).transform("all")]
    if wanted <= 0 or 2 * wanted > len(pool):
        return data
    moved = pool.index[carve(pool, wanted / len(pool), data.settings.seed)]
    note = f"{counted(len(moved), 'more photo')} will calibrate the student, and not train it."
    console.print(note)
    rows = rows.assign(split=rows.split.mask(rows.index.isin(moved), "val"))
    return data.with_split(replace(data.split, rows=rows, notes=[*data.split.notes, note]))


def _with_unlabelled(data: LeafDataModule, teacher: Classifier, photos: Photos) -> LeafDataModule:
    """Add the photos to training, but for copies and other shots of the held-out ones."""
    rows, paths = data.split.rows, list_files(photos)
    if not paths:
        return data
    extra = pd.DataFrame(
        {"path": [str(absolute(path)) for path in paths], "label": "", "group": "", "split": ""}
    )
    found = survey(Manifest(extra), data.cache, teacher.input_size, search=False).rows
    new = found[~found.digest.isin(rows.digest)]
    if data.settings.find_duplicates:
        new = new[~related(new, rows[rows.split != "train"], data.cache)]
    note = (
        f"Used {len(new):,} of {counted(len(paths), 'unlabelled photo')}, model-labelled by the "
        "teacher. Any others are unreadable, already in the run, or too like a held-out photo."
    )
    console.print(note)
    if len(new):
        new = new.assign(split="train", group=UNLABELLED + new.group.astype(str))
        rows = pd.concat(
            [rows, new.assign(label=predict_rows(teacher, data, new).predicted)], ignore_index=True
        )
    notes, compared = [*data.split.notes, note], data.split.compared.union(new.digest)
    return data.with_split(replace(data.split, rows=rows, notes=notes, compared=compared))


def _figures(model: Classifier, data: LeafDataModule, rows: pd.DataFrame) -> dict[str, float]:
    photo = torch.zeros(1, 3, *model.input_size, device=model.device)
    return {
        "accuracy": float(predict_rows(model, data, rows).right.mean()),
        "size_mb": sum(each.nbytes for each in model.encoder_state().values()) / 1e6,
        "latency_ms": float(np.median(seconds(model, photo, 10))) * 1000,
    }
