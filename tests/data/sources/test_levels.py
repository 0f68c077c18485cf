"""Which folders are classes, which are splits, and when a table has the last word."""

from pathlib import Path

import pytest

from plantfusion import PlantFusionError
from tests.helpers import by_name, listing, offered, read, touch


def tree(*folders):
    return touch("data", *(f"{each}/{at}{n}.jpg" for at, each in enumerate(folders) for n in "ab"))


@pytest.mark.parametrize(
    ("folders", "classes"),
    [
        (
            "Maize/healthy Maize/rust Bean/healthy Bean/spot",
            "Bean healthy,Bean spot,Maize healthy,Maize rust",
        ),
        (
            "Teff/healthy Teff/rust Enset/healthy Enset/wilt",
            "Enset healthy,Enset wilt,Teff healthy,Teff rust",
        ),
        ("Tomato/Tomato___blight Maize/Maize___rust", "Maize___rust,Tomato___blight"),
        ("Maize/rust/may Maize/smut/may Bean/spot/june", "Bean spot,Maize rust,Maize smut"),
        ("rust/mild rust/severe healthy", "healthy,rust"),
        ("rust/rust scab/scab", "rust,scab"),
        ("rost/2024-05 rost/2024-06 schorf/2024-07 schorf/2024-08", "rost,schorf"),
        ("rust scab no_label Unlabeled", "rust,scab"),
        ("train/rust train/scab test/to_score", "rust,scab"),
        ("train/rust train/scab single_prediction", "rust,scab"),
        ("train/rust train/scab test/rust", "rust,scab"),
        ("train/rust train/scab test/blight", "blight,rust,scab"),
        ("rust scab unknown", "rust,scab,unknown"),
        ("rust soil_test", "rust,soil_test"),
    ],
)
def test_the_classes_of_a_tree(folders, classes):
    assert read(tree(*folders.split())).classes == classes.split(",")


@pytest.mark.parametrize(
    "folders",
    [
        "Bean/healthy Bean/rust Pea/healthy Pea/rust",
        "north/healthy north/rust north/spot south/healthy south/rust",
        "A/0 A/1 B/0 B/1",
    ],
)
def test_branches_that_are_alike_are_a_question(folders):
    source, branches = tree(*folders.split()), [each.split("/") for each in folders.split()]
    assert offered(source) == ["--class-depth top", "--class-depth 1", "--class-depth 2"]
    assert set(read(source, class_depth="top").classes) == {top for top, _ in branches}
    assert set(read(source, class_depth=1).classes) == {last for _, last in branches}
    assert set(read(source, class_depth=2).classes) == set(map(" ".join, branches))


def test_a_level_between_two_others_with_a_folder_for_each_plant():
    source = tree(*(f"{site}/{name}/plant_1" for site in "ns" for name in ("rust", "scab")))
    assert "--class-depth 2-2" in offered(source)
    rows = read(source, class_depth="2-2").rows
    assert (set(rows.label), rows.group.nunique()) == ({"rust", "scab"}, 4)


@pytest.mark.parametrize(
    "splits",
    [
        {"train": "train", "val": "val", "holdout": "test"},
        {"train": "train", "eval": "val", "test": "test"},
        {"Train": "train", "Held-Out": "test"},
        {"seg_train/seg_train": "train", "seg_test/seg_test": "test"},
        {"leaf_train": "train", "test": "test"},
        {"train2017": "train", "val2017": "val"},
    ],
)
def test_a_split_of_folders_however_it_is_spelt(splits):
    expected = {
        f"{folder}/{label}/1.jpg": (label, split)
        for folder, split in splits.items()
        for label in ("rust", "scab")
    }
    root = touch("data", *expected, "seg_pred/seg_pred/1.jpg").absolute()
    assert listing(read(root), root) == expected


def test_a_folder_beside_the_splits_is_not_trained_on_unasked():
    source = tree("train/rust", "train/scab", "external/rust", "external/scab")
    with pytest.raises(PlantFusionError, match=r"external has class folders.*--split-column none"):
        read(source)
    assert read(source, split_column="none").rows.label.tolist().count("rust") == 4


def with_table(folders, header, cells):
    root = tree(*folders)
    names = sorted(path.name for path in root.rglob("*.jpg"))
    rows = (f"{name},{cell}" for name, cell in zip(names, cells.split(), strict=False))
    (root / "t.csv").write_text("\n".join([f"image,{header}", *rows]))
    return root


@pytest.mark.parametrize(
    "folders", [("leaf", "stem"), ("0555debc", "28cb03b0"), ("north", "south")]
)
def test_a_table_wins_over_folders_that_are_no_diseases(folders):
    source = with_table(folders, "label", "rust scab rust scab")
    assert list(by_name(read(source)).values()) == ["rust", "scab", "rust", "scab"]


def test_a_table_that_contradicts_the_class_folders_is_a_question():
    source = with_table(("rust", "scab"), "label", "rust scab rust scab")
    assert offered(source) == ["--label-column label", "--class-depth top"]
    assert by_name(read(source, label_column="label"))["0b.jpg"] == "scab"
    assert by_name(read(source, class_depth="top"))["0b.jpg"] == "rust"


@pytest.mark.parametrize(
    ("header", "cells"), [("plant_id,site", "1,n 1,s 2,n"), ("plant_id,label", "1,0 1,0 2,1")]
)
def test_a_table_adds_its_columns_to_class_folders(header, cells):
    rows = read(with_table(("rust", "scab"), header, cells)).rows
    assert rows.label.tolist() == ["rust", "rust", "scab", "scab"]
    assert rows.group.tolist() == ["1", "1", "2", ""]


def test_a_table_keeps_the_split_of_its_photos_folders():
    source = with_table(("train", "test"), "label", "rust scab rust scab") / "t.csv"
    assert read(source).rows.split.tolist() == ["test", "test", "train", "train"]


def test_numbered_folders_take_their_names():
    Path(tree("0", "1"), "classes.txt").write_text("rust\nscab\n")
    assert read("data").classes == ["rust", "scab"]


def test_an_option_for_a_table_needs_one():
    with pytest.raises(PlantFusionError, match="--group-column needs a label table"):
        read(tree("rust", "scab"), group_column="plant")
