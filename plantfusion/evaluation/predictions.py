"""The one table that metrics and reports read."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from plantfusion.data.cache import PhotoCache
from plantfusion.data.manifest import COLUMNS
from plantfusion.runtime.console import track
from plantfusion.runtime.predictor import BATCH_SIZE, Backend
from plantfusion.runtime.spreadsheet import write_csv


@dataclass(frozen=True)
class Predictions:
    rows: pd.DataFrame
    """Each photo's `path`, true `label`, `group` and `split`."""
    classes: list[str]
    probabilities: NDArray[np.float32]
    """Photos × classes."""

    @classmethod
    def of(cls, model: Backend, rows: pd.DataFrame, cache: PhotoCache) -> "Predictions":
        photos = list(zip(rows.path, rows.digest, strict=True))
        batches = [photos[at : at + BATCH_SIZE] for at in range(0, len(photos), BATCH_SIZE)]
        probabilities = [
            model.probabilities(
                np.stack([cache.pixels(*photo, model.input_size) for photo in batch])
            )
            for batch in track(batches, "Scoring")
        ]
        return cls(rows[COLUMNS], model.classes, np.concatenate(probabilities))

    @property
    def predicted(self) -> list[str]:
        return [self.classes[index] for index in self.probabilities.argmax(1)]

    def only(self, split: str) -> "Predictions":
        chosen = (self.rows.split == split).to_numpy()
        return Predictions(self.rows[chosen], self.classes, self.probabilities[chosen])

    def write(self, path: Path) -> None:
        header = [*COLUMNS, "predicted", "confidence", *(f"p({name})" for name in self.classes)]
        shares = self.probabilities.astype(float).round(6).tolist()
        lines = zip(self.rows.itertuples(index=False), self.predicted, shares, strict=True)
        write_csv(path, header, ([*row, label, max(each), *each] for row, label, each in lines))
