"""`audit`: what is wrong with a dataset, before any training."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from plantfusion.data import LeafDataModule
from plantfusion.data.cache import PhotoCache
from plantfusion.data.crops import open_data
from plantfusion.data.datamodule import Source
from plantfusion.data.manifest import SPLITS
from plantfusion.data.survey import Survey, survey
from plantfusion.evaluation import probes
from plantfusion.experts.timm_backbone import WeightsUnavailable
from plantfusion.models import KernelProbe
from plantfusion.models.hardware import pick_accelerator
from plantfusion.report import write_page
from plantfusion.report.privacy import path_shortener
from plantfusion.runtime.errors import counted
from plantfusion.runtime.files import StrPath, absolute, require_unused

LABEL_EXPERT = "efficientnet_b0.ra_in1k"


def audit(
    data: Source | LeafDataModule,
    out: StrPath | None = None,
    expert: str | None = LABEL_EXPERT,
    accelerator: str = "auto",
    **layout: Any,
) -> dict[str, Any]:
    """Check a dataset, and return plain values that `docs/data.md` describes.

    Args:
        data: A folder, an archive, a label file, a DataFrame or a public dataset's name.
        out: A new `.html` file, or a new folder for `audit.html`, to show the findings in.
        expert: The network whose features rank doubtful labels. None skips that check.
        layout: How to read `data`, where it needs saying, such as `label_column="disease"`.
    """
    page = _page_path(out) if out else None
    data = open_data(data, layout)
    device = pick_accelerator(accelerator)
    data.download()
    data.announce()
    found = survey(data.manifest, data.cache, probes.SIZE)
    result = _tally(found, data.classes) | {"notes": list(data.manifest.notes)}
    result |= _probe(found.rows, data.cache, expert, device, result["notes"])
    if page:
        rows = found.rows
        captions = (rows.label + rows.split.map(lambda split: split and f" ({split})")).tolist()
        write_page(
            page,
            "audit.html",
            replace=False,
            shorten=path_shortener(data.manifest.root, data.manifest.rows.path),
            name=Path(data.source_name).name,
            audit=result,
            findings=list(findings(result)),
            captions=dict(zip(rows.path, captions, strict=True)),
            notes=result["notes"],
        )
    return result


def findings(result: dict[str, Any]) -> Iterator[str]:
    """Put an audit into sentences."""
    yield (
        f"{counted(result['photos'], 'readable photo')} in {len(result['classes'])} classes, and "
        f"{counted(len(result['unreadable']), 'unreadable file')}."
    )
    yield (
        f"{counted(sum(map(len, result['groups'])), 'photo')} belong together in "
        f"{counted(len(result['groups']), 'group')}, with {counted(len(result['copies']), 'set')} "
        f"of copies and {counted(len(result['identical']), 'set')} of identical files."
    )
    yield f"{counted(len(result['conflicts']), 'photo')} with more than one label."
    if len(result["splits"]) > 1:
        yield f"{counted(len(result['leaks']), 'group')} on both sides of the given split."
    if border := result["border"]:
        lift = (border["balanced_accuracy"] - border["chance"]) / (1 - border["chance"])
        yield (
            f"The border alone gives {border['balanced_accuracy']:.0%} balanced accuracy, against "
            f"{border['chance']:.0%} by chance."
        ) + " A model can learn the background, and may fail in a new place." * (lift > 0.25)


def _page_path(out: StrPath) -> Path:
    path = absolute(out)
    require_unused(path)
    return path if path.suffix.lower() in (".html", ".htm") else path / "audit.html"


def _tally(found: Survey, classes: list[str]) -> dict[str, Any]:
    rows = found.rows

    def counts(part: pd.DataFrame) -> dict[str, int]:
        return part.label.value_counts().reindex(classes, fill_value=0).to_dict()

    def sets(column: str) -> list[list[str]]:
        shared = rows[rows.duplicated(column, keep=False)]
        return sorted(shared.groupby(column, sort=False).path.agg(list), key=len, reverse=True)

    return {
        "photos": len(rows),
        "classes": counts(rows),
        "splits": {
            name: counts(rows[rows.split == name]) for name in SPLITS if name in set(rows.split)
        },
        "unreadable": list(found.unreadable),
        "why_unreadable": found.unreadable,
        "groups": sets("group"),
        "copies": sets("original"),
        "identical": sets("digest"),
        "conflicts": [list(part.path) for part in found.conflicts()],
        "leaks": [list(part.path) for part in found.leaks()],
    }


def _mean_features(rows: pd.DataFrame, cache: PhotoCache, expert: str, device: str) -> np.ndarray:
    """Return the mean of the expert's last map, from the stored features that `select` uses too."""
    probe = KernelProbe(sorted(set(rows.label)), [expert]).to(device)
    [embedding], width = (
        probe.examples(cache, rows, scored=False).inputs,
        probe.experts.flat[0].width,
    )
    return embedding[:, -2 * width : -width].numpy()


def _probe(
    rows: pd.DataFrame, cache: PhotoCache, expert: str | None, device: str, notes: list[str]
) -> dict[str, Any]:
    """Run the two learnt checks. One that did not run is None, which is not a clean bill."""
    checks: dict[str, Any] = {"border": None, "suspect_labels": None}
    if not probes.can_probe(rows):
        notes.append("There are too few leaves to check the borders and the labels.")
        return checks
    checks["border"] = probes.border_shortcut(rows, cache)
    if expert:
        try:
            features = _mean_features(rows, cache, expert, device)
            checks["suspect_labels"] = probes.suspect_labels(rows, features)
        except WeightsUnavailable as error:
            notes.append(f"The labels were not checked. {error}")
    return checks
