"""Building the model that a recipe describes."""

from typing import Any

import torch

from plantfusion.models.cached_moe import CachedMoE
from plantfusion.models.classifier import Classes, Classifier
from plantfusion.models.kernel_probe import KernelProbe
from plantfusion.models.single_expert import SingleExpert
from plantfusion.models.soft_moe import SoftMoE
from plantfusion.recipes import Recipe
from plantfusion.recipes.settings import Cached, Dense, ExpertSettings, Mixture, Training
from plantfusion.runtime.errors import PlantFusionError

_SERVING = {"image_size", "batch_size", "balanced_sampling", "min_epoch_photos", "augment"}


def build_model(recipe: Recipe, classes: Classes, single: type = SingleExpert) -> Classifier:
    """Build any model that is made of experts, not of trained members."""
    torch.manual_seed(recipe.seed)
    return _build(recipe, classes, single)


def build_mixture(recipe: Recipe, classes: Classes) -> SoftMoE:
    """Build a recipe's mixture for the user's own Trainer, whose seeding is left to them."""
    if recipe.model not in ("softmoe", "cached") or recipe.head:
        kind = f"head {recipe.head!r}" if recipe.head else f"model {recipe.model!r}"
        raise PlantFusionError(f"This recipe is for the {kind}, which is not a SoftMoE.")
    model = _build(recipe, classes, SingleExpert)
    model.epochs, model.loading = recipe.epochs, recipe.model_dump(include=_SERVING)
    return model


def _build(recipe: Recipe, classes: Classes, single: type) -> Any:
    experts = [expert.part(ExpertSettings) for expert in recipe.experts]
    options = recipe.model_dump(include={"pretrained", "image_size"})
    if recipe.model == "probe":
        return KernelProbe(classes, experts, **options)
    options |= recipe.part(Training) | {"dropout": recipe.dropout}
    if recipe.model == "single":
        return single(classes, experts[0], **options, **recipe.part(Dense))
    if recipe.model == "cached":
        return CachedMoE(classes, experts, **options, **recipe.part(Mixture), **recipe.part(Cached))
    if recipe.head:
        return Classifier(
            classes, experts, recipe.head, head_arguments=recipe.head_arguments, **options
        )
    return SoftMoE(classes, experts, **options, **recipe.part(Mixture))
