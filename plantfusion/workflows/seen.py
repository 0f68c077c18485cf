"""Which new photos a model has already learnt from."""

from contextlib import suppress

import pandas as pd

from plantfusion.data.cache import PhotoCache
from plantfusion.data.manifest import COLUMNS
from plantfusion.data.survey import related, survey, touched
from plantfusion.models import Classifier
from plantfusion.runtime.errors import PlantFusionError, counted
from plantfusion.runtime.files import StrPath, absolute
from plantfusion.runtime.photos import Size
from plantfusion.workflows.run_folder import run_data


def own_photos(run: StrPath | Classifier, size: Size, cache: PhotoCache) -> pd.DataFrame:
    """Survey the photos of a run's split. There are none if they have gone, or it has no folder."""
    if not isinstance(run, Classifier):
        with suppress(PlantFusionError):
            return survey(run_data(absolute(run), []).manifest, cache, size, search=False).rows
    return pd.DataFrame(columns=[*COLUMNS, "digest", "original"])


def seen_by(
    model: Classifier, rows: pd.DataFrame, own: pd.DataFrame | None, cache: PhotoCache
) -> pd.Series:
    """Flag the files that the model has seen, and their groups.

    Given the run's `own` photos, flag their copies and other shots too.
    """
    seen = touched(rows, model.seen_photos)
    if own is None or own.empty:
        return seen
    new = rows[~rows.digest.isin(own.digest)]  # the run's own split is already clean
    found = related(new, own[own.digest.isin(model.seen_photos)], cache)
    return seen | found.reindex(rows.index, fill_value=False)


def seen_note(seen: pd.Series) -> str:
    return (
        f"Left out {counted(int(seen.sum()), 'photo')} that the model was trained or "
        "validated on, counting copies and other shots."
    )
