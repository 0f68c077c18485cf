"""Parsing YAML that a person typed, with a clear message for whatever is wrong with it."""

from pathlib import Path
from typing import Any

import yaml

from plantfusion.runtime.errors import PlantFusionError

MAX_BYTES = 2**20
_MOST_DEPTH, _MOST_VALUES = 20, 200_000


def read_yaml(path: Path) -> Any:
    if path.stat().st_size > MAX_BYTES:
        raise PlantFusionError(f"{path} is too large: the limit is 1 MiB.")
    return parse_yaml(path.read_bytes(), str(path))


def parse_yaml(text: str | bytes, where: str) -> Any:
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise PlantFusionError(f"{where}{line}: {error.problem}.") from error
    except yaml.YAMLError as error:
        raise PlantFusionError(f"{where} is not UTF-8 text. Save it as UTF-8.") from error
    except RecursionError:
        raise PlantFusionError(f"{where}: its values are nested too deeply.") from None


class _Loader(yaml.SafeLoader):
    def construct_document(self, node: yaml.Node) -> Any:
        _require_modest(node)
        return super().construct_document(node)

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (ValueError, KeyError, AttributeError, IndexError, OverflowError):
            kind = node.tag.rpartition(":")[2].replace("timestamp", "date")
            problem = f"{str(node.value)[:40]!r} is not a valid {kind}. Put text in quotes"
            raise _fault(problem, node) from None

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys: set[str] = set()
        for key, _ in node.value if isinstance(node, yaml.MappingNode) else []:
            if str(key.value) in keys:  # YAML would keep the last of two values without a word
                raise _fault(f"{key.value!r} is set twice", key)
            keys.add(str(key.value))
        return super().construct_mapping(node, deep)


def _require_modest(root: yaml.Node) -> None:
    """With aliases, a few lines can stand for endlessly many values, or for themselves."""
    level, count = [root], 0
    for _ in range(_MOST_DEPTH):
        inner: list[yaml.Node] = []
        for node in level:
            if isinstance(node, yaml.MappingNode):
                inner += [each for pair in node.value for each in pair]
            elif isinstance(node, yaml.SequenceNode):
                inner += node.value
            if count + len(inner) > _MOST_VALUES:
                raise _fault("it has too many values", node)
        level, count = inner, count + len(inner)
    if level:
        raise _fault("its values are nested too deeply", level[0])


def _fault(problem: str, node: yaml.Node) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(None, None, problem, node.start_mark)
