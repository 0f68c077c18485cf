"""Each column's role is taken from the evidence, and a doubt is put to the user."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from plantfusion import PlantFusionError
from tests.helpers import by_name, offered, read, touch

COUNT = 24
NAMES = [f"{number}.jpg" for number in range(1, COUNT + 1)]
DISEASES = ["healthy", "rust", "scab"] * (COUNT // 3)
TRUTH = dict(zip(NAMES, DISEASES, strict=True))
RUST, SCAB, HEALTHY = (
    [int(each == name) for each in DISEASES] for name in ("rust", "scab", "healthy")
)
ALTERNATE = [0, 1] * (COUNT // 2)


@pytest.fixture(autouse=True)
def _photos():
    touch("images", *NAMES)


def table(**columns):
    pd.DataFrame({"image": NAMES} | columns).dropna(axis=1, how="all").to_csv("t.csv", index=False)
    return "t.csv"


def cycle(*values):
    return list(np.resize(values, COUNT))


@pytest.mark.parametrize("heading", ["photo_name", "arquivo", "id2"])
def test_row_numbers_are_not_taken_for_the_photos(heading):
    columns = {"id": range(COUNT, 0, -1), heading: NAMES, "label": DISEASES}
    assert by_name(read(table(image=None, **columns))) == TRUTH


def test_two_columns_of_different_photos_are_a_question():
    touch("masks", *(f"m{name}" for name in NAMES))
    source = table(mask=[f"m{name}" for name in NAMES], label=DISEASES)
    assert offered(source) == ["--photo-column image", "--photo-column mask"]
    assert by_name(read(source, photo_column="Image")) == TRUTH


def test_row_numbers_do_not_stand_in_for_photos_that_are_missing():
    source = table(image=[f"IMG_{name}" for name in NAMES], id=range(1, COUNT + 1), label=DISEASES)
    assert offered(source) == ["--photo-column id", "--photo-column image"]


@pytest.mark.parametrize(
    "columns",
    [
        {"label": DISEASES, "disease": cycle("a", "b"), "rust": ALTERNATE, "scab": SCAB},
        {"Disease name": DISEASES, "site": cycle("n", "s"), "disease_severity": cycle(1, 2, 3, 4)},
        {"finding": DISEASES, "site": cycle("n", "s"), "variety": cycle("x", "y")},
        {"class_id": cycle(4, 7, 9), "class_name": DISEASES},
        {"label": cycle(0, 1, 2), "label_name": DISEASES},
        {"category": "leaf", "diagnosis": DISEASES},
        {"disease": DISEASES, "diseased": [1 - each for each in HEALTHY]},
        {"disease": DISEASES, "rust": RUST, "scab": SCAB},
        {"rust": RUST, "scab": SCAB},
        {"rust": [each or "" for each in RUST], "scab": ["x" if each else "" for each in SCAB]},
        {"rust": RUST, "scab": SCAB, "flash": ALTERNATE, "sprayed": RUST, "severity_2": SCAB},
        {"rust": RUST, "scab": SCAB, "severity": cycle(0, 1, 2, 3)},
        {"healthy": HEALTHY, "rust": RUST, "scab": SCAB, "tripod": ALTERNATE},
    ],
    ids=lambda columns: ",".join(columns),
)
def test_one_plausible_reading_of_the_labels(columns):
    assert by_name(read(table(**columns))) == TRUTH


def test_names_that_mean_nothing_to_us():
    words = cycle("a", "b", "c")
    assert read(table(krankheit=words)).classes == ["a", "b", "c"]
    assert read(table(a=HEALTHY, b=RUST, c=SCAB, site=cycle("n", "s"))).classes == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("columns", "options"),
    [
        ({"class": cycle("bush", "pole"), "disease": DISEASES}, ["class", "disease"]),
        ({"class": cycle("bush", "pole"), "status": DISEASES}, ["class", "status"]),
        ({"art": cycle("a", "b"), "ort": cycle("x", "y", "z")}, ["art", "ort"]),
        ({"site": cycle("n", "s")}, ["site"]),
        ({"rust": RUST, "scab": SCAB, "tripod": ALTERNATE}, ["rust scab", "rust scab tripod"]),
        (
            {"main_stress": cycle(0, 1, 2, 3), "rust": RUST, "scab": SCAB, "severity": cycle(0, 2)},
            ["rust scab", "main_stress", "severity"],
        ),
    ],
)
def test_several_readings_are_listed_and_each_option_works(columns, options):
    source = table(**columns)
    assert offered(source) == [f"--label-column {each}" for each in options]
    readings = [by_name(read(source, label_column=each.split())) for each in options]
    assert len({str(each) for each in readings}) == len(options)


def test_zeros_are_not_called_healthy_if_the_table_says_otherwise():
    source = table(rust=RUST, scab=SCAB)
    assert read(source, label_column="rust").classes == ["other", "rust"]
    assert read(source, label_column="rust,scab").classes == ["healthy", "rust", "scab"]
    assert read(table(healthy=HEALTHY, rust=RUST)).classes == ["healthy", "other", "rust"]


def test_a_blank_row_among_zeros_has_no_label():
    manifest = read(table(rust=["", *RUST[1:]], scab=["", *SCAB[1:]]))
    assert "1.jpg" not in by_name(manifest)
    assert "t.csv, line 2" in manifest.notes[-1]


@pytest.mark.parametrize(
    ("columns", "held_out"),
    [
        ({"is_valid": cycle(False, False, False, True)}, "val"),
        ({"isTest": cycle(0, 0, 0, 1)}, "test"),
        ({"is_train": cycle("yes", "yes", "yes", "no")}, "test"),
        ({"train": cycle(1, 1, 1, 0), "val": cycle(0, 0, 0, 1)}, "val"),
        ({"usage": cycle("Training", "Training", "Training", "hold-out")}, "test"),
        ({"fold": cycle("train", "train", "train", "valid")}, "val"),
    ],
)
def test_a_split_however_it_is_spelt(columns, held_out):
    source = table(label=DISEASES, **columns)
    expected = dict(zip(NAMES, cycle("train", "train", "train", held_out), strict=True))
    assert by_name(read(source), "split") == expected
    assert not read(source).folds
    assert set(read(source, split_column="none").rows.split) == {""}


def test_columns_that_only_look_like_splits():
    source = table(label=DISEASES, treatment=cycle("test", "control"), set=cycle("A", "B"))
    assert set(read(source).rows.split) == {""}
    source = table(label=DISEASES, is_valid=cycle(1, 1, 1, 0))
    assert offered(source) == ["--split-column is_valid", "--split-column none"]
    with pytest.raises(PlantFusionError, match="line 5: split 'tset'"):
        read(table(label=DISEASES, usage=cycle("train", "train", "test", "tset", "train")))


@pytest.mark.parametrize("heading", ["plant_id", "Plant No.", "treeID", "plant", "specimen_code"])
def test_photos_of_one_plant_are_a_group(heading):
    plants = [str(number // 4) for number in range(COUNT)]
    source = table(label=DISEASES, **{heading: plants})
    assert by_name(read(source), "group") == dict(zip(NAMES, plants, strict=True))
    assert set(read(source, group_column="none").rows.group) == {""}


def test_which_columns_are_groups():
    plants, leaves = cycle(*range(8)), cycle(1, 2, 3)
    assert read(table(label=DISEASES, leaf_id=leaves, plant_id=plants)).rows.group.nunique() == 8
    source = table(label=DISEASES, plant=cycle("bean", "pea"), sample_id=range(COUNT), plot=leaves)
    assert set(read(source).rows.group) == {""}
    assert read(source, group_column="plot").rows.group.nunique() == 3
    pairs = np.arange(COUNT) // 2
    assert read(table(label=DISEASES, visit_id=pairs, site_id=leaves)).rows.group.nunique() == 12
    twice = pd.concat([pd.read_csv(table(label=DISEASES, sample_id=range(COUNT)))] * 2)
    assert set(read(twice).rows.group) == {""}


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ({"label_column": "diseese"}, "no column 'diseese'. Did you mean 'disease'"),
        ({"label_column": ["disease", "site"]}, "line 2: 'disease' is 'healthy', not 0 or 1"),
        ({"split_column": "site"}, "split 'n' is not train"),
        ({"sheet": "one"}, "for a workbook"),
        ({"class_depth": 1}, "for folders"),
        ({"class_depth": 0}, "class_depth"),
    ],
)
def test_an_option_that_does_not_fit_is_refused(layout, message):
    with pytest.raises(PlantFusionError, match=message):
        read(table(disease=DISEASES, site=cycle("n", "s")), **layout)


def extra_rows(label, count, **columns):
    rows = pd.read_csv(table(label=DISEASES, **columns))
    more = rows[rows.label == "rust"][:count].assign(label=label, **dict.fromkeys(columns, 9))
    pd.concat([rows, more]).to_csv("t.csv", index=False)
    return read("t.csv").rows.label.value_counts().to_dict()


def test_a_photo_on_several_rows():
    assert extra_rows("scab", 3) == {"healthy": 8, "scab": 8, "rust": 5, "rust+scab": 3}
    assert extra_rows("rust", 3, xmin=1) == {"healthy": 8, "scab": 8, "rust": 8}
    assert extra_rows("healthy", 3, xmin=1) == {"healthy": 8, "scab": 8, "rust": 8}
    # These stay two rows, which the split then leaves out as one photo with two labels.
    assert extra_rows("healthy", 3) == {"healthy": 11, "scab": 8, "rust": 8}
    assert extra_rows("scab", 3, annotator=1) == {"healthy": 8, "scab": 11, "rust": 8}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("label_map.json", '{"0": "healthy", "1": "rust", "2": "scab"}'),
        ("class_indices.json", '{"healthy": 0, "scab": 2, "rust": 1}'),
        ("config.json", '{"id2label": {"0": "healthy", "1": "rust", "2": "scab"}}'),
        ("classes.json", '["healthy", "rust", "scab"]'),
        ("classes.txt", "healthy\r\nrust\r\nscab\r\n\r\n"),
        ("classes.txt", "1  healthy \t\n2  rust\n3  scab\n"),
        ("categories.csv", "id,name\n0,healthy\n1,rust\n2,scab\n3,blight\n"),
    ],
)
def test_numbers_take_their_names_from_a_file_beside_them(name, text):
    Path(name).write_text(text)
    source = table(label=cycle(0, 1, 2))
    assert by_name(read(source)) == by_name(read(".")) == TRUTH
    assert read(source).spelling(["0", "1", "2"]) == {"healthy": "0", "rust": "1", "scab": "2"}


def test_numbers_stay_if_their_names_are_in_doubt():
    Path("classes.txt").write_text("healthy\nrust\nscab\nblight\n")
    manifest = read(table(label=cycle(1, 2, 3), site=cycle("n", "s", "e")))
    assert manifest.classes == ["1", "2", "3"]
    assert "classes.txt" in manifest.notes[0]


def test_a_dataframe_reads_as_its_file_does():
    frame = pd.DataFrame(
        {"file": map(Path, NAMES), "label": DISEASES, "plant_id": cycle(1.0, np.nan)}
    )
    frame.to_csv("t.csv", index=False)
    for each in (frame, frame.set_index("file"), frame[::-1].astype({"label": "category"})):
        pd.testing.assert_frame_equal(read(each).rows, read("t.csv").rows)
    listed = frame.assign(label=[[name, "mildew"] for name in DISEASES])
    assert by_name(read(listed))["2.jpg"] == "mildew+rust"


@pytest.mark.parametrize("seed", range(5))
def test_shuffling_renaming_and_adding_columns_never_changes_a_reading(seed):
    random = np.random.default_rng(seed)
    synonyms = {
        "photo": ["image", "File name", "path", "bild", "x1y"],
        "label": ["label", "Disease", "class", "finding", "befund"],
        "split": ["split", "subset", "usage", "teil"],
    }
    extras = {
        "id": range(1, COUNT + 1),
        "name": random.permutation(COUNT) + 1,
        "site": random.choice(["north", "south"], COUNT),
        "category": random.choice(["bush", "pole"], COUNT),
        "zzz": random.choice(["p", "q", "r"], COUNT),
        "flash": random.integers(2, size=COUNT),
        "qqq": random.integers(2, size=COUNT),
        "severity": random.integers(5, size=COUNT),
        "weight(g)": random.random(COUNT),
        "notes": random.choice(["", "rust?", "wet, dark"], COUNT),
    }
    taken = 0
    for _ in range(30):
        words = DISEASES if random.random() < 0.5 else cycle("gut", "rost", "schorf")
        splits = cycle("train", "train", "test", "val")
        core = {"photo": NAMES, "label": words, "split": splits}
        columns = {random.choice(synonyms[role]): cells for role, cells in core.items()}
        added = [name for name in extras if random.random() < 0.3]
        frame = pd.DataFrame(columns | {name: extras[name] for name in added})
        frame = frame.sample(frac=1, random_state=random).sample(
            frac=1, axis=1, random_state=random
        )
        frame.to_csv("t.csv", index=False, sep=random.choice([",", ";", "\t"]))
        try:
            manifest = read("t.csv")
        except PlantFusionError:
            assert offered("t.csv")
            continue
        taken += 1
        assert by_name(manifest) == dict(zip(NAMES, words, strict=True)), list(frame)
        assert by_name(manifest, "split") == dict(zip(NAMES, splits, strict=True))
    assert taken >= 10


def test_the_published_coffee_table(real):
    source = real / "coffee-leaves" / "dataset.csv"
    assert offered(source)[:2] == [
        "--label-column miner rust phoma cercospora",
        "--label-column predominant_stress",
    ]
    rows = read(source, label_column="predominant_stress").rows
    assert (len(rows), rows.label.nunique()) == (1685, 5)
    flagged = read(source, label_column=["miner", "rust", "phoma", "cercospora"]).rows
    assert (flagged.label == "healthy").sum() == 272
