"""Label files as other tools write them."""

import json
import tracemalloc
from pathlib import Path

import openpyxl
import pytest

from plantfusion import PlantFusionError
from tests.helpers import by_name, offered, read, touch

TRAIN = {"a 1.jpg": "rust", "b.jpg": "leaf spot", "c.jpg": "rust", "d.jpg": "leaf spot"}
TEST = {"e.jpg": "rust", "f.jpg": "leaf spot"}
SPLITS = dict.fromkeys(TRAIN, "train") | dict.fromkeys(TEST, "test")


def coco(labels):
    ids = {"rust": 3, "leaf spot": 7}
    images = [{"id": at, "file_name": name} for at, name in enumerate(labels)]
    boxes = [
        {"image_id": at, "category_id": ids[label], "bbox": [x, 0, 5, 5]}
        for at, label in enumerate(labels.values())
        for x in range(at + 1)
    ]
    categories = [{"id": number, "name": name} for name, number in ids.items()]
    return json.dumps({"images": images, "annotations": boxes, "categories": categories})


def lines(form, header=""):
    return lambda labels: header + "".join(form.format(*pair) + "\n" for pair in labels.items())


def one_hot(labels):
    rows = (
        f"{name}, {int(each == 'rust')}, {int(each != 'rust')}, 0" for name, each in labels.items()
    )
    return "\n".join(["filename, rust, leaf spot, Unlabeled", *rows])


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("{}/metadata.jsonl", lines('{{"file_name": "{}", "label": "{}"}}')),
        ("{}/_annotations.coco.json", coco),
        ("annotations/instances_{}2017.json", coco),
        ("{}/_classes.csv", one_hot),
        ("{}.txt", lines("{} {}")),
        ("{}_labels.csv", lines("{},{}", "img,lbl\n")),
        ("labels-{}.json", json.dumps),
    ],
)
def test_a_file_for_each_split(file, text):
    for split, labels in (("train", TRAIN), ("test", TEST)):
        touch(split, *labels)
        Path(file.format(split)).parent.mkdir(exist_ok=True)
        Path(file.format(split)).write_text(text(labels))
    assert by_name(read(".")) == TRAIN | TEST
    assert by_name(read("."), "split") == SPLITS
    assert by_name(read(file.format("train"))) == TRAIN


@pytest.mark.parametrize(
    "text", ["id\ne\nf\n", "image,label\ne.jpg,\nf.jpg,\n", "image,label\ne.jpg,-1\nf.jpg,-1\n"]
)
def test_a_test_table_with_no_labels_is_not_used(text):
    touch("images", *TRAIN, *TEST)
    Path("train.csv").write_text(lines("{},{}", "image,label\n")(TRAIN))
    Path("test.csv").write_text(text)
    assert by_name(read(".")) == TRAIN
    assert "2 photos with no label" in read(".").notes[-1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_excels_encodings(encoding):
    touch(".", "é.jpg", "b.jpg")
    Path("t.txt").write_bytes(
        "image\tlabel\r\né.jpg\tmancha–ñ\r\nb.jpg\toïdium\r\n".encode(encoding)
    )
    assert by_name(read("t.txt")) == {"é.jpg": "mancha–ñ", "b.jpg": "oïdium"}


def test_a_list_with_spaces_in_its_labels_and_more_columns():
    touch(".", *TRAIN, *TEST)
    rows = (f"{name} {label} {SPLITS[name]} 3\n" for name, label in (TRAIN | TEST).items())
    Path("t.txt").write_text("".join(rows))
    assert (by_name(read("t.txt")), by_name(read("t.txt"), "split")) == (TRAIN | TEST, SPLITS)


def test_label_studio():
    touch("photos", "IMG 1.jpg", "b.jpg", "c.jpg")
    uploads = ["/data/upload/3/0a1b2c3d-IMG_1.jpg", "/data/local-files/?d=photos/b.jpg"]
    answers = [["rust", "scab"], ["rust"]]
    tasks = [
        {
            "data": {"image": name},
            "annotations": [
                {"result": [{"from_name": "choice", "value": {"choices": each}}]},
                {"result": [], "was_cancelled": True},
            ],
        }
        for name, each in zip(uploads, answers, strict=True)
    ]
    Path("t.json").write_text(json.dumps([*tasks, {"data": {"image": "c.jpg"}, "annotations": []}]))
    several = '"{""choices"": [""rust"", ""scab""]}"'
    Path("t.csv").write_text(f"choice,id,image\n{several},1,{uploads[0]}\nrust,2,{uploads[1]}\n")
    for source in ("t.json", "t.csv", "."):
        assert by_name(read(source)) == {"IMG 1.jpg": "rust+scab", "b.jpg": "rust"}


def test_kobo_photos_of_one_name_are_told_apart_by_their_submission():
    ids = {"0555debc-34e6": "rust", "28cb03b0-d02b": "scab", "4079e4af-11aa": "rust"}
    touch(".", *(f"team/attachments/{each}/image_1.jpg" for each in ids))
    rows = (f"{label};image 1.jpg;https://example.invalid/1;{each}" for each, label in ids.items())
    Path("survey.csv").write_text("\n".join(["leaf/disease;photo;photo_URL;_uuid", *rows]))
    found = read(".").rows
    assert {Path(row.path).parent.name: row.label for row in found.itertuples()} == ids


def workbook(**sheets):
    touch("images", *TRAIN, *TEST)
    book = openpyxl.Workbook()
    book.active.append(["Notes on the survey"])
    for title, labels in sheets.items():
        sheet = book.create_sheet(title)
        for row in (["Photo name", "Disease"], *labels.items()):
            sheet.append(row)
    book.save("t.xlsx")
    return book


def test_sheets_are_parts_of_one_table_unless_they_disagree():
    workbook(May=TRAIN, June=TEST)
    assert by_name(read("t.xlsx")) == TRAIN | TEST
    assert by_name(read("t.xlsx", sheet="june")) == TEST
    workbook(Train=TRAIN, Test=TEST)
    assert by_name(read("t.xlsx"), "split") == SPLITS
    workbook(Draft=TRAIN | {"b.jpg": "rust"}, Final=TRAIN)
    assert offered("t.xlsx") == ["--sheet Draft", "--sheet Final"]
    with pytest.raises(PlantFusionError, match="Did you mean 'Final'"):
        read("t.xlsx", sheet="Finale")


def test_a_merged_cell_counts_for_each_of_its_rows():
    book = workbook(May=TRAIN)
    sheet = book["May"]
    sheet["C1"], sheet["C2"], sheet["C5"] = "plant_id", 7, 8
    sheet.merge_cells("C2:C4")
    book.save("t.xlsx")
    assert list(read("t.xlsx").rows.group) == ["7", "7", "7", "8"]


def test_a_formatted_cell_in_the_far_corner_costs_no_memory():
    book = workbook(May=TRAIN)
    book["May"]["XFD1048576"].number_format = "0.00"
    book.save("t.xlsx")
    tracemalloc.start()
    try:
        assert by_name(read("t.xlsx")) == TRAIN
        assert tracemalloc.get_traced_memory()[1] < 30e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("labels.xls", "x"),
        ("labels.xlsx", "x"),
        ("labels.json", "{"),
        ("labels.json", '{"version": 3}'),
        ("labels.csv", "image,label\nx.jpg,rust\n"),
        ("b.xml", "<annotation/>"),
    ],
)
def test_a_refusal_names_the_label_file_that_was_of_no_use(name, text):
    touch("images", *TRAIN)
    Path(name).write_text(text)
    with pytest.raises(PlantFusionError, match=name):
        read(".")


@pytest.mark.parametrize(
    ("name", "elsewhere"),
    [
        ("train_images/1.jpg", "test_images/1.jpg"),
        ("train/rust/1.jpg", "test/rust/1.jpg"),
        ("rust/1.jpg", "1.jpg"),
        ("/old/2023/rust/1.jpg", "2024/rust/1.jpg"),
        ("C:\\old\\train_images\\1.jpg", "test_images/1.jpg"),
    ],
)
def test_a_name_with_a_folder_never_takes_a_namesake(name, elsewhere):
    touch(".", elsewhere, "a.jpg", "b.jpg")
    Path("t.csv").write_text(f"path,label\n{name},rust\na.jpg,rust\nb.jpg,scab\n")
    manifest = read("t.csv")
    assert str(Path(elsewhere).absolute()) not in set(manifest.rows.path)
    assert "Did not find 1 photo" in manifest.notes[0]


def test_a_bare_name_is_not_taken_from_another_split_or_class():
    touch(".", *(f"{split}_images/{n}.jpg" for split in ("train", "test") for n in (1, 2)))
    touch(".", "test_images/3.jpg")
    Path("train.csv").write_text("image,label\n1.jpg,rust\n2.jpg,scab\n3.jpg,rust\n")
    assert not any("test_images" in path for path in read("train.csv").rows.path)


def test_two_uploads_of_one_name_do_not_share_a_photo():
    touch(".", "a.jpg")
    rows = [f"/data/upload/1/{mark * 8}-a.jpg,rust" for mark in "01"]
    Path("t.csv").write_text("\n".join(["image,label", *rows]))
    with pytest.raises(PlantFusionError, match="are different photos"):
        read("t.csv")
