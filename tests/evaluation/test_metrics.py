import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest, entropy
from sklearn import metrics

from plantfusion.evaluation.metrics import score
from plantfusion.evaluation.predictions import Predictions
from plantfusion.evaluation.routing import routing
from plantfusion.evaluation.statistics import holm, paired


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("seed", range(4))
def test_scores_match_scikit_learn_with_absent_classes(seed):
    random = np.random.default_rng(seed)
    classes = list("zyxwvuts")
    truth = random.choice(classes[:5], 9)
    probabilities = random.dirichlet(np.ones(8), 9)
    predicted = np.array(classes)[probabilities.argmax(1)]
    scores = score(
        Predictions(
            pd.DataFrame({"label": truth, "group": range(9), "status": "ok"}),
            classes,
            probabilities,
        )
    )
    assert scores["accuracy"] == pytest.approx(metrics.accuracy_score(truth, predicted))
    for name in ("precision", "recall", "f1"):
        for mean in ("macro", "weighted"):
            expected = getattr(metrics, f"{name}_score")(truth, predicted, average=mean)
            assert scores[f"{mean}_{name}"] == pytest.approx(expected)
    areas = [
        metrics.roc_auc_score(truth == name, probabilities[:, classes.index(name)])
        for name in set(truth)
    ]
    assert scores["roc_auc"] == pytest.approx(np.mean(areas))


def table(right, groups, confidence=0.9):
    rows = pd.DataFrame({"label": np.where(right, "a", "b"), "group": groups, "status": "ok"})
    return Predictions(rows, ["a", "b"], np.tile([confidence, 1 - confidence], (len(rows), 1)))


def test_intervals_resample_groups():
    right = np.arange(400) < 300
    alone = score(table(right, range(400)))
    assert alone["intervals"]["accuracy"] == pytest.approx(
        binomtest(300, 400).proportion_ci(), abs=0.01
    )
    in_tens = score(table(right, np.arange(400) // 10))["intervals"]["accuracy"]
    assert in_tens == pytest.approx(binomtest(30, 40).proportion_ci(), abs=0.04)
    assert alone["ece"] == pytest.approx(0.9 - 0.75)
    assert alone["roc_auc"] == 0.5  # every photo ties


def test_a_perfect_score_is_not_called_certain():
    scores = score(table(np.ones(20, bool), range(20)))
    assert scores["intervals"]["accuracy"] == pytest.approx([0.8389, 1], abs=1e-4)
    assert scores["intervals"]["macro_f1"] is scores["roc_auc"] is None


def test_mcnemar_and_holm():
    first, second = np.arange(30) >= 2, np.arange(30) < 20
    test = paired(first, second, pd.Series(range(30)))
    assert (test["only_first_right"], test["only_second_right"]) == (10, 2)
    assert test["p"] == pytest.approx(2 * (1 + 12 + 66) / 2**12)
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


def test_routing():
    weights = pd.DataFrame({"x": [1, 0.5, 0.2], "y": [0, 0.5, 0.8]})
    found = routing(weights, pd.Series(list("aab")))
    assert found["by_class"] == {"a": {"x": 0.75, "y": 0.25}, "b": {"x": 0.2, "y": 0.8}}
    assert found["top1_share"] == pytest.approx({"x": 2 / 3, "y": 1 / 3})
    assert found["entropy"] == pytest.approx(entropy(weights.T).mean())
    assert sum(found["entropy_histogram"]["counts"]) == 3
