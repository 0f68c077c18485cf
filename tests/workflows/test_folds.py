import gc
import weakref

import lightning as L
import numpy as np
import pandas as pd
import pytest

import plantfusion
from plantfusion import PlantFusionError
from plantfusion.data.splits import deal_folds
from plantfusion.models import KernelProbe
from tests.helpers import ENSEMBLE, PROBE, write_table


@pytest.mark.parametrize("seed", range(5))
def test_dealt_folds_are_grouped_and_stratified(seed):
    random = np.random.default_rng(seed)
    groups = random.integers(150, size=400)
    rows = pd.DataFrame({"group": groups, "label": groups % 4, "digest": random.random(400)})
    folds = deal_folds(rows, 5, seed)
    assert (folds.groupby(groups).nunique() == 1).all()
    counts = pd.crosstab(folds, rows.label)
    assert (counts.max() - counts.min()).max() <= 2
    assert folds.equals(deal_folds(rows[::-1], 5, seed)[::-1])


@pytest.mark.parametrize("options", [{"model": "single", "folds": 2}, {"model": "voting"}])
def test_finished_folds_and_members_leave_memory(leaves, options, monkeypatch, request):
    earlier, alive, fit = [], [], L.Trainer.fit

    def watched(trainer, model, *args, **kwargs):
        alive.append(sum(each() is not None for each in earlier))
        earlier.extend([weakref.ref(trainer), weakref.ref(model)])
        fit(trainer, model, *args, **kwargs)

    monkeypatch.setattr(L.Trainer, "fit", watched)
    gc.disable()  # a collection that came by luck would hide the leak
    request.addfinalizer(gc.enable)
    experts = ["small_cnn"] * (1 if "folds" in options else 3)
    plantfusion.train(leaves, "run", **ENSEMBLE | options | {"experts": experts, "epochs": 1})
    assert alive == [0, 0, 0]


def test_folds_are_pooled_and_share_their_features(leaves, monkeypatch):
    looked, encode = [], KernelProbe.encode
    monkeypatch.setattr("plantfusion.report.scores.MISTAKES", 0)
    monkeypatch.setattr(
        KernelProbe, "encode", lambda self, x: looked.append(len(x[0].map)) or encode(self, x)
    )
    result = plantfusion.train(leaves, "run", folds=3, **PROBE)
    # Once to learn from, and once to score. Each model is also tried twice on a drawn leaf.
    assert sum(looked) <= 2 * 60 + 2 * 4
    table = pd.read_csv("run/predictions.csv").query("split == 'test'")
    assert len(table) == table.path.nunique() == 60
    each = (table.label == table.predicted).groupby(table.fold).mean()
    spread = result.metrics["cross_validation"]["accuracy"]
    assert (spread["mean"], spread["deviation"]) == pytest.approx((each.mean(), each.std()))
    for fold, rows in table.groupby("fold"):
        assert plantfusion.load(f"run/folds/{fold:.0f}").provenance.seen.isdisjoint(rows.digest)
    assert len(plantfusion.load("run").provenance.seen) == 60
    (result.folder / "metrics.json").unlink()
    before = (result.folder / "folds/0/metrics.json").stat().st_mtime_ns
    assert plantfusion.train(leaves, "run", folds=3, **PROBE).scores == result.scores
    assert (result.folder / "folds/0/metrics.json").stat().st_mtime_ns == before


def test_a_fold_column_and_a_given_test_set(leaves):
    given = write_table(leaves, fold=["a", "b"] * 30, split=["test", *["train"] * 4] * 12)
    with pytest.raises(PlantFusionError, match="2 different values, where 3"):
        plantfusion.train("table.csv", "run", folds=3, **PROBE)
    metrics = plantfusion.train("table.csv", "run", **PROBE).metrics
    assert (metrics["test"]["photos"], metrics["out_of_fold"]["photos"]) == (12, 48)
    table = pd.read_csv("run/predictions.csv").query("split == 'out_of_fold'").set_index("path")
    assert (
        table.fold.to_dict().items()
        <= dict(zip(map(str, given.path), given.fold, strict=True)).items()
    )
