"""`train --from`."""

import shutil
from pathlib import Path

import pandas as pd
import pytest
import torch
from PIL import Image, ImageOps

import plantfusion
from plantfusion import PlantFusionError, Targets
from plantfusion.cli import main
from plantfusion.data.generated import draw_leaves
from plantfusion.models import SoftMoE
from plantfusion.models.widening import widened
from tests.helpers import PROBE, TINY, TUNED, write_table


def splits(run):
    table = pd.read_csv(Path(run) / "split.csv")
    return dict(zip(table.path.map(lambda path: Path(path).name), table.split, strict=True))


@pytest.mark.parametrize("settings", [TUNED, PROBE, TINY], ids=["tuned", "frozen", "whole"])
def test_a_new_class_alone_is_added_to_what_the_run_had(mixed_leaves, settings):
    for row in pd.read_csv(mixed_leaves).query("diseases != 'rust;scab'").itertuples():
        folder = Path("new" if row.main == "rust" else "old", row.main)
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(mixed_leaves.parent / row.photo, folder)
    first = plantfusion.train("old", "first", **settings | {"find_duplicates": False})
    assert main(["train", "new", "--from", "first", "--out", "second"]) == 0
    second = plantfusion.train("new", "second", start_from=first)
    before, after = plantfusion.load(first), plantfusion.load(second)
    assert after.classes == [*before.classes, "rust"]
    assert splits(first).items() < splits(second).items()
    assert before.provenance.seen < after.provenance.seen
    changes = second.metrics["continuation"]
    assert (changes["rust"]["photos"], changes["rust"]["before"]) == (9, None)
    assert changes["rust"]["after"] > 0.6
    assert changes["healthy"]["before"] == first.scores["per_class"]["healthy"]["recall"]
    assert changes["healthy"]["after"] == second.scores["per_class"]["healthy"]["recall"] > 0.6
    assert "Before and after" in (second.folder / "report.html").read_text()


def test_old_test_photos_stay_so_whatever_the_new_table_says(calibrated, many_leaves, leaves):
    moved = Path(shutil.copytree(many_leaves, "moved")).absolute()
    paths = [*moved.glob("*/*"), *leaves.glob("healthy/*")]
    table = pd.DataFrame({"path": paths, "label": [path.parent.name.upper() for path in paths]})
    run = plantfusion.train(table.assign(split="train"), "run", start_from=calibrated, seed=1)
    rows = pd.read_csv(run.folder / "split.csv")
    assert len(rows) == 200
    kept = rows[rows.path.str.startswith(str(moved))]
    assert list(kept.split) == [splits(calibrated)[Path(path).name] for path in kept.path]
    model = plantfusion.load(run)
    assert (model.classes, model.crop) == (plantfusion.load(calibrated).classes, "potato")


def test_a_wider_model_answers_as_before_for_the_old_classes_and_the_severity():
    model = SoftMoE(Targets("ab", "multilabel", severity=range(3)), ["small_cnn"]).eval()
    wider = widened(model, model.targets.named("abcd"), {"lr": 0.5}).eval()
    images = torch.rand(2, 3, 32, 32)
    assert torch.allclose(wider(images)[:, [0, 1, 4, 5, 6]], model(images), atol=1e-6)
    assert wider.settings.lr == 0.5


def test_what_cannot_go_on_is_refused(run, afs_run, own_leaves, leaves):
    for earlier, options, message in (
        (afs_run, {}, "Use `adapt`"),
        (run, {"folds": 3}, "takes no `folds`"),
        (run, {"image_size": 64}, "image_size cannot change"),
    ):
        with pytest.raises(PlantFusionError, match=message):
            plantfusion.train(leaves, "out", start_from=earlier, **options)
    first = plantfusion.train(own_leaves, "first", **TINY | {"epochs": 1})
    shutil.rmtree(own_leaves / "rust")
    with pytest.raises(PlantFusionError, match="no training photos of rust"):
        plantfusion.train(own_leaves, "out", start_from=first)
    assert not list(Path("out").glob("[!.]*"))


def test_an_edited_copy_of_an_old_training_photo_tests_nothing(run):
    old = pd.read_csv(run.folder / "split.csv").query("split == 'train'").groupby("label").head(2)
    names = [f"copy{number}.jpg" for number in range(len(old))]
    for path, name in zip(old.path, names, strict=True):
        ImageOps.mirror(Image.open(path)).save(name, quality=80)
    new = pd.DataFrame({"path": names, "label": list(old.label), "split": "test"})
    later = plantfusion.train(new, "later", start_from=run, epochs=1)
    assert later.scores["photos"] == run.scores["photos"]


@pytest.mark.parametrize("builder", ["from", "members", "adapt"])
def test_another_leaf_of_a_plant_that_was_learnt_tests_nothing(builder, run):
    draw_leaves(Path("new"), per_class=8, seed=11)
    new = write_table(Path("new").resolve(), split=["train", "test"] * 12, group=range(24))
    learnt = pd.read_csv(run.folder / "split.csv").query("split == 'train'")[:1]
    table = pd.concat([new, learnt[["path", "label", "split"]].assign(group=1)])
    unsearched = {"find_duplicates": False, "accelerator": "cpu"}
    build = {
        "from": lambda: plantfusion.train(table, "later", start_from=run, epochs=1, **unsearched),
        "members": lambda: plantfusion.train(
            table, "later", model="voting", members=[run] * 2, **unsearched
        ),
        "adapt": lambda: plantfusion.adapt(run, table, "later", **unsearched),
    }
    build[builder]()
    scored = set(pd.read_csv("later/predictions.csv").query("split == 'test'").path)
    assert str(new.path[1]) not in scored
    assert str(new.path[3]) in scored


def test_repeating_a_split_does_not_count_as_searching_it_for_copies(own_leaves):
    original = sorted(own_leaves.glob("rust/*"))[0]
    ImageOps.mirror(Image.open(original)).save(original.with_name("copy.jpg"), quality=80)
    brief = TINY | {"epochs": 1}
    plantfusion.train(own_leaves, "first", **brief | {"find_duplicates": False})
    again = plantfusion.train("first/split.csv", "again", **brief | {"find_duplicates": True})
    assert "were kept on one side" not in (again.folder / "README.md").read_text()
    draw_leaves(Path("new"), per_class=2, seed=11)
    later = plantfusion.train("new", "later", start_from=again)
    assert any("1 of them are copies" in note for note in later.metrics["data"]["notes"])
