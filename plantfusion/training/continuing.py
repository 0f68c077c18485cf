"""`train --from`: going on from an earlier run, with more photos or new classes."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch

from plantfusion.data import LeafDataModule
from plantfusion.data.manifest import COLUMNS, SPLIT_FILE, Manifest
from plantfusion.data.photo_record import read_places
from plantfusion.data.sources.run_split import read_split_rows
from plantfusion.data.splits import split_photos
from plantfusion.data.survey import Survey, read_photos, survey
from plantfusion.evaluation.predictions import Predictions
from plantfusion.evaluation.tested_run import METRICS_FILE
from plantfusion.models import CachedMoE, Classifier, KernelProbe
from plantfusion.models.building import build_model
from plantfusion.models.frozen import FrozenClassifier
from plantfusion.models.loading import load
from plantfusion.models.widening import widened
from plantfusion.recipes import Recipe, load_recipe
from plantfusion.recipes.usage import model_arguments
from plantfusion.runtime.errors import PlantFusionError, counted, listed
from plantfusion.training.results import Result
from plantfusion.training.run_folder import CONFIG_FILE
from plantfusion.training.scoring import predict_rows

UNLABELLED = "unlabelled:"
"""Starts the group of a photo that a teacher labelled for its student."""
_LEAST_SHARE, _WORK_FOR_NEW = 0.2, 1.5
_SHAPE = {"model", "experts", "head", "head_arguments", "pretrained", "image_size", "depths"}
_SHAPE |= {"tune", "large_from", "norm", "hidden", "dense", "dense_norm"}


class EarlierRun:
    def __init__(self, folder: Path) -> None:
        self.folder, self.model = folder, load(folder)
        if not all((folder / name).is_file() for name in (CONFIG_FILE, SPLIT_FILE, METRICS_FILE)):
            raise PlantFusionError(f"--from takes a run, and {folder} is only a saved model.")
        if isinstance(self.model, FrozenClassifier) and not isinstance(self.model, KernelProbe):
            raise PlantFusionError(
                f"{folder} is a head over other models, which cannot be trained further. "
                "Use `adapt`, or start from one of those models."
            )
        self.recipe = load_recipe(folder / CONFIG_FILE, folds=None)

    def require_fitting(self, recipe: Recipe) -> None:
        if recipe.folds:
            raise PlantFusionError("--from keeps the earlier run's split, so it takes no `folds`.")
        changed = sorted(key for key in _SHAPE if getattr(recipe, key) != getattr(self.recipe, key))
        if changed and (recipe.is_ensemble or not self.model.cross_fits):
            raise PlantFusionError(
                f"--from keeps the earlier model's shape, so {listed(changed)} cannot change."
            )

    def named(self, data: LeafDataModule) -> LeafDataModule:
        """Return `data` with the earlier classes first, spelt as they were."""
        targets = self.model.targets
        data = data.read_like(targets)
        manifest = data.manifest.renamed(data.manifest.spelling(targets), targets)
        if added := manifest.classes[len(targets) :]:
            manifest.notes.append(f"New classes: {listed(added, 40)}.")
        return data.with_manifest(replace(manifest, folds={}))

    def joined(self, data: LeafDataModule) -> LeafDataModule:
        """Return `data` with the earlier photos too, each in the split that it had."""
        settings, size = data.settings, (data.settings.image_size,) * 2
        new, unreadable = read_photos(data.manifest.rows, data.cache, size)
        recorded, at_hand = self._photos(data, set(new.digest))
        before = recorded.drop_duplicates("digest").set_index("digest")
        new["split"] = new.digest.map(before.split).fillna(new.split)
        new["group"] = new.group.where(new.group != "", new.digest.map(before.group).fillna(""))
        rows = pd.concat([new, at_hand], ignore_index=True).drop(columns="digest").fillna("")
        manifest = Manifest(rows, data.manifest.notes, kind=data.manifest.kind)
        searched = set(at_hand.digest if self._was_searched() else ())
        found = survey(manifest, data.cache, size, settings.find_duplicates, searched)
        _split_the_new(found, before.index, data)
        split = split_photos(replace(found, unreadable=unreadable), 0, 0, settings.seed)
        gone = set(recorded.digest) - set(found.rows.digest)
        split.notes.append(
            f"{counted(int(found.rows.digest.isin(before.index).sum()), 'photo')} of the earlier "
            f"run keep their split{f', and {len(gone):,} cannot be found' * bool(gone)}."
        )
        data.say(split.notes)
        data = data.with_split(split)
        if lacking := [
            n for n in self.model.classes if not data.class_counts[data.classes.index(n)]
        ]:
            raise PlantFusionError(
                f"There are no training photos of {listed(lacking)}, so the model would forget "
                "them. Put the earlier run's photos back, or add them to DATA."
            )
        return data

    def successor(self, recipe: Recipe, data: LeafDataModule) -> Classifier:
        """A head alone is quick to fit anew, and only a new one can be cross-fitted."""
        if self.model.cross_fits:
            model = build_model(recipe, data.classes)
            model.provenance.include(replace(self.model.provenance, trained=set()))
        else:
            torch.manual_seed(recipe.seed)
            settings = {k: v for k, v in model_arguments(recipe).items() if k not in _SHAPE}
            settings.pop("expert", None)
            if isinstance(self.model, CachedMoE):
                settings["warm_up_epochs"] = -(-recipe.warm_up_epochs // 3)
            model = widened(self.model, data.targets, settings)
            if isinstance(model, CachedMoE):
                model.warms_up_again = True
        model.crop, model.advice = self.model.crop, dict(self.model.advice)
        return model

    def epoch_share(self, data: LeafDataModule) -> float:
        """The fewer of the photos are new, the less of each epoch a tuned model needs."""
        new = (~data.rows("train").digest.isin(self.model.provenance.trained)).mean()
        if self.model.cross_fits:
            return 1.0
        if isinstance(self.model, CachedMoE):  # its head has met every photo in the warm-up
            return float(np.clip(new * (0.5 + new), _LEAST_SHARE / 2, 1))
        return float(np.clip(_WORK_FOR_NEW * new, _LEAST_SHARE, 1))

    def changes(self, data: LeafDataModule, after: Predictions) -> dict[str, Any]:
        """Return each class's recall on the test photos, before and after."""
        rows, targets, old = after.rows, after.targets, self.model.classes
        truth, called = targets.flags(rows.label), targets.flags(after.predicted)
        earlier = targets.flags(self._answers(data, rows, truth[:, : len(old)].any(1)))
        return {
            name: {
                "photos": int(own.sum()),
                "before": float(earlier[own, at].mean()) if name in old else None,
                "after": float(called[own, at].mean()),
            }
            for at, (name, own) in enumerate(zip(targets, truth.T, strict=True))
            if own.any()
        }

    def _was_searched(self) -> bool:
        """A run that repeated a split took its groups on trust, whatever its recipe says."""
        repeated = Result.read(self.folder).metrics["data"].get("repeated", True)
        return self.recipe.find_duplicates and not repeated

    def _answers(self, data: LeafDataModule, rows: pd.DataFrame, wanted: Any) -> pd.Series:
        """The earlier run has its answers for its own test photos already."""
        tested = Predictions.read(self.folder).only("test")
        known = dict(zip(tested.rows.digest, tested.predicted, strict=True))
        if len(asked := rows.loc[wanted & ~rows.digest.isin(known), [*COLUMNS, "digest"]]):
            answers = predict_rows(self.model, data, asked.assign(label="")).predicted
            known |= dict(zip(asked.digest, answers, strict=True))
        return rows.digest.map(known).fillna("")

    def _photos(self, data: LeafDataModule, given: set[str]) -> tuple[pd.DataFrame, pd.DataFrame]:
        """Return the earlier split with digests, and its readable rows that `given` lacks."""
        rows = read_split_rows(self.folder / SPLIT_FILE)
        rows = rows[~rows.group.str.startswith(UNLABELLED)]
        recorded = rows.assign(digest=rows.path.map(read_places(self.folder)).fillna(""))
        size = (data.settings.image_size,) * 2
        read = read_photos(rows[~recorded.digest.isin(given)], data.cache, size)[0]
        # A run of format 1 recorded no digests.
        recorded = pd.concat(
            [
                recorded[recorded.digest != ""],
                read[read.path.isin(recorded.path[recorded.digest == ""])],
            ]
        )
        # A file that now holds another photo has lost its label.
        return recorded, read[read.digest.isin(recorded.digest) & ~read.digest.isin(given)]


def _split_the_new(found: Survey, earlier: pd.Index, data: LeafDataModule) -> None:
    """Hold out the usual shares of the leaves that the earlier run had no photo of."""
    rows, settings = found.rows, data.settings
    new = rows[~rows.group.isin(rows.group[rows.digest.isin(earlier)])]
    if len(new):
        shares = settings.test_fraction or 0, settings.val_fraction or 0
        parts = split_photos(replace(found, rows=new), *shares, settings.seed).rows
        rows.loc[parts.index, "split"] = parts.split
