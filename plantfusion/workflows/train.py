"""`train`: from photos to a finished run folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from plantfusion.advice import crop_of
from plantfusion.data import LeafDataModule
from plantfusion.data.crops import open_data
from plantfusion.data.datamodule import Source
from plantfusion.data.folds import fold_splits, whole_split
from plantfusion.experts.registry import require_known
from plantfusion.models import Classifier
from plantfusion.models.hardware import keep_freed_memory, pick_accelerator
from plantfusion.models.loading import load
from plantfusion.models.members import class_order
from plantfusion.recipes import Recipe, load_recipe
from plantfusion.recipes.layout import Layout
from plantfusion.recipes.settings import Loading
from plantfusion.runtime.console import console
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.extras import require
from plantfusion.runtime.files import StrPath, absolute
from plantfusion.workflows import ranks
from plantfusion.workflows.cross_validation import cross_validate
from plantfusion.workflows.ensembling import member_recipes
from plantfusion.workflows.job import Job, build_model
from plantfusion.workflows.producing import check_split, produce
from plantfusion.workflows.results import METRICS_FILE, Result
from plantfusion.workflows.run_folder import check_folder, claimed
from plantfusion.workflows.tracking import Tracker, tracking


def train(
    data: Source | LeafDataModule,
    out: StrPath,
    recipe: StrPath | Recipe = "default",
    **overrides: Any,
) -> Result:
    """Train a model, score it on held-out photos, and write the run to `out`.

    The same call again resumes an interrupted run, or returns a finished one.

    Args:
        data: A folder, an archive, a label file, a DataFrame or a public dataset's name.
            A DataModule's own split, batch size and augmentation replace the recipe's.
        out: The run folder.
        recipe: A built-in recipe's name, or a YAML file.
        overrides: Any recipe setting, such as `epochs=3`, or option for reading `data`, such as
            `label_column="disease"`.
    """
    folder = absolute(out)
    layout = Layout.take(overrides)
    data, recipe = _agree(data, layout, load_recipe(recipe, **overrides), overrides)
    if recipe.devices > 1 and not ranks.launcher():
        ranks.launch(recipe.devices, recipe.accelerator, partial(train, data, folder, recipe))
        return Result.read(folder)
    with ranks.joined(pick_accelerator(recipe.accelerator)):
        return _train(data, recipe, folder)


def _train(data: LeafDataModule, recipe: Recipe, folder: Path) -> Result:
    ranks.on_first(lambda: check_folder(folder, recipe))
    model = ranks.first_then_others(lambda: _prepare(data, recipe))
    if not (recipe.folds or data.manifest.folds):
        rows = ranks.first_then_others(lambda: data.split.rows)
        return run(data, recipe, folder, rows, partial(produce, model=model))
    del model  # each fold builds its own
    splits = ranks.first_then_others(lambda: fold_splits(data, recipe.folds))
    whole = data.with_split(whole_split(data))
    data.say(whole.split.notes)
    parts = [part.rows.assign(split=part.rows.split + fold) for fold, part in splits.items()]
    identity = pd.concat([*parts, whole.rows("test")])
    return run(whole, recipe, folder, identity, partial(cross_validate, splits=splits))


def run(
    data: LeafDataModule,
    recipe: Recipe,
    folder: Path,
    identity: pd.DataFrame,
    work: Callable[[Job], Result],
) -> Result:
    """Claim the folder for the photos in `identity`, and do `work` unless it is done."""
    check_split(Job(data, recipe, folder, Tracker(folder)))
    keep_freed_memory()
    with claimed(folder, recipe, data.split.rows, identity):
        if ranks.on_first((folder / METRICS_FILE).exists):
            console.print(f"The run in {folder} is already finished.")
            return Result.read(folder)
        with tracking(recipe, folder) as tracker:
            result = work(Job(data, recipe, folder, tracker))
            tracker.finish(result)
            return result


def _agree(
    data: Source | LeafDataModule, layout: dict[str, Any], recipe: Recipe, overrides: dict[str, Any]
) -> tuple[LeafDataModule, Recipe]:
    """Return the DataModule, and the recipe with the settings that it really uses."""
    clash = [key for key in overrides if key in Loading.model_fields]
    if clash and isinstance(data, LeafDataModule):
        raise PlantFusionError(f"Give {clash[0]!r} to the DataModule, which decides it.")
    data = open_data(data, layout, **recipe.part(Loading))
    return data, Recipe.parse(recipe.model_dump() | data.settings.model_dump())


def _prepare(data: LeafDataModule, recipe: Recipe) -> Classifier | None:
    """Meet every misspelt name and missing download before the slow part."""
    data.download()
    data.require_classes()
    crop_of(data.classes, recipe.crop or data.crop, recipe.advice)
    if recipe.wandb:
        require("wandb", "wandb")
    for expert in recipe.experts:
        require_known(expert.name)
    for path in recipe.members:
        class_order(load(path), data.classes, path)
    data.announce()
    if not recipe.is_ensemble:
        return build_model(recipe, data.classes)
    for member in member_recipes(recipe):
        build_model(member, data.classes)
    return None
