"""Each paper's script, at a tiny size."""

from pathlib import Path

import pandas as pd
import pytest
import yaml

import plantfusion
from plantfusion.data.generated import draw_leaves
from plantfusion.training.results import Result
from tests.helpers import run_example


def reproduce(script, *options, **settings):
    tiny = {"base": "demo", "epochs": 1, "refine_epochs": 0, "image_size": 16}
    Path("tiny.yaml").write_text(yaml.safe_dump(tiny | {"min_epoch_photos": 0} | settings))
    run_example(script, "few", "out", "--recipe", "tiny.yaml", "--random-split", *options)
    return {path.stem: pd.read_csv(path) for path in Path("out/tables").glob("*.csv")}


@pytest.fixture(autouse=True)
def _few_leaves(_in_empty_folder, monkeypatch):
    draw_leaves(Path("few"), per_class=10, seed=8)
    monkeypatch.setattr("plantfusion.training.results.write_report", lambda *_: None)  # for speed


def test_the_soft_mixture_and_resuming_it():
    options = ["--singles", "small_cnn", "--ablations", "hidden-128-dropout-0.5", "batch-norm"]
    tables = reproduce("reproduce_soft_moe.py", *options)
    assert list(tables["backbones-test"].model) == ["small_cnn", "soft MoE"]
    assert tables["routing"].mean_weight.sum() == pytest.approx(1)
    assert plantfusion.load("out/hidden-128-dropout-0.5").shape.hidden == 128
    assert reproduce("reproduce_soft_moe.py", *options)["ablations"].equals(tables["ablations"])
    assert len(list(Path("out/grad-cam").iterdir())) == 3


def test_afs():
    draw_leaves(Path("new"), per_class=5, seed=9)
    tables = reproduce("reproduce_afs.py", "--external", "new", model="afs")
    assert list(tables["external"].model[-3:]) == ["maximum confidence", "stacking", "AFS"]
    change = Result.read(Path("out/adapted")).metrics["adaptation"]
    expected = [change["new"]["before"], change["new"]["after"]]
    assert list(tables["adaptation"].accuracy[-2:]) == pytest.approx(expected)


def test_stacking():
    tables = reproduce("reproduce_stacking.py", "--folds", 2, model="stacking")
    assert list(tables["ablation"].model) == ["stacking", "no-augmentation", "no-transfer-learning"]
    assert "quarter_turns: true" not in Path("out/no-augmentation/config.yaml").read_text()
    folds = tables["cross-validation"].set_index("model")
    assert list(folds.index) == list(tables["members"].model[:-1])
    own = Result.read(Path("out/cross-validation")).metrics["cross_validation"]["macro_f1"]
    found = list(folds.loc["stacking", ["macro_f1_mean", "macro_f1_std"]])
    assert found == pytest.approx([own["mean"], own["deviation"]])
    assert tables["members"].accuracy.iloc[-1] == tables["members"].accuracy.iloc[-2]
