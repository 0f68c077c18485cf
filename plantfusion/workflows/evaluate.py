"""`evaluate`: score a trained model on labelled photos that it has not learnt from."""

from dataclasses import replace
from typing import Any

import pandas as pd

from plantfusion.data import LeafDataModule
from plantfusion.data.crops import open_data
from plantfusion.data.datamodule import Source
from plantfusion.data.manifest import Manifest
from plantfusion.data.survey import survey
from plantfusion.evaluation.breakdown import By, breakdown, by_columns
from plantfusion.models import Classifier
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import StrPath, absolute, require_unused
from plantfusion.runtime.targets import Targets
from plantfusion.training.out_folder import staged
from plantfusion.training.results import METRICS_FILE, Result, measure, write_scores
from plantfusion.training.run_data import search_against, seen_note
from plantfusion.training.scoring import predict_rows
from plantfusion.workflows.load import open_model


def evaluate(
    run: StrPath | Classifier,
    data: Source | LeafDataModule,
    out: StrPath,
    accelerator: str = "auto",
    find_duplicates: bool = True,
    trained_on: StrPath | None = None,
    by: By = (),
    **layout: Any,
) -> Result:
    """Score `data`'s test photos, or all of its photos if it names none, and write to `out`.

    Photos that the model was trained or validated on are left out, even if they were renamed.

    Args:
        find_duplicates: Also leave out edited copies and other shots of the run's photos, and
            group those among the new photos.
        trained_on: The folder that those photos are in now, if they have been moved.
        by: A column or columns, such as the site, to give the scores of each value of.
        layout: How to read `data`, where it needs saying, such as `label_column="disease"`.
    """
    folder = absolute(out)
    require_unused(folder)
    data = open_data(data, layout)
    model = open_model(run, accelerator)
    data = data.read_like(model.targets)
    data.announce()
    by_columns(by, data.manifest.rows, data.source_name)  # a misspelt one is met at once
    search = search_against(run, model.input_size, find_duplicates, trained_on)
    with staged(folder, last=METRICS_FILE) as staging:
        # Repeat shots are not separate evidence, so the intervals need their groups too.
        grouping = find_duplicates and data.searches_copies
        scored = _to_score(data.manifest, model.targets)
        found = survey(scored, data.cache, model.input_size, grouping)
        tested, unseen = found.rows.split == "test", model.provenance.unseen(found.rows, search)
        if not (tested & unseen).any():
            raise PlantFusionError(
                f"The model has learnt from all of the photos in {data.source_name}."
            )
        seen = found.rows.path[tested & ~unseen]
        notes = found.notes + [seen_note(len(seen))] * bool(len(seen))
        data.say(notes)
        left_out = found.unreadable | dict.fromkeys(seen, "the model has seen it")
        predictions = predict_rows(model, data, found.rows[tested & unseen])
        metrics = measure(predictions, model, data, {"notes": notes, "left_out": left_out})
        metrics |= {"by": breakdown(predictions, by, data.source_name)} if by else {}
        predictions.write(staging)
        write_scores(staging, metrics, predictions, model, data)
    return Result.read(folder)


def _to_score(manifest: Manifest, classes: Targets) -> Manifest:
    """Mark the photos to score as `test`, and spell their labels as the model does.

    Other photos of their groups come along, because the model may have seen one of those.
    """
    rows: pd.DataFrame = manifest.rows
    if not (rows.split == "test").any():
        rows = rows.assign(split="test")
    tested = rows.split == "test"
    spelling = manifest.spelling(classes)
    if unknown := [name for name in manifest.counts(rows[tested]) if name not in spelling]:
        raise PlantFusionError(
            f"The model does not know these classes: {listed(unknown)}. "
            f"It knows: {listed(classes, 40)}."
        )
    companions = (rows.group != "") & rows.group.isin(rows.group[tested])
    return replace(manifest, rows=rows[tested | companions]).renamed(spelling, classes)
