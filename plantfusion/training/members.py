"""Training an ensemble's members, each only once, and then its head."""

import json
import re
import shutil
from dataclasses import replace
from typing import Any

import pandas as pd

from plantfusion.data.splits import carve, deal_folds
from plantfusion.models import AFSFusion, Classifier, StackedEnsemble, VotingEnsemble
from plantfusion.models.building import build_model
from plantfusion.models.ensembles import Ensemble
from plantfusion.recipes import Recipe, load_recipe
from plantfusion.recipes.settings import ExpertSettings, Loading
from plantfusion.runtime.console import console
from plantfusion.runtime.files import write_json
from plantfusion.training import ranks
from plantfusion.training.job import Job
from plantfusion.training.trainer import LAST_CHECKPOINT, fit

HEAD_SHARE = 0.15
MEMBERS_FOLDER = "members"
TRAINING_FILE = "training.json"


def member_recipes(recipe: Recipe) -> list[Recipe]:
    alone: dict[str, Any] = {"model": "single", "members": [], "folds": None}
    return [
        load_recipe(recipe, **expert.settings | alone, experts=[expert.part(ExpertSettings)])
        for expert in recipe.experts
    ]


def train_members(job: Job) -> tuple[list[Any], dict[str, Any]]:
    """Return every member's folder, by family, and the record of each one's training."""
    families: list[Any] = list(job.recipe.members)
    records = {}
    left_out = _left_out(job) if job.recipe.experts else []
    for number, recipe in enumerate(member_recipes(job.recipe), 1):
        name = f"{number}-{re.sub(r'[^A-Za-z0-9_]', '_', recipe.experts[0].name.partition('.')[0])}"
        families.append([])
        for fold, unseen in enumerate(left_out):
            folder = job.folder / MEMBERS_FOLDER / (name + f"-fold{fold}" * (len(left_out) > 1))
            split = replace(job.data.split, rows=job.data.split.rows.drop(unseen))
            seeded = load_recipe(recipe, seed=(recipe.seed + fold) % 2**32)
            data = job.data.with_split(split, **seeded.part(Loading))
            records[folder.name] = _train_once(
                replace(job, data=data, recipe=seeded, folder=folder)
            )
            families[-1].append(folder)
    return families, records


def build_ensemble(recipe: Recipe, members: list[Any], classes: list[str]) -> Ensemble:
    if recipe.model == "voting":
        return VotingEnsemble(members, classes, recipe.vote)
    return (AFSFusion if recipe.model == "afs" else StackedEnsemble)(members, classes)


def _left_out(job: Job) -> list[pd.Index]:
    """Return the training photos that each fold model must not see, so that the head can."""
    rows, recipe = job.data.rows("train"), job.recipe
    if recipe.member_folds == 1:
        return [rows.index[carve(rows, HEAD_SHARE, recipe.seed)]]
    folds = deal_folds(rows, recipe.member_folds, recipe.seed)
    return [rows.index[folds == fold] for fold in range(recipe.member_folds)]


def _train_once(job: Job) -> dict[str, Any]:
    record = job.folder / TRAINING_FILE
    if not ranks.on_first(record.exists):
        console.print(f"Member {job.folder.name}")
        model = ranks.first_then_others(lambda: build_model(job.recipe, job.data.classes))
        training = fit(model, job)
        ranks.on_first(lambda: _keep(model, job, training))
    return ranks.on_first(lambda: json.loads(record.read_bytes()))


def _keep(model: Classifier, job: Job, training: dict[str, Any]) -> None:
    model.save(job.folder)
    write_json(job.folder / TRAINING_FILE, training)  # it marks a finished member
    shutil.rmtree(job.folder / LAST_CHECKPOINT.parent)
