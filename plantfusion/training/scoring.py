"""A model's answers for labelled photos, as the table that every score reads."""

from typing import Any

import numpy as np
import pandas as pd

from plantfusion.data import LeafDataModule
from plantfusion.data.manifest import COLUMNS
from plantfusion.evaluation.predictions import Predictions
from plantfusion.experts.modes import inferring
from plantfusion.heads.voting import RULES
from plantfusion.models import Classifier
from plantfusion.runtime.columns import user_columns
from plantfusion.runtime.errors import Diverged
from plantfusion.runtime.statuses import STATUSES


def held_out(model: Classifier, data: LeafDataModule) -> pd.DataFrame:
    """Return the validation and test photos that may score this model."""
    rows, search = data.split.rows, data.copy_search
    validating = (rows.split == "val") & model.can_validate(rows, search)
    return rows[validating | ((rows.split == "test") & model.provenance.unseen(rows, search))]


def predict_rows(model: Classifier, data: LeafDataModule, rows: pd.DataFrame) -> Predictions:
    """A photo that the model has learnt from gets its out-of-fold answer, if it has one."""
    encoded = model.examples(data.cache, rows).inputs
    with inferring(model):
        output = model.out_of_fold.stand_in(list(rows.digest), model.decode(encoded))
        answers, decisions = model.conclude(*model.answer(encoded, output))
    if not np.isfinite(answers.probabilities).all():
        raise Diverged
    columns: dict[str, Any] = {"status": [STATUSES[each] for each in decisions.status]}
    if model.thresholds:
        columns["set_size"] = decisions.prediction_set.sum(1)
    if getattr(model.head, "has_gate", False):
        for name, weights in zip(model.expert_names, answers.weights.T, strict=True):
            columns[f"weight({name})"] = weights.astype(float)
    if (scores := output.member_scores) is not None:
        alone = np.array(model.classes, object)[model.task.labels(scores).cpu().numpy()]
        # An ensemble scores every fusion rule after its members.
        for name, labels in zip([*model.expert_names, *RULES.values()], alone.T, strict=False):
            columns[f"by({name})"] = labels
    own = {name: rows[name].fillna("") for name in user_columns(rows)}
    table = rows[COLUMNS].assign(**columns, digest=rows.digest).join(pd.DataFrame(own, rows.index))
    return Predictions(table, model.classes, answers.probabilities)
