"""What the commands do with a reading: say it, take options for it, and keep its columns."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

import plantfusion
from plantfusion.cli import main
from plantfusion.cli.parser import build_parser
from tests.helpers import TINY, read, write_table

BRIEF = TINY | {"epochs": 1, "refine_epochs": 0, "min_epoch_photos": 0, "find_duplicates": False}


@pytest.mark.parametrize("command", ["train", "audit", "select", "adapt run", "evaluate run"])
def test_every_command_that_reads_data_takes_the_options(command):
    options = "--photo-column a --label-column b c --group-column d --split-column e "
    options += "--fold-column f --sheet g --class-depth 2"
    parsed = build_parser().parse_args(f"{command} data --out x {options}".split())
    assert (parsed.label_column, parsed.class_depth) == (["b", "c"], "2")


def test_the_reading_is_printed_before_any_photo_is_opened(leaves, capsys, monkeypatch):
    table = write_table(leaves, plant_id=[n // 2 for n in range(60)], site="north")
    table.rename(columns={"label": "disease"}).assign(kind=["a", "b"] * 30).to_csv(
        "t.csv", index=False
    )

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("plantfusion.data.cache.PhotoCache.add", interrupt)
    assert (
        main(["train", "t.csv", "--out", "run", "--recipe", "demo", "--label-column", "kind"])
        == 130
    )
    assert capsys.readouterr().err.splitlines() == [
        "Read t.csv: photos from 'path'; labels from 'kind'; groups from 'plant_id'.",
        "Other columns, kept but ignored in training: disease, site.",
        "60 photos by class: a (30), b (30).",
    ]


def test_other_columns_reach_the_runs_tables(leaves):
    others = {"site": ["=north", "007"] * 30, "status": "wet", "weight(g)": "heavy", "source": "x"}
    table = write_table(leaves, **others)
    run = plantfusion.train(table, "run", **BRIEF)
    for name in ("split.csv", "predictions.csv"):
        rows = pd.read_csv(run.folder / name, dtype=str).set_index("path")
        assert list(rows)[-4:] == ["site", "given status", "given weight(g)", "source"]
        sites = table.set_index(table.path.map(str)).site[rows.index]
        assert rows.site.tolist() == sites.replace("=north", "'=north").tolist()
        assert read(run.folder / name).classes == ["blight", "healthy", "rust"]
    assert read("run/split.csv").settled
    assert set(read("run/split.csv").rows.site) == {"=north", "007"}


def test_what_we_wrote_inside_a_dataset_is_not_read_as_data(own_leaves, run, capsys):
    before = read(own_leaves).rows
    shutil.copytree(run.folder, own_leaves / "run")
    shutil.copy(before.path[0], own_leaves / "run" / "example.jpg")
    plantfusion.explain(run, before.path[0], own_leaves / "explanations")
    main(["predict", str(run.folder), str(own_leaves / "rust")])
    (own_leaves / "answers.csv").write_text(capsys.readouterr().out)
    pd.testing.assert_frame_equal(read(own_leaves).rows, before)


def test_a_model_of_numbers_scores_data_whose_numbers_now_have_names(leaves):
    table = write_table(leaves, split=["train", "train", "val", "test"] * 15)
    table.assign(label=pd.factorize(table.label)[0]).to_csv("table.csv", index=False)
    run = plantfusion.train("table.csv", "run", **BRIEF)
    Path("classes.txt").write_text("blight\nhealthy\nrust\n")
    scored = plantfusion.evaluate(run, "table.csv", "scores", find_duplicates=False)
    assert scored.scores["confusion"] == run.scores["confusion"]
