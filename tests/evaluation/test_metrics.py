import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

from plantfusion.evaluation.metrics import score
from plantfusion.evaluation.predictions import Predictions


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("seed", range(10))
def test_scores_match_scikit_learn_with_absent_classes(seed):
    random = np.random.default_rng(seed)
    classes = list("zyxwvuts")
    truth = random.choice(classes[:5], 9)
    probabilities = random.dirichlet(np.ones(8), 9)
    predicted = np.array(classes)[probabilities.argmax(1)]
    scores = score(Predictions(pd.DataFrame({"label": truth}), classes, probabilities))
    assert scores["accuracy"] == pytest.approx(metrics.accuracy_score(truth, predicted))
    for name in ("precision", "recall", "f1"):
        expected = getattr(metrics, f"{name}_score")(truth, predicted, average="macro")
        assert scores[f"macro_{name}"] == pytest.approx(expected)
