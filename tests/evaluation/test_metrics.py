import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest, entropy, permutation_test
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
    assert test["p"] == pytest.approx(test["mcnemar_p"], abs=0.003)
    assert test["mcnemar_p"] == pytest.approx(2 * (1 + 12 + 66) / 2**12)
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


def test_routing():
    weights = pd.DataFrame({"x": [1, 0.5, 0.2], "y": [0, 0.5, 0.8]})
    found = routing(weights, pd.Series(list("aab")))
    assert found["by_class"] == {"a": {"x": 0.75, "y": 0.25}, "b": {"x": 0.2, "y": 0.8}}
    assert found["top1_share"] == pytest.approx({"x": 2 / 3, "y": 1 / 3})
    assert found["entropy"] == pytest.approx(entropy(weights.T).mean())
    assert sum(found["entropy_histogram"]["counts"]) == 3


def test_repeat_shots_count_once_in_a_comparison():
    first, second = np.array([[1] * 10 + [0] * 2 + [1] * 18, [0] * 10 + [1] * 20], bool)
    once = paired(first, second, pd.Series(range(30)))
    fourfold = paired(first.repeat(4), second.repeat(4), pd.Series(range(30)).repeat(4))
    assert fourfold["mcnemar_p"] < 1e-5
    assert (fourfold["p"], fourfold["interval"]) == (once["p"], once["interval"])


def test_the_comparison_is_scipys_permutation_test_over_groups():
    random = np.random.default_rng(0)
    groups = random.integers(12, size=80)
    first, second = random.random((2, 80)) < [[0.85], [0.7]]
    sums = np.bincount(groups, first.astype(int) - second)
    exact = permutation_test([sums], np.sum, permutation_type="samples", n_resamples=np.inf)
    assert paired(first, second, pd.Series(groups))["p"] == pytest.approx(exact.pvalue, abs=0.005)


@pytest.mark.parametrize("level", [0.05, 0.05 / 3])
def test_the_verdict_and_the_interval_of_a_comparison_agree(level):
    random, verdicts = np.random.default_rng(1), []
    for _ in range(25):
        groups = pd.Series(random.integers(40, size=150))
        first, second = random.random((2, 150)) < [[0.9], [0.8]]
        test = paired(first, second, groups, level)
        low, high = test["interval"]
        assert low <= test["difference"] <= high
        assert (test["p"] < level) == (low > 0 or high < 0)
        verdicts.append(test["p"] < level)
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize("overconfidence", [0, 0.1])
def test_the_calibration_errors_interval_holds_its_estimate_and_the_truth(overconfidence):
    random, held = np.random.default_rng(0), 0
    for _ in range(10):
        confidence = random.uniform(0.6, 1, 300)
        right = random.random(300) < confidence - overconfidence
        rows = pd.DataFrame(
            {"label": np.where(right, "a", "b"), "group": range(300), "status": "ok"}
        )
        scores = score(Predictions(rows, ["a", "b"], np.stack([confidence, 1 - confidence], 1)))
        low, high = scores["intervals"]["ece"]
        assert low <= scores["ece"] <= high < scores["ece"] + 0.1
        held += low <= overconfidence <= high
    assert held >= 9
