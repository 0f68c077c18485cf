import json

import pytest

from plantfusion import PlantFusionError
from plantfusion.data import (
    AppleDataModule,
    DurianDataModule,
    PlantVillageDataModule,
    PotatoDataModule,
    SesameDataModule,
)
from plantfusion.data.crops import data_module
from tests.helpers import listing, put_photos


@pytest.mark.parametrize(
    ("kind", "count"),
    [
        (PotatoDataModule, 7),
        (DurianDataModule, 10),
        (SesameDataModule, 4),
        (AppleDataModule, 9),
        (PlantVillageDataModule, 38),
    ],
)
def test_classes_are_known_before_any_download(kind, count, tmp_path, offline):
    before = kind(tmp_path / "photos").classes
    put_photos(tmp_path / "photos", *(f"{name.replace(' ', '_')}/1.jpg" for name in before))
    assert len(before) == count
    assert kind(tmp_path / "photos").classes == before


def test_real_folders_give_the_known_classes(real, tmp_path):
    assert PotatoDataModule(real / "potato-field").classes == PotatoDataModule(tmp_path).classes
    lab = PlantVillageDataModule(real / "potato-lab")
    assert lab.classes == PlantVillageDataModule(tmp_path, crop="potato").classes


def test_durian_is_split_afresh(tmp_path):
    folders = ["Train/stem_cracking_ gummosis", "Validation/fruit_rot", "Test/fruit_rot"]
    data = DurianDataModule(put_photos(tmp_path, *(f"Ten/Ten/{name}/1.png" for name in folders)))
    assert data.classes == ["Fruit rot", "Stem cracking gummosis"]
    assert set(data.manifest.rows.split) == {""}
    assert (data.settings.test_fraction, data.settings.batch_size) == (0.2, 32)


def test_sesame_leaves_out_its_other_versions(tmp_path):
    classes = {"Healthy Leaf": "Healthy leaf", "Insect Leaf  Damage": "Insect leaf damage"}
    versions = ("processed", "original", "Augmentation")
    put_photos(tmp_path, *(f"{each}/{name}/1.jpg" for each in versions for name in classes))
    expected = {f"processed/{name}/1.jpg": (tidy, "") for name, tidy in classes.items()}
    assert listing(SesameDataModule(tmp_path).manifest, tmp_path) == expected


@pytest.mark.parametrize("inside", ["", "raw/color"])
def test_plantvillage_takes_one_crops_colour_photos_by_leaf(tmp_path, inside):
    shots = ["Potato___healthy/a___RS_HL 1.JPG", "Potato___healthy/b___RS_HL 2 copy.JPG"]
    shots += ["Potato___Late_blight/c___RS_LB 1.JPG", "Pepper,_bell___healthy/d___RS_HL 1.JPG"]
    versions = ("color", "grayscale", "segmented")
    put_photos(
        tmp_path, "plots/1.png", *(f"raw/{each}/{shot}" for each in versions for shot in shots)
    )
    leaf = "Potato___healthy:::1.0"
    leaves = {"rs_hl 1": ["Pepper,_bell___healthy:::7.0", leaf], "rs_hl 2": [leaf]}
    (tmp_path / "leaf-map.json").write_text(json.dumps(leaves))
    rows = PlantVillageDataModule(tmp_path / inside, crop="Potato").manifest.rows
    assert all("color" in path for path in rows.path)
    assert rows[["label", "group"]].values.tolist() == [
        ["Potato late blight", "camera:Potato___Late_blight/rs_lb 1"],
        ["Potato healthy", leaf],
        ["Potato healthy", leaf],
    ]


def test_plantvillage_groups_unmapped_photos_by_camera_name(tmp_path):
    shots = ["RS_Rust 1.JPG", "RS_Rust 1 copy 2.jpg", "a___RS_Rust 2.JPG"]
    put_photos(tmp_path, *(f"Corn___rust/{shot}" for shot in shots), "Corn___healthy/RS_HL 1.JPG")
    groups = PlantVillageDataModule(tmp_path, find_duplicates=False).survey.rows.group
    assert groups.value_counts().tolist() == [2, 1, 1]


def test_names_on_the_command_line(offline):
    assert data_module("plantvillage:pepper").classes == [
        "Pepper, bell bacterial spot",
        "Pepper, bell healthy",
    ]
    with pytest.raises(PlantFusionError, match="Did you mean 'tomato'"):
        data_module("plantvillage:tomatoe")
    with pytest.raises(PlantFusionError, match="Only plantvillage"):
        data_module("potato:field")
    put_photos("potato", "mine/1.jpg", "yours/1.jpg")
    assert data_module("potato").classes == ["mine", "yours"]
