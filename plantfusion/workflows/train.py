"""`train`: from photos to a finished run folder."""

from typing import Any

import torch

from plantfusion.data import LeafDataModule
from plantfusion.data.crops import data_module
from plantfusion.data.manifest import SPLITS
from plantfusion.evaluation.predictions import Predictions
from plantfusion.models import Classifier, SingleExpert, SoftMoE
from plantfusion.models.hardware import pick_accelerator
from plantfusion.recipes import Recipe, load_recipe
from plantfusion.recipes.settings import Loading, Mixture, Training
from plantfusion.runtime.console import console
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.files import StrPath, absolute
from plantfusion.workflows.fitting import LAST_CHECKPOINT, fit
from plantfusion.workflows.results import METRICS_FILE, Result, write_results
from plantfusion.workflows.run_folder import check_folder, claimed, config_text


def train(
    data: StrPath | LeafDataModule,
    out: StrPath,
    recipe: StrPath | Recipe = "default",
    **overrides: Any,
) -> Result:
    """Train a model, score it on held-out photos, and write the run to `out`.

    The same call again resumes an interrupted run, or returns a finished one.

    Args:
        data: A folder, a zip, a label table or a public dataset's name. A DataModule brings its
            own split, batch size and augmentation, in place of the recipe's.
        out: The run folder.
        recipe: A built-in recipe's name, or a YAML file.
        overrides: Any recipe setting, such as `epochs=3`.
    """
    folder = absolute(out)
    data, recipe = _agree(data, load_recipe(recipe, **overrides), overrides)
    check_folder(folder, recipe)
    pick_accelerator(recipe.accelerator)
    data.download()
    data.require_classes()
    model = _build_model(recipe, data.classes)  # before the slow part, as names may be misspelt
    counts = _count_photos(data, recipe)
    with claimed(folder, recipe, data.split.rows):
        if (folder / METRICS_FILE).exists():
            console.print(f"The run in {folder} is already finished.")
            return Result.read(folder)
        fit(model, data, recipe, folder)
        model.save(folder)
        held_out = data.split.rows[data.split.rows.split != "train"]
        about = {"source": str(data.source), "photos": counts}
        about |= {"notes": data.split.notes, "left_out": data.split.left_out}
        predictions = Predictions.of(model, held_out, data.cache)
        result = write_results(folder, predictions, about, config_text(recipe))
        (folder / LAST_CHECKPOINT).unlink()  # it is large, and only good for resuming
        return result


def _agree(
    data: StrPath | LeafDataModule, recipe: Recipe, overrides: dict[str, Any]
) -> tuple[LeafDataModule, Recipe]:
    """Return the DataModule, and the recipe with the settings that it really uses."""
    if not isinstance(data, LeafDataModule):
        data = data_module(data, **recipe.part(Loading))
    elif clash := [key for key in overrides if key in Loading.model_fields]:
        raise PlantFusionError(f"Give {clash[0]!r} to the DataModule, which decides it.")
    return data, Recipe.parse(recipe.model_dump() | data.settings.model_dump())


def _build_model(recipe: Recipe, classes: list[str]) -> Classifier:
    torch.manual_seed(recipe.seed)
    experts = [expert.model_dump() for expert in recipe.experts]
    options = recipe.model_dump(include={"pretrained", "image_size", "dropout"})
    options |= recipe.part(Training)
    if recipe.model == "single":
        return SingleExpert(classes, experts[0], **options)
    return SoftMoE(classes, experts, **options, **recipe.part(Mixture))


def _count_photos(data: LeafDataModule, recipe: Recipe) -> dict[str, int]:
    counts = {split: len(data.rows(split)) for split in SPLITS}
    needed = ["val"] if recipe.patience or recipe.refine_epochs else ["val", "test"]
    if not any(counts[split] for split in needed):
        raise PlantFusionError(
            f"No photos are held out for {' or '.join(needed)}. A class needs three different "
            "leaves, and `val_fraction` must be above zero."
        )
    console.print(
        "{classes} classes: {train:,} photos to train on, {val:,} to validate and {test:,} to "
        "test.".format(classes=len(data.classes), **counts)
    )
    return counts
