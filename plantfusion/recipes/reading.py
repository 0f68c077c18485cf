"""Reading a recipe by name or from a file, and laying overrides over it."""

from pathlib import Path
from typing import Any

import yaml

from plantfusion.recipes.settings import Recipe
from plantfusion.runtime.errors import PlantFusionError, suggest
from plantfusion.runtime.files import StrPath

_FOLDER = Path(__file__).parent
MAX_BYTES = 2**20


def recipe_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def load_recipe(recipe: StrPath | Recipe = "default", **overrides: Any) -> Recipe:
    """Return a built-in recipe, or a file's settings laid over its `base` recipe."""
    if isinstance(recipe, Recipe):
        values = recipe.model_dump()
    elif str(recipe) in recipe_names():
        values = _built_in(str(recipe))
    elif Path(recipe).expanduser().is_file():
        values = _read(Path(recipe).expanduser())
        values = _merge(_built_in(str(values.pop("base", "default"))), values)
    else:
        raise _unknown(str(recipe))
    return Recipe.parse(_merge(values, overrides))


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


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        # YAML would keep the last of two values without a word.
        keys = [key.value for key, _ in node.value]
        for index, (key, _) in enumerate(node.value):
            if key.value in keys[:index]:
                raise yaml.MarkedYAMLError(
                    None, None, f"{key.value!r} is set twice", key.start_mark
                )
        return super().construct_mapping(node, deep)


def _read(path: Path) -> dict[str, Any]:
    values = read_yaml(path)
    if not isinstance(values, dict):
        raise PlantFusionError(f"{path} is not a recipe: it needs lines such as `epochs: 5`.")
    return values


def read_yaml(path: Path) -> Any:
    if path.stat().st_size > MAX_BYTES:
        raise PlantFusionError(f"{path} is too large: the limit is 1 MiB.")
    try:
        return yaml.load(path.read_bytes(), _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise PlantFusionError(f"{path}{line}: {error.problem}.") from error
    except yaml.YAMLError as error:
        raise PlantFusionError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
