"""`evaluate`: score a trained model on labelled photos that it has not learnt from."""

from dataclasses import replace
from typing import Any

import pandas as pd

from plantfusion.data import LeafDataModule
from plantfusion.data.crops import open_data
from plantfusion.data.datamodule import Source
from plantfusion.data.manifest import Manifest
from plantfusion.data.survey import survey
from plantfusion.models import Classifier
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import StrPath, absolute, require_unused
from plantfusion.workflows.opening import open_model
from plantfusion.workflows.results import Result, write_results
from plantfusion.workflows.seen import own_photos, seen_by, seen_note


def evaluate(
    run: StrPath | Classifier,
    data: Source | LeafDataModule,
    out: StrPath,
    accelerator: str = "auto",
    find_duplicates: bool = True,
    **layout: Any,
) -> Result:
    """Score `data`'s test photos, or all of its photos if it names none, and write to `out`.

    Photos that the model was trained or validated on are left out, even if they were renamed.

    Args:
        find_duplicates: Also leave out edited copies and other shots of the run's photos.
        layout: How to read `data`, where it needs saying, such as `label_column="disease"`.
    """
    folder = absolute(out)
    require_unused(folder)
    data = open_data(data, layout)
    model = open_model(run, accelerator)
    data.download()
    data.announce()
    found = survey(_to_score(data.manifest, model.classes), data.cache, model.input_size, False)
    own = own_photos(run, model.input_size, data.cache) if find_duplicates else None
    seen = seen_by(model, found.rows, own, data.cache)
    if seen.all():
        raise PlantFusionError(
            f"The model has learnt from all of the photos in {data.source_name}."
        )
    left_out = found.unreadable | dict.fromkeys(found.rows.path[seen], "the model has seen it")
    if seen.any():
        found.notes.append(seen_note(seen))
    data.say(found.notes)
    predictions = model.predictions(data, found.rows[~seen].assign(split="test"))
    about = {
        "source": data.source_name,
        "reading": data.manifest.reading,
        "notes": found.notes,
        "left_out": left_out,
    }
    return write_results(folder, predictions, model, {"data": about})


def _to_score(manifest: Manifest, classes: list[str]) -> Manifest:
    """Pick the photos to score, and spell their labels as the model does."""
    rows: pd.DataFrame = manifest.rows
    if (rows.split == "test").any():
        rows = rows[rows.split == "test"]
    labels = rows.label.map(manifest.spelling(classes))
    if labels.isna().any():
        raise PlantFusionError(
            f"The model does not know these classes: {listed(rows.label[labels.isna()].unique())}. "
            f"It knows: {listed(classes, 40)}."
        )
    return replace(manifest, rows=rows.assign(label=labels))
