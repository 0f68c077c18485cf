"""Which settings each kind of model uses. Any other is refused, and is not recorded."""

from collections.abc import Mapping
from typing import Any

from plantfusion.recipes.settings import Cached, Dense, ExpertSettings, Mixture, Recipe, Training
from plantfusion.runtime.errors import PlantFusionError, listed

RUN_SETTINGS = {"model", "folds", "crop", "advice", "wandb", "accelerator", "precision"}
RUN_SETTINGS |= {"test_fraction", "val_fraction", "find_duplicates", "seed"}
_EXPERTS = {"experts", "pretrained", "image_size"}
_LEARNING = {*Training.model_fields, "dropout", "epochs", "patience", "devices"}
_LEARNING |= {"refine_epochs", "refine_lr", "refine_patience"}
_LEARNING |= {"batch_size", "balanced_sampling", "min_epoch_photos", "augment", "workers"}
_MEMBER = _LEARNING - {"devices"} | {
    *Dense.model_fields,
    "pretrained",
    "image_size",
    "seed",
    "precision",
}
_NEEDS = {
    "hidden_dropout": "hidden",
    "head_arguments": "head",
    "refine_lr": "refine_epochs",
    "refine_patience": "refine_epochs",
}


def used_settings(recipe: Recipe) -> dict[str, Any]:
    """Return the settings that have a say in the run, as plain values."""
    return recipe.model_dump(mode="json", include=_used(recipe))


def model_arguments(recipe: Recipe) -> dict[str, Any]:
    """Return the keywords for the constructor of a recipe's model, if that is made of experts."""
    experts = [expert.part(ExpertSettings) for expert in recipe.experts]
    arguments = recipe.model_dump(include={"pretrained", "image_size"})
    if recipe.model == "probe":
        return arguments | {"experts": experts}
    arguments |= recipe.part(Training) | {"dropout": recipe.dropout}
    if recipe.model == "single":
        return arguments | {"expert": experts[0]} | recipe.part(Dense)
    arguments["experts"] = experts
    if recipe.model == "cached":
        return arguments | recipe.part(Mixture) | recipe.part(Cached)
    if recipe.head:
        return arguments | recipe.model_dump(include={"head", "head_arguments"})
    return arguments | recipe.part(Mixture)


def require_used(recipe: Recipe, given: Mapping[str, Any]) -> None:
    """Refuse any of the `given` settings that asks for what the recipe's model would ignore."""
    if given.keys() >= {"lr", "resolutions", *Mixture.model_fields, *Dense.model_fields}:
        return  # every setting there is, as from `model_dump` or a `config.yaml` of format 1
    if unused := [
        key for key in given if key not in _used(recipe) and not _is_off(key, given[key])
    ]:
        needed = _NEEDS.get(unused[0])
        reason = f" without `{needed}`" if needed and needed in _used(recipe) else ""
        kind = "An ensemble of trained members" if not recipe.experts else f"Model {recipe.model!r}"
        kind = f"Head {recipe.head!r}" if "head" in _used(recipe) else kind
        raise PlantFusionError(
            f"{kind} does not use {listed(map(repr, unused), 10)}{reason}. "
            "Leave that out, or choose another model or recipe."
        )
    if given.get("precision") == "fp16" and "epochs" not in _used(recipe):
        raise PlantFusionError("`precision: fp16` is only for training. Use fp32, bf16 or auto.")
    for expert in recipe.experts if "experts" in given else []:
        if not _tunes(recipe) and (expert.lr_scale != 1 or 0 < expert.frozen < 1):
            raise PlantFusionError(
                "This recipe trains no expert, so it uses no `frozen` or `lr_scale`."
            )
        if shared := [
            key for key in expert.settings if key in Recipe.model_fields.keys() - _MEMBER
        ]:
            raise PlantFusionError(f"A member's own `settings` cannot have {shared[0]!r}.")


def _used(recipe: Recipe) -> set[str]:
    used = set(RUN_SETTINGS)
    if recipe.is_ensemble:
        used |= {"members", "experts"} | ({"vote"} if recipe.model == "voting" else set())
        trains = _EXPERTS | _LEARNING | {*Dense.model_fields, "member_folds"}
        return used | trains if recipe.experts else used
    if recipe.model == "probe":
        return used | _EXPERTS
    if recipe.model == "single":
        used |= _EXPERTS | _LEARNING | {*Dense.model_fields}
    elif recipe.model == "cached":
        used |= _EXPERTS | _LEARNING | {*Mixture.model_fields, *Cached.model_fields}
        idle = {"layer_decay", "lr"} if recipe.head_lr and recipe.router_lr else {"layer_decay"}
        used -= {"resolutions"} | (set() if recipe.tune else idle)
    else:
        used |= (
            _EXPERTS
            | _LEARNING
            | ({"head", "head_arguments"} if recipe.head else {*Mixture.model_fields})
        )
    return used - {key for key, needed in _NEEDS.items() if not getattr(recipe, needed)}


def _tunes(recipe: Recipe) -> bool:
    return recipe.model != "probe" and (recipe.model != "cached" or recipe.tune)


def _is_off(key: str, value: Any) -> bool:
    """Switching off what is not there asks for nothing."""
    return value == 1 if key in ("devices", "member_folds") else not value and key != "pretrained"
