"""No score, threshold or head rests on a photo that the model has seen, or on a copy of one."""

import shutil
from pathlib import Path

import pandas as pd
import pytest
from PIL import Image, ImageOps

import plantfusion
from plantfusion import PlantFusionError
from plantfusion.data.generated import draw_leaves
from tests.helpers import PROBE, TINY

SEARCHING = PROBE | {"find_duplicates": True}
STUDENT = {"experts": ["small_cnn"], "epochs": 1, "image_size": 32, "min_epoch_photos": 0}


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PLANTFUSION_CACHE", str(tmp_path / "cache"))


def empty_the_cache(tmp_path):
    shutil.rmtree(tmp_path / "cache")


def trained(name, seed=0, **options):
    draw_leaves(Path(f"{name}-photos"), per_class=8, seed=seed)
    return plantfusion.train(f"{name}-photos", name, **SEARCHING | options)


def mirror_into(folder, run, count=6):
    """Add mirrored copies of the run's training photos to new ones, and return their paths."""
    draw_leaves(Path(folder), per_class=8, seed=9)
    rows = pd.read_csv(run.folder / "split.csv").query("split == 'train'")[::3][:count]
    copies = [
        Path(folder, row.label, f"m{at}.png").absolute() for at, row in enumerate(rows.itertuples())
    ]
    for path, copy in zip(rows.path, copies, strict=True):
        ImageOps.mirror(Image.open(path)).save(copy)
    return set(map(str, copies))


def left_out(result):
    return set(result.metrics["data"]["left_out"])


def test_copies_are_left_out_after_the_training_folder_is_renamed(tmp_path):
    run = trained("run")
    copies = mirror_into("new", run)
    Path("run-photos").rename("moved")
    assert left_out(plantfusion.evaluate(run, "new", "a")) == copies
    empty_the_cache(tmp_path)
    for command in (plantfusion.evaluate, plantfusion.adapt):
        with pytest.raises(PlantFusionError, match=r"cannot be found.*--trained-on"):
            command(run, "new", "b")
    with pytest.raises(PlantFusionError, match="cannot be found"):
        plantfusion.evaluate(run, "new", "b", trained_on="new")
    assert left_out(plantfusion.evaluate(run, "new", "b", trained_on="moved")) == copies


def test_a_model_with_no_run_folder_knows_its_photos_too():
    run = trained("run")
    copies = mirror_into("new", run)
    plantfusion.load(run).save("bare")
    assert left_out(plantfusion.evaluate("bare", "new", "a")) == copies
    assert left_out(plantfusion.evaluate(plantfusion.load(run), "new", "b")) == copies


def test_copies_of_what_members_learnt_elsewhere_are_left_out(tmp_path):
    members = [trained("first"), trained("second", seed=1)]
    draw_leaves(Path("own"), per_class=8, seed=2)
    stack = plantfusion.train("own", "stack", model="stacking", members=members)
    copies = mirror_into("new", members[0])
    for member in members:
        shutil.rmtree(member)
    empty_the_cache(tmp_path)
    assert left_out(plantfusion.evaluate(stack, "new", "scores")) == copies


def test_an_ensemble_and_its_student_are_scored_on_no_copy_of_a_members_photo():
    members = [trained("first"), trained("second", seed=1)]
    copies = mirror_into("new", members[0])
    learnt = pd.read_csv("second/split.csv").query("split == 'train'").iloc[0]
    copies.add(shutil.copy(learnt.path, str(Path("new", learnt.label, "same.jpg").absolute())))
    paths = sorted(Path("new").absolute().glob("*/*"))
    splits = ["test" if str(path) in copies or "_0" in path.name else "train" for path in paths]
    table = pd.DataFrame({"path": paths, "label": [p.parent.name for p in paths], "split": splits})
    table.to_csv("table.csv", index=False)
    stack = plantfusion.train("table.csv", "stack", model="stacking", members=members)
    assert left_out(stack) == copies
    student = plantfusion.distill(stack, "student", **STUDENT)
    assert student.scores["photos"] == stack.scores["photos"] == 3
    figures = student.metrics["distillation"]
    assert figures["teacher"]["accuracy"] == stack.scores["accuracy"]
    assert figures["student"]["accuracy"] == student.scores["accuracy"]


def test_a_photo_of_a_plant_that_was_learnt_is_left_out():
    run = trained("run")
    draw_leaves(Path("new"), per_class=2, seed=9)
    learnt = pd.read_csv("run/split.csv").query("split == 'train'").iloc[0]
    new = sorted(Path("new").absolute().glob("*/*"))
    rows = [(learnt.path, learnt.label, "0", "train")]
    rows += [(path, path.parent.name, str(at), "test") for at, path in enumerate(new)]
    pd.DataFrame(rows, columns=["path", "label", "group", "split"]).to_csv("t.csv", index=False)
    assert left_out(plantfusion.evaluate(run, "t.csv", "scores")) == {str(new[0])}


@pytest.mark.parametrize("recorded", [True, False], ids=["format 2", "format 1"])
def test_distill_refuses_photos_that_have_changed(recorded):
    run = trained("run")
    if not recorded:
        Path("run/photos.csv").unlink(missing_ok=True)
    plantfusion.distill(run, "before", **STUDENT)
    rows = pd.read_csv("run/split.csv").set_index("split").path
    ImageOps.mirror(Image.open(rows["test"].iloc[0])).save(rows["train"].iloc[0])
    with pytest.raises(PlantFusionError, match="contents of 1 photo are not what"):
        plantfusion.distill(run, "after", **STUDENT)


def test_int8_refits_on_no_photo_that_the_head_learnt_from(many_leaves):
    shares = {"val_fraction": 0.5, "find_duplicates": False}
    brief = TINY | {"epochs": 1} | shares
    members = [plantfusion.train(many_leaves, name, **brief) for name in ("a", "b")]
    stack = plantfusion.train(many_leaves, "stack", model="stacking", members=members, **shares)
    photos = plantfusion.load(stack).thresholds.photos
    assert photos < stack.metrics["data"]["photos"]["val"]
    file = plantfusion.export(stack, "stack.onnx", int8=True, max_loss=1)
    assert plantfusion.load(file).thresholds.photos == photos


def test_a_class_that_the_new_photos_lack_is_never_ok_as_another(calibrated, many_leaves):
    for folder, seed, count in (("farm", 5, 60), ("later", 6, 20)):
        draw_leaves(Path(folder), per_class=count, seed=seed)
        for path in Path(folder).glob("*/*"):
            Image.open(path).point(lambda value: 0.6 * value + 90).save(path)  # haze
    shutil.rmtree("farm/blight")
    data = plantfusion.data.LeafDataModule(
        "farm", val_fraction=0.3, find_duplicates=False, image_size=32
    )
    adapted = plantfusion.adapt(calibrated, data, "adapted")
    assert adapted.scores["accuracy"] > 0.9
    for model in (adapted, plantfusion.export(adapted, "adapted.onnx")):
        answers = plantfusion.predict(model, "later/blight")
        assert {each.status for each in answers} <= {"uncertain", "unfamiliar"}
        doubted = [each for each in answers if each.status == "uncertain"]
        assert sum("Early_blight" in each.candidates for each in doubted) > len(doubted) / 2
        at_home = plantfusion.predict(model, many_leaves / "Early_blight")
        sure = [each.label for each in at_home if each.status == "ok"]
        assert (set(sure), len(sure) > 20) == ({"Early_blight"}, True)
    with pytest.raises(PlantFusionError, match="no Early_blight, so a student would"):
        plantfusion.distill(adapted, "student", **STUDENT)
    with pytest.raises(PlantFusionError, match="no Early_blight, so an ensemble would"):
        plantfusion.models.VotingEnsemble([adapted.folder, calibrated.folder])
