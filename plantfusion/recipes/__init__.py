"""Recipes: every setting of a training run, in YAML."""

from plantfusion.recipes.reading import load_recipe, recipe_names
from plantfusion.recipes.settings import Augmentation, Recipe

__all__ = ["Augmentation", "Recipe", "load_recipe", "recipe_names"]
