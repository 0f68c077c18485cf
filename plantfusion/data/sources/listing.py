"""The files of a dataset, less those that plantfusion wrote among them."""

import re
from pathlib import Path

from plantfusion.runtime.finding import find_files

# Files that together mark a run, a saved model, an evaluation and a selection.
_OUTPUTS = [
    {"config.yaml", "split.csv", "data.sha256"},
    {"model.json", "model.safetensors"},
    {"metrics.json", "predictions.csv"},
    {"ranking.csv", "recipe.yaml"},
]
_EXPLANATION = re.compile(r".*-explained(-\d+)?\.png")


def dataset_files(root: Path) -> list[Path]:
    files = [path for path in find_files(root) if not _EXPLANATION.fullmatch(path.name)]
    marks = set().union(*_OUTPUTS)
    found: dict[Path, set[str]] = {}
    for path in files:
        if path.name in marks and path.parent != root:
            found.setdefault(path.parent, set()).add(path.name)
    ours = {folder for folder, names in found.items() if any(each <= names for each in _OUTPUTS)}
    return [path for path in files if ours.isdisjoint(path.parents)] if ours else files
