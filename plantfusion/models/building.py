"""Building the model that a recipe describes."""

import torch

from plantfusion.models.cached_moe import CachedMoE
from plantfusion.models.classifier import Classifier
from plantfusion.models.kernel_probe import KernelProbe
from plantfusion.models.single_expert import SingleExpert
from plantfusion.models.soft_moe import SoftMoE
from plantfusion.recipes import Recipe
from plantfusion.recipes.usage import model_arguments


def build_model(recipe: Recipe, classes: list[str], single: type = SingleExpert) -> Classifier:
    """Build any model that is made of experts, not of trained members."""
    torch.manual_seed(recipe.seed)
    mixture = Classifier if recipe.head else SoftMoE
    kinds: dict[str, type] = {"probe": KernelProbe, "single": single, "cached": CachedMoE}
    return kinds.get(recipe.model, mixture)(classes, **model_arguments(recipe))
