"""Scores from a predictions table."""

from typing import Any

import numpy as np
from sklearn.metrics import confusion_matrix, precision_recall_fscore_support

from plantfusion.evaluation.predictions import Predictions


def score(predictions: Predictions) -> dict[str, Any]:
    """Return fractions. Macro scores average the classes that are present or predicted."""
    classes = predictions.classes
    truth, predicted = list(predictions.rows.label), predictions.predicted
    confusion = confusion_matrix(truth, predicted, labels=classes)
    precision, recall, f1, photos = precision_recall_fscore_support(
        truth, predicted, labels=classes, zero_division=0
    )
    seen = np.flatnonzero(confusion.sum(0) + confusion.sum(1))
    return {
        "photos": len(truth),
        "accuracy": float(confusion.trace() / len(truth)),
        "macro_precision": float(precision[seen].mean()),
        "macro_recall": float(recall[seen].mean()),
        "macro_f1": float(f1[seen].mean()),
        "per_class": {
            classes[at]: {
                "photos": int(photos[at]),
                "precision": float(precision[at]),
                "recall": float(recall[at]),
                "f1": float(f1[at]),
            }
            for at in seen
        },
        "confusion": {"classes": classes, "counts": confusion.tolist()},
    }
