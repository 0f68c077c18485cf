import shutil
from pathlib import Path

import pandas as pd
import pytest
from PIL import Image, ImageOps

import plantfusion
from plantfusion import PlantFusionError
from plantfusion.data.generated import draw_leaves
from tests.helpers import TINY, put_photos

CLASSES = ("bean_rust", "healthy")


def test_a_runs_own_split_gives_its_own_scores(run, tmp_path):
    result = plantfusion.evaluate(run, run.folder / "split.csv", tmp_path)
    assert result.metrics["test"]["confusion"] == run.metrics["test"]["confusion"]


def test_photos_that_the_model_has_seen_are_left_out(run, own_leaves, tmp_path):
    for number, path in enumerate(list(own_leaves.glob("*/*"))):
        path.rename(path.with_name(f"{number}.jpg"))
    result = plantfusion.evaluate(run, own_leaves, tmp_path / "out")
    assert result.metrics["test"]["confusion"] == run.metrics["test"]["confusion"]
    assert len(result.metrics["data"]["left_out"]) == 60 - run.scores["photos"]


def test_edited_copies_never_cross_from_learning_to_scoring(real, tmp_path):
    photos = {name: sorted((real / "beans" / "train" / name).glob("*")) for name in CLASSES}
    for name in CLASSES:
        for folder, chosen in (("old", photos[name][:6]), ("new", photos[name][-3:])):
            Path(folder, name).mkdir(parents=True)
            for photo in chosen:
                shutil.copy(photo, Path(folder, name))
    run = plantfusion.train("old", "run", **TINY | {"epochs": 1, "min_epoch_photos": 0})
    learnt = pd.read_csv("run/split.csv").query("split == 'train'").iloc[0]
    copy = Path("new", learnt.label, "mirrored.png").absolute()
    ImageOps.mirror(Image.open(learnt.path)).resize((300, 300)).save(copy)
    assert list(plantfusion.evaluate(run, "new", "a").metrics["data"]["left_out"]) == [str(copy)]
    assert plantfusion.evaluate(run, "new", "b", find_duplicates=False).scores["photos"] == 7
    adapted = plantfusion.adapt(run, "new", "c")
    assert list(adapted.metrics["data"]["left_out"]) == [str(copy)]
    assert str(copy) not in set(pd.read_csv("c/split.csv").path)
    tested = pd.read_csv("run/split.csv").query("split == 'test'").iloc[0]
    ImageOps.flip(Image.open(tested.path)).save("flipped.png")
    options = {"recipe": "student", "experts": ["small_cnn"], "epochs": 1, "image_size": 32}
    plantfusion.distill(run, "d", [copy, "flipped.png"], **options, min_epoch_photos=0)
    assert set(pd.read_csv("d/split.csv").path) - set(pd.read_csv("run/split.csv").path) == {
        str(copy)
    }


def test_copies_among_the_new_photos_are_one_leaf(run, real, tmp_path):
    folder = tmp_path / "new" / "healthy"
    folder.mkdir(parents=True)
    for number, path in enumerate(sorted(real.glob("beans/test/healthy/*"))[::8]):
        shutil.copy(path, folder / f"{number}.jpg")
        ImageOps.mirror(Image.open(path)).save(folder / f"{number}-copy.jpg", quality=80)
    plantfusion.evaluate(run, folder.parent, "scored")
    assert set(pd.read_csv("scored/predictions.csv").group.value_counts()) == {2}


def test_one_class_in_another_spelling(run, tmp_path):
    draw_leaves(tmp_path / "new", per_class=4, seed=5)
    folder = shutil.move(tmp_path / "new" / "rust", tmp_path / "RUST")
    scores = plantfusion.evaluate(run, folder, tmp_path / "out").scores
    labels = [each.label for each in plantfusion.predict(run, folder)]
    assert scores["per_class"]["rust"]["photos"] == 4
    assert scores["accuracy"] == labels.count("rust") / 4


def test_unknown_classes_and_used_folders_are_refused(run, leaves, tmp_path):
    with pytest.raises(PlantFusionError, match="does not know these classes: scab"):
        plantfusion.evaluate(run, put_photos(tmp_path, "rust/1.jpg", "scab/1.jpg"), "out")
    with pytest.raises(PlantFusionError, match="other work"):
        plantfusion.evaluate(run, leaves, run.folder)


def test_an_unreadable_photo_keeps_its_place(run, leaves, tmp_path):
    (tmp_path / "empty.jpg").touch()
    good = sorted(leaves.glob("*/*"))[::3]
    answers = plantfusion.load(run).predict([tmp_path / "empty.jpg", *good, "gone.jpg"])
    assert [each.status for each in answers] == ["unreadable", *["uncalibrated"] * 20, "unreadable"]
    for path, answer in zip(good, answers[1:], strict=False):
        [alone] = plantfusion.predict(run, path)
        assert (answer.path, answer.label) == (str(path), alone.label)
        assert answer.confidence == pytest.approx(alone.confidence, abs=1e-4)
