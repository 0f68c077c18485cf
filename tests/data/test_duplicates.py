import shutil
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from PIL import Image, ImageDraw, ImageOps

from plantfusion.data import LeafDataModule
from plantfusion.data.cache import PhotoCache
from plantfusion.data.duplicates.grouping import MOST_SHOTS, group_photos
from plantfusion.data.duplicates.search import Link
from plantfusion.data.manifest import Manifest
from plantfusion.data.sources import read_source
from plantfusion.data.survey import survey

COPIES = {
    "x_flipLR.jpg": ImageOps.mirror,
    "x_flipTB.jpg": ImageOps.flip,
    "x_90deg.jpg": lambda photo: photo.rotate(90),
    "x_30deg.jpg": lambda photo: photo.rotate(30, Image.Resampling.BILINEAR),
    "x_jpg.rf.0f3a.jpg": lambda photo: photo.resize((416, 416)),
    "x - Copy.JPG": lambda photo: photo,
    "renamed.png": lambda photo: ImageOps.crop(photo, 12),
}


def look(manifest):
    return survey(manifest, PhotoCache(), (224, 224)).rows


def check_copies(folder):
    sources = sorted(folder.glob("*/*"))[::8]
    expected = set()
    for source, (name, change) in zip(sources, COPIES.items(), strict=False):
        change(Image.open(source)).save(source.with_name(name), quality=70)
        expected.add(frozenset({str(source), str(source.with_name(name))}))
    rows = LeafDataModule(folder).split.rows
    assert {
        each for each in rows.groupby("original").path.agg(frozenset) if len(each) > 1
    } == expected
    assert rows.groupby("original").split.nunique().max() == 1
    assert rows.group.nunique() >= 57


def test_copies_of_drawn_leaves(own_leaves):
    check_copies(own_leaves)


def test_copies_of_real_photos(real, tmp_path):
    for path in sorted((real / "potato-lab").glob("*/*"))[::36]:
        (tmp_path / path.parent.name).mkdir(exist_ok=True)
        shutil.copyfile(path, tmp_path / path.parent.name / path.name)
    check_copies(tmp_path)


def test_real_repeat_shots_join_only_their_own_leaf(real):
    truth = read_source(real / "potato-lab-leaves.csv").rows
    # The table gives two leaves a second number each, where they were photographed again.
    truth = truth[~truth.group.isin(["Potato___Early_blight:154", "Potato___Early_blight:174"])]
    truth = truth[truth.group.isin(truth.group.unique()[:40])].reset_index(drop=True)
    found = look(Manifest(truth.assign(group="")))
    assert truth.group.groupby(found.group).nunique().max() == 1
    assert found.group.duplicated(keep=False).mean() > 0.6


def test_a_shared_stamp_or_background_makes_no_copies(own_leaves):
    backdrop = Image.fromarray(np.random.default_rng(0).integers(0, 255, (40, 40, 3), np.uint8))
    for path in own_leaves.glob("rust/*"):
        scene = backdrop.resize((224, 224))
        scene.paste(Image.open(path).crop((45, 45, 115, 115)), (77, 77))
        scene.save(path)
    for path in own_leaves.glob("blight/*"):
        photo = Image.open(path).resize((224, 224))
        ImageDraw.Draw(photo).text((4, 208), "Shot on a phone 2026-05-01 12:00", "white")
        photo.save(path)
    rows = look(read_source(own_leaves))
    assert rows.original.nunique() == 60
    assert rows[rows.label == "blight"].group.nunique() >= 19


def test_blank_photos_are_no_trouble(tmp_path):
    for shade in range(4):
        Image.new("L", (8, 8), 60 * shade).save(tmp_path / f"{shade}.png")
    assert look(read_source(tmp_path)).group.nunique() == 4


def chain(count, copy, groups=""):
    digests = [f"{index:03}" for index in range(count)]
    links = [Link(*pair, 20, copy) for pair in pairwise(digests)]
    return group_photos(pd.DataFrame({"digest": digests, "group": groups}), links).group


def test_look_alikes_do_not_chain_but_copies_do():
    assert chain(100, copy=False).value_counts().max() == MOST_SHOTS
    assert chain(100, copy=True).nunique() == 1


@pytest.mark.parametrize(
    ("copy", "expected"), [(False, ["a", "a", "a", "b"]), (True, ["a", "a", "a", "a"])]
)
def test_only_a_copy_joins_two_of_the_users_groups(copy, expected):
    assert chain(4, copy, ["a", "a", "", "b"]).tolist() == expected


def test_our_group_names_never_collide_with_the_users():
    rows = pd.DataFrame({"digest": list("xyz"), "group": ["", "auto-1", "auto-1"]})
    assert group_photos(rows, []).group.tolist() == ["auto-2", "auto-1", "auto-1"]
