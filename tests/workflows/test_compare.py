import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import plantfusion
from plantfusion import PlantFusionError
from plantfusion.cli import main
from plantfusion.evaluation.predictions import Predictions
from plantfusion.report.tables import table_text
from tests.helpers import PROBE, TINY, command


def test_compare_pairs_the_same_photos(calibrated, afs_run, capsys):
    shutil.copytree(afs_run, "=a_&|b")
    [row] = plantfusion.compare(calibrated, "=a_&|b", out="table.csv").table.itertuples()
    assert row.difference == pytest.approx(
        calibrated.scores["accuracy"] - afs_run.scores["accuracy"]
    )
    assert row.photos == 27
    assert ",'=a_&|b," in Path("table.csv").read_text()
    for form, text in {
        "latex": r"=a\_\&\textbar{}b",
        "markdown": r"=a\_\&\|b",
        "text": "corrected p",
    }.items():
        assert main(["compare", str(calibrated.folder), "=a_&|b", "--format", form]) == 0
        assert text in capsys.readouterr().out


def test_compare_refuses_photos_that_a_run_trained_on(run, leaves):
    other = plantfusion.train(leaves, "other", **PROBE, seed=1)
    with pytest.raises(PlantFusionError, match="was trained or validated on"):
        plantfusion.compare(run, other)


def test_wandb_offline(leaves, monkeypatch):
    for name in ("CONFIG", "CACHE", "DATA"):
        monkeypatch.setenv(f"WANDB_{name}_DIR", str(Path.cwd()))
    monkeypatch.setenv("WANDB_MODE", "offline")
    pd.Series(TINY | {"base": "demo", "epochs": 1}).drop("recipe").to_json("tiny.yaml")
    done = command("train", leaves, "--out", "run", "--recipe", "tiny.yaml", "--wandb", "leaves")
    assert done.returncode == 0, done.stderr
    [log] = Path("run").glob("wandb/offline-*/*.wandb")
    for key in (b"val_macro_f1", b"gate/entropy", b"confusion", b"routing", b"examples"):
        assert key in log.read_bytes()


def test_numbers_line_up_in_a_papers_table():
    table = pd.DataFrame({"model": ["a", "b"], "accuracy": [0.57, 1], "count": [39_123_456.0, 8.5]})
    text = table_text(table, "latex")
    assert "{lrr}" in text
    assert "a & 0.570 & 39123456 \\\\\nb & 1.00 & 8.50" in text


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("[new] run", "{}[new] run"),
        ("*best", "{}*best"),
        ("lr<1|b>2", r"lr\textless{}1\textbar{}b\textgreater{}2"),
        (r"a\b ~5% {x}^", r"a\textbackslash{}b \textasciitilde{}5\% \{x\}\textasciicircum{}"),
    ],
)
def test_a_name_stays_text_in_latex(name, written):
    assert f"\n{written} \\\\" in table_text(pd.DataFrame({"model": ["a", name]}), "latex")


@pytest.mark.parametrize(("shots", "differ"), [(1, True), (4, False)])
def test_a_verdict_rests_on_groups_and_agrees_with_its_interval(shots, differ):
    rows = pd.DataFrame({"path": range(60), "label": "a", "group": np.arange(60) // shots})
    rows = rows.assign(split="test", digest=rows.path)
    for name, wrong in (("good", 0), ("poor", 8)):
        right = np.arange(60) >= wrong
        Predictions(rows, ["a", "b"], np.stack([right, ~right], 1)).write(Path(name))
    comparison = plantfusion.compare("good", "poor")
    [row], [sentence] = comparison.table.itertuples(), comparison.sentences()
    assert ("more accurate" in sentence) == (row.low > 0) == differ
    assert row.mcnemar_p == pytest.approx(2 / 2**8)
