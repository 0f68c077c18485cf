"""One model to train: a whole run, a fold, or an ensemble's member."""

from dataclasses import dataclass
from pathlib import Path

import torch

from plantfusion.data import LeafDataModule
from plantfusion.models import Classifier, KernelProbe, SingleExpert, SoftMoE
from plantfusion.models.feature_store import FeatureStore
from plantfusion.recipes import Recipe
from plantfusion.recipes.settings import Dense, ExpertSettings, Mixture, Training
from plantfusion.training.tracking import Tracker


@dataclass(frozen=True)
class Job:
    data: LeafDataModule
    recipe: Recipe
    folder: Path
    tracker: Tracker
    store: FeatureStore
    """Folds share it, and so what frozen networks make of each photo."""


def build_model(recipe: Recipe, classes: list[str], single: type = SingleExpert) -> Classifier:
    """Build any model that is made of experts, not of trained members."""
    torch.manual_seed(recipe.seed)
    experts = [expert.part(ExpertSettings) for expert in recipe.experts]
    options = recipe.model_dump(include={"pretrained", "image_size"})
    if recipe.model == "probe":
        return KernelProbe(classes, experts, **options)
    options |= recipe.part(Training) | {"dropout": recipe.dropout}
    if recipe.model == "single":
        return single(classes, experts[0], **options, **recipe.part(Dense))
    if recipe.head:
        return Classifier(
            classes, experts, recipe.head, head_arguments=recipe.head_arguments, **options
        )
    return SoftMoE(classes, experts, **options, **recipe.part(Mixture))
