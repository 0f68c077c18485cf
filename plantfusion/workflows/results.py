"""Writing a model's scores: `predictions.csv`, `report.html` and `metrics.json`."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from plantfusion.data import LeafDataModule
from plantfusion.evaluation.metrics import score
from plantfusion.evaluation.predictions import Predictions
from plantfusion.models import Classifier
from plantfusion.report.privacy import path_shortener
from plantfusion.report.scores import write_report
from plantfusion.report.verdict import headline, main_split
from plantfusion.runtime.files import write_json

METRICS_FILE = "metrics.json"


@dataclass(frozen=True)
class Result:
    """What `train`, `evaluate`, `adapt` and `distill` return. It serves as its folder's path."""

    folder: Path
    metrics: dict[str, Any]

    @classmethod
    def read(cls, folder: Path) -> "Result":
        return cls(folder, json.loads((folder / METRICS_FILE).read_bytes()))

    def __fspath__(self) -> str:
        return str(self.folder)

    @property
    def split(self) -> str:
        """ "test", or "val" if no photos were held out for testing."""
        return main_split(self.metrics)

    @property
    def scores(self) -> dict[str, Any]:
        return self.metrics[self.split]

    @property
    def verdict(self) -> str:
        return headline(self.metrics)


def write_results(
    folder: Path,
    predictions: Predictions,
    model: Classifier,
    data: LeafDataModule,
    about: dict[str, Any],
    settings: str = "",
    **findings: Any,
) -> Result:
    """`about` has the `notes` on the data and what was `left_out`. `findings` join the metrics."""
    splits = sorted(set(predictions.rows.split))
    metrics: dict[str, Any] = {split: score(predictions.only(split)) for split in splits}
    metrics["calibration"] = asdict(model.thresholds) if model.thresholds else None
    metrics |= {"model": model.metadata().model, "crop": model.crop}
    metrics["data"] = {"source": data.source_name, "reading": data.manifest.reading} | about
    metrics |= findings
    predictions.write(folder)
    shorten = path_shortener(data.manifest.root, [*data.manifest.rows.path, *predictions.rows.path])
    write_report(folder, metrics, predictions.only(main_split(metrics)), model, settings, shorten)
    write_json(folder / METRICS_FILE, metrics)  # last, because it marks a finished run
    return Result(folder, metrics)
