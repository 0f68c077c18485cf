"""Which new photos a model has already learnt from."""

import pandas as pd

from plantfusion.data.cache import PhotoCache
from plantfusion.data.survey import related, survey, touched
from plantfusion.models import Classifier
from plantfusion.runtime.errors import PlantFusionError, counted
from plantfusion.runtime.files import StrPath, absolute
from plantfusion.workflows.run_folder import run_data


def seen_by(
    run: StrPath | Classifier,
    model: Classifier,
    rows: pd.DataFrame,
    cache: PhotoCache,
    search: bool,
) -> pd.Series:
    """Flag the files that the model has seen, and their groups.

    With `search`, flag their copies and other shots too, if the run's photos are still there.
    """
    seen = touched(rows, model.seen_photos)
    if not search or isinstance(run, Classifier):
        return seen
    try:
        manifest = run_data(absolute(run), []).manifest
        own = survey(manifest, cache, model.input_size, search=False).rows
    except PlantFusionError:
        return seen
    new = rows[~rows.digest.isin(own.digest)]  # the run's own split is already clean
    found = related(new, own[own.digest.isin(model.seen_photos)], cache)
    return seen | found.reindex(rows.index, fill_value=False)


def seen_note(seen: pd.Series) -> str:
    return (
        f"Left out {counted(int(seen.sum()), 'photo')} that the model was trained or "
        "validated on, counting copies and other shots."
    )
