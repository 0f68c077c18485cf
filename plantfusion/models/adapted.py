"""A trained model with a second head, for photos from a new farm or camera."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

import pandas as pd
import torch
from torch import Tensor

from plantfusion.data import LeafDataModule
from plantfusion.experts import Expert, Features
from plantfusion.heads.adaptation import AdaptationHead
from plantfusion.heads.fitted import Examples
from plantfusion.models.classifier import Classifier
from plantfusion.models.feature_store import Encoded
from plantfusion.models.frozen import FrozenClassifier
from plantfusion.models.members import MemberLike, Members, frozen_member
from plantfusion.models.saving import describe
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.statuses import OK
from plantfusion.runtime.targets import Targets


class Adapted(FrozenClassifier):
    """Photos like the new ones get the new head's answer, and any others keep the source's.

    Args:
        source: A trained model, or its folder. It is copied.
        classes: The source's classes, in their order, and then any new ones.
        lacking: The source's classes that the new photos had none of. Fitting sets it.
    """

    cross_fits = True

    def __init__(
        self,
        source: MemberLike,
        classes: Sequence[str] | Mapping[str, Any],
        lacking: Sequence[str] = (),
    ) -> None:
        model, targets = frozen_member(source), Targets.of(classes)
        targets = model.targets.named(targets) if targets.is_plain else targets
        places = [targets.index(name) for name in lacking]
        super().__init__(
            targets,
            Members([[model]]),
            lambda *_: AdaptationHead(self.task.outputs, model.task.outputs, places),
        )
        self.preprocessor, self.crop = model.preprocessor, model.crop
        self.provenance.include(model.provenance)

    @property
    def source(self) -> Classifier:
        return self.experts[0]  # type: ignore[return-value]

    @property
    def expert_groups(self) -> list[list[Expert]]:
        return self.source.expert_groups

    def described_arguments(self) -> dict[str, Any]:
        return self.described_classes() | {"source": asdict(describe(self.source))}

    def encode(self, features: Sequence[Features]) -> Encoded:
        source, encoded = self.source, self.source.encode(features)
        probabilities, weights, distance = source.answer(encoded)
        sure = source.task.decide(probabilities, distance, source.thresholds)[1] == OK
        return probabilities, weights, sure[:, None].float(), encoded[-1]

    def distance(self, encoded: Encoded) -> Tensor:
        """The limit is set on new photos alone, so a photo that the source is sure of is exempt."""
        return super().distance(encoded) * (1 - encoded[2][:, 0].to(self.device))

    def encoder_facts(self) -> Any:
        return type(self), self.hparams["source"]

    def head_examples(self, data: LeafDataModule, rows: pd.DataFrame, scored: bool) -> Examples:
        """Photos that the source trained on only mark where it is to go on answering."""
        inputs, labels = super().head_examples(data, rows, scored)
        old = torch.tensor(rows.digest.isin(self._inherited).to_numpy())
        return Examples(inputs, labels.masked_fill(old if labels.ndim == 1 else old[:, None], -1))

    @property
    def _inherited(self) -> set[str]:
        return self.source.provenance.trained

    def _fit(self, training: Examples, validation: Examples | None) -> None:
        super()._fit(training, validation)
        self.hparams["lacking"] = [self.classes[at] for at in self.head.lacking]


def require_every_class(model: Classifier, heir: str) -> None:
    """An `heir` learns a model's answers, but not which of them it holds back as `uncertain`."""
    if isinstance(model, Adapted) and (lacking := model.hparams["lacking"]):
        raise PlantFusionError(
            f"This model was adapted to photos with no {listed(lacking, 10)}, so {heir} would "
            "mistake that for another class, and be sure. Adapt again with some photos of every "
            "class, or use and export the adapted run itself."
        )
