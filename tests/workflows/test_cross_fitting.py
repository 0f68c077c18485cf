"""Learning from every photo, and still calibrating and scoring honestly."""

import numpy as np
import pandas as pd
import pytest
from torch.optim.optimizer import register_optimizer_step_pre_hook

import plantfusion
from plantfusion.data.generated import draw_leaves
from plantfusion.evaluation.predictions import Predictions
from plantfusion.models.calibrating import folds_of
from tests.helpers import PROBE, QUICK, write_table


def learnt_from(run):
    rows = pd.read_csv(run.folder / "split.csv").merge(pd.read_csv(run.folder / "photos.csv"))
    return set(rows.split[rows.digest.isin(plantfusion.load(run).provenance.trained)])


@pytest.mark.parametrize("options", [QUICK | {"epochs": 12}, PROBE], ids=["quick", "probe"])
def test_memorised_labels_earn_no_confidence(options, leaves):
    """The labels are random, and each leaf is there twice, so any leak would score well."""
    table = write_table(leaves, label=np.random.default_rng(0).choice(["a", "b"], 60))
    for at, path in enumerate(table.path):
        with open(f"{at}.jpg", "wb") as copy:
            copy.write(path.read_bytes() + b"\0")
    twice = pd.concat([table, table.assign(path=[f"{at}.jpg" for at in table.index])])
    twice.assign(group=twice.index).to_csv("table.csv", index=False)
    run = plantfusion.train("table.csv", "run", **options, val_fraction=0.3, test_fraction=0)
    model = plantfusion.load(run)
    assert learnt_from(run) == {"train", "val"}
    assert model.thresholds.photos == 120
    diagnoses = model.predict(list(table.path))
    assert np.mean([each.label for each in diagnoses] == table.label) > 0.85
    assert run.metrics["val"]["accuracy"] < 0.75
    assert np.mean([each.status == "ok" for each in diagnoses]) < 0.2
    assert np.mean([each.status == "unfamiliar" for each in diagnoses]) < 0.1


def test_the_cross_fitted_heads_learn_as_the_saved_one_does(leaves):
    steps = []

    def note(optimizer, *_):
        steps.append((type(optimizer).__name__, optimizer.param_groups[0]["lr"]))

    with register_optimizer_step_pre_hook(note):
        plantfusion.train(leaves, "run", **QUICK, optimiser="adam", schedule="constant")
    assert len(steps) > 60  # the saved head takes 21
    assert set(steps) == {("Adam", QUICK["head_lr"])}


def test_validation_photos_that_were_named_or_choose_the_weights_are_not_learnt(leaves):
    write_table(leaves, split=np.resize(["train"] * 4 + ["val", "test"], 60))
    named = plantfusion.train("table.csv", "named", **QUICK)
    patient = plantfusion.train(leaves, "patient", **QUICK, patience=1)
    for run in (named, patient):
        assert learnt_from(run) == {"train"}
        photos = run.metrics["data"]["photos"]
        assert run.metrics["calibration"]["photos"] == photos["train"] + photos["val"]
    assert "val_macro_f1" in patient.metrics["training"]["model"]["history"][0]


@pytest.mark.parametrize("model", ["stacking", "afs"])
def test_an_ensemble_learns_from_its_members_out_of_fold_answers(model, quick_run, many_leaves):
    shared = {"find_duplicates": False, "val_fraction": 0.3, "accelerator": "cpu"}
    probe = plantfusion.train(many_leaves, "probe", **PROBE | shared)
    run = plantfusion.train(many_leaves, "run", model=model, members=[quick_run, probe], **shared)
    assert run.metrics["calibration"]["photos"] == run.metrics["data"]["photos"]["val"]
    ours, own = (Predictions.read(each.folder).only("val") for each in (run, quick_run))
    assert list(ours.rows.filter(like="by(").iloc[:, 0]) == list(own.predicted)


def test_int8_and_a_student_are_calibrated(quick_run):
    assert learnt_from(quick_run) == {"train", "val"}
    exported = plantfusion.export(quick_run, "small.onnx", int8=True, max_loss=1)
    student = plantfusion.distill(
        quick_run, "student", experts="small_cnn", pretrained=False, image_size=32, epochs=1
    )
    for each in (exported, student):
        assert plantfusion.load(each).thresholds.photos == quick_run.metrics["val"]["photos"]


def test_adapting_learns_from_and_calibrates_on_every_new_photo(tuned_run, tmp_path):
    draw_leaves(tmp_path / "new", per_class=10, seed=9)
    run = plantfusion.adapt(
        tuned_run, tmp_path / "new", "run", {"blight": "Early_blight"}, find_duplicates=False
    )
    assert run.metrics["calibration"]["photos"] == 30 - run.scores["photos"]
    assert learnt_from(run) == {"train", "val"}


@pytest.mark.parametrize("seed", range(20))
def test_folds_hold_each_photo_once_and_keep_groups_whole(seed):
    random = np.random.default_rng(seed)
    groups = np.concatenate([np.arange(5), random.integers(random.integers(5, 60), size=80)])
    rows = pd.DataFrame({"group": groups.astype(str), "label": (groups % 3).astype(str)})
    rows["digest"] = [random.bytes(4).hex() for _ in groups]
    rows["split"] = np.where(groups < random.integers(4), "val", "train")
    folds = folds_of(rows, seed)
    assert sorted(pd.concat(folds).index) == list(rows.index)
    assert sum(fold.group.nunique() for fold in folds) == rows.group.nunique()
    assert not any((fold.split == "val").any() for fold in folds[1:])
    assert 2 <= len(folds) <= 5


def test_the_student_of_a_small_run_is_calibrated(leaves):
    teacher = plantfusion.train(leaves, "run", **PROBE)
    brief = {"experts": ["small_cnn"], "pretrained": False, "image_size": 16, "epochs": 1}
    student = plantfusion.distill(teacher, "small", **brief, accelerator="cpu")
    before, after = (pd.read_csv(each.folder / "split.csv") for each in (teacher, student))
    assert (before.split == "val").sum() < 19 <= student.metrics["calibration"]["photos"]
    assert set(before.path[before.split == "test"]) == set(after.path[after.split == "test"])
    held = pd.read_csv("small/predictions.csv").digest
    assert plantfusion.load(student).provenance.trained.isdisjoint(held)
