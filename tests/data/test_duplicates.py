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
    assert rows.groupby("label").group.nunique().min() >= 19


def test_real_leaves_laid_twice_on_one_backdrop_join_only_themselves(real, tmp_path):
    photos = sorted((real / "beans" / "train").glob("*/*"))[::70]
    random = np.random.default_rng(0)
    disc = Image.new("L", (136, 136))
    ImageDraw.Draw(disc).ellipse((0, 0, 136, 136), 255)
    for number, path in enumerate(photos[1:13]):
        for turn in (0, 70):
            scene = Image.open(photos[0]).convert("L").convert("RGB")
            leaf = Image.open(path).crop((60, 60, 196, 196)).rotate(turn, Image.Resampling.BICUBIC)
            scene.paste(leaf, random.integers(48, 72, 2).tolist(), disc)
            scene.save(tmp_path / f"{number:02}_{turn:02}.jpg", quality=90)
    rows = look(read_source(tmp_path))
    assert rows.group.factorize()[0].tolist() == [number // 2 for number in range(24)]


def test_a_long_burst_is_one_group(real, tmp_path):
    random = np.random.default_rng(0)
    for name in ("bean_rust", "healthy"):
        photo = Image.open(min((real / "beans" / "train" / name).iterdir())).resize((320, 320))
        for shot in range(30):
            corners = np.array([30, 30, 30, 290, 290, 290, 290, 30]) + random.uniform(-14, 14, 8)
            seen = photo.transform((224, 224), Image.Transform.QUAD, corners.tolist(), 3)
            seen.save(tmp_path / f"{name}_{shot}.jpg")
    rows = look(read_source(tmp_path))
    assert rows.original.nunique() > 2 * MOST_SHOTS
    assert rows.group.value_counts().tolist() == [30, 30]


@pytest.mark.parametrize(("labels", "groups"), [("aaaaaa", 1), ("aaabbb", 6), ("a" * 10, 10)])
def test_one_plants_surroundings_are_no_backdrop(labels, groups):
    digests = [f"{index:03}" for index in range(len(labels))]
    links = [Link(*pair, 30, False, surroundings=True) for pair in pairwise(digests)]
    rows = pd.DataFrame({"digest": digests, "label": list(labels), "group": ""})
    assert group_photos(rows, links).group.nunique() == groups


def test_blank_photos_are_no_trouble(tmp_path):
    for shade in range(4):
        Image.new("L", (8, 8), 60 * shade).save(tmp_path / f"{shade}.png")
    assert look(read_source(tmp_path)).group.nunique() == 4


def chain(count, copy, groups=""):
    digests = [f"{index:03}" for index in range(count)]
    links = [Link(*pair, 20, copy) for pair in pairwise(digests)]
    return group_photos(
        pd.DataFrame({"digest": digests, "label": "", "group": groups}), links
    ).group


def test_look_alikes_do_not_chain_but_copies_do():
    assert chain(100, copy=False).value_counts().max() == MOST_SHOTS
    assert chain(100, copy=True).nunique() == 1


@pytest.mark.parametrize(
    ("copy", "expected"), [(False, ["a", "a", "a", "b"]), (True, ["a", "a", "a", "a"])]
)
def test_only_a_copy_joins_two_of_the_users_groups(copy, expected):
    assert chain(4, copy, ["a", "a", "", "b"]).tolist() == expected


def test_a_group_by_camera_name_still_joins_other_shots():
    assert chain(3, False, ["camera:1", "camera:2", ""]).nunique() == 1


def test_our_group_names_never_collide_with_the_users():
    rows = pd.DataFrame({"digest": list("xyz"), "label": "", "group": ["", "auto-1", "auto-1"]})
    assert group_photos(rows, []).group.tolist() == ["auto-2", "auto-1", "auto-1"]
