"""Reading a recipe by name or from a file, and laying overrides over it."""

from pathlib import Path
from typing import Any

from plantfusion.recipes.settings import Cached, Recipe
from plantfusion.recipes.usage import RUN_SETTINGS, require_used
from plantfusion.recipes.yaml_text import read_yaml
from plantfusion.runtime.errors import PlantFusionError, suggest
from plantfusion.runtime.files import StrPath

_FOLDER = Path(__file__).parent


def recipe_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def load_recipe(recipe: StrPath | Recipe = "default", **overrides: Any) -> Recipe:
    """Return a built-in recipe, or a file's settings laid over its `base` recipe."""
    own: dict[str, Any] = {}
    if isinstance(recipe, Recipe):
        values = recipe.model_dump()
    elif str(recipe) in recipe_names():
        values = _base(str(recipe), overrides)
    elif Path(recipe).expanduser().is_file():
        own = _read(Path(recipe).expanduser())
        whole = own.keys() >= RUN_SETTINGS and "base" not in own  # a run's `config.yaml`
        base = {} if whole else _base(str(own.pop("base", "default")), own | overrides)
        values = _merge(base, own)
    else:
        raise _unknown(str(recipe))
    loaded = Recipe.parse(_merge(values, overrides))
    require_used(loaded, overrides)
    # Overrides may change the kind of model, and so set aside what the file says of the former.
    if not overrides.keys() & {"model", "head", "members", "hidden", "refine_epochs"}:
        require_used(loaded, own)
    return loaded


def _base(name: str, changes: dict[str, Any]) -> dict[str, Any]:
    """A schedule for the tops of chosen experts does not suit whole networks, or other models."""
    values = _built_in(name)
    other = values.pop("otherwise", None)
    return _built_in(other) if other and not _stays_cached(changes) else values


def _stays_cached(changes: dict[str, Any]) -> bool:
    if "model" in changes or changes.keys() & Cached.model_fields.keys():
        return changes.get("model", "cached") == "cached"
    experts = changes.get("experts", [])
    tapped = isinstance(experts, list) and all(isinstance(e, dict) and "taps" in e for e in experts)
    return tapped and not any(changes.get(key) for key in ("head", "members", "resolutions"))


def _built_in(name: str) -> dict[str, Any]:
    if name not in recipe_names():
        raise _unknown(name)
    values = _read(_FOLDER / f"{name}.yaml")
    return _merge(_built_in(values.pop("base")), values) if "base" in values else values


def _unknown(name: str) -> PlantFusionError:
    names = recipe_names()
    return PlantFusionError(
        f"There is no recipe {name!r}.{suggest(name, names)} "
        f"Give a YAML file, or one of: {', '.join(names)}."
    )


def _merge(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    # Trained members replace a recipe's experts, unless experts are named beside them.
    merged = base | {"experts": []} if changes.get("members") else dict(base)
    for key, value in changes.items():
        nested = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merge(base[key], value) if nested else value
    return merged


def _read(path: Path) -> dict[str, Any]:
    values = read_yaml(path)
    if not isinstance(values, dict):
        raise PlantFusionError(f"{path} is not a recipe: it needs lines such as `epochs: 5`.")
    return values
