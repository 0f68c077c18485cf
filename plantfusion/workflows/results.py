"""Writing a model's scores: `predictions.csv`, `report.html` and `metrics.json`."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plantfusion.evaluation.metrics import score
from plantfusion.evaluation.predictions import Predictions
from plantfusion.report import write_page
from plantfusion.runtime.errors import counted
from plantfusion.runtime.files import write_json

METRICS_FILE = "metrics.json"


@dataclass(frozen=True)
class Result:
    """What `train`, `evaluate` and `demo` return. It also serves as its folder's path."""

    folder: Path
    metrics: dict[str, Any]

    @classmethod
    def read(cls, folder: Path) -> "Result":
        return cls(folder, json.loads((folder / METRICS_FILE).read_bytes()))

    def __fspath__(self) -> str:
        return str(self.folder)

    @property
    def scores(self) -> dict[str, Any]:
        """The test scores, or the validation scores if no photos were held out for testing."""
        return self.metrics.get("test") or self.metrics["val"]

    @property
    def verdict(self) -> str:
        scores = self.scores
        kind = "test photo" if "test" in self.metrics else "validation photo"
        return (
            f"Accuracy {scores['accuracy']:.1%} and macro-F1 {scores['macro_f1']:.1%} "
            f"on {counted(scores['photos'], kind)}."
        )


def write_results(
    folder: Path, predictions: Predictions, data: dict[str, Any], settings: str = ""
) -> Result:
    scores = {
        split: score(predictions.only(split)) for split in sorted(set(predictions.rows.split))
    }
    result = Result(folder, scores | {"data": data})
    predictions.write(folder / "predictions.csv")
    write_page(
        folder / "report.html",
        "scores.html",
        name=folder.name,
        verdict=result.verdict,
        scores=result.scores,
        notes=data["notes"],
        settings=settings,
    )
    write_json(folder / METRICS_FILE, result.metrics)  # last, because it marks a finished run
    return result
