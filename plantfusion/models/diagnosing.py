"""The half of every model that answers: prediction, calibration and what it has seen."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from numbers import Integral
from typing import Any, NamedTuple

import lightning as L
import numpy as np
import pandas as pd
import torch
from torch import Tensor

from plantfusion.data import LeafDataModule
from plantfusion.data.manifest import COLUMNS
from plantfusion.data.provenance import Provenance
from plantfusion.evaluation.predictions import Predictions
from plantfusion.experts import Expert
from plantfusion.experts.depths import pooled_depths, telling_spans
from plantfusion.experts.expert import inferring
from plantfusion.models.calibrating import calibrate
from plantfusion.models.fitted import Familiarity
from plantfusion.models.member_outputs import Encoded, encode_rows, fingerprint
from plantfusion.models.saving import save_model
from plantfusion.runtime.columns import user_columns
from plantfusion.runtime.errors import Diverged, PlantFusionError, listed
from plantfusion.runtime.files import StrPath
from plantfusion.runtime.metadata import Metadata
from plantfusion.runtime.photos import Pixels
from plantfusion.runtime.predictor import Answers, Diagnosis, Photos, diagnose, list_photos
from plantfusion.runtime.statuses import Thresholds

Classes = int | Sequence[str]


class Verdict(NamedTuple):
    logits: Tensor
    weights: Tensor
    """N×experts."""
    opinions: Tensor
    """N×opinions×classes: the scores of each of the model's `opinion_names`."""


class Diagnosing(L.LightningModule):
    """A subclass adds `deliberate`, or just `route`."""

    has_gate = False
    """Whether the experts' weights are learnt photo by photo."""

    def __init__(self, classes: Classes, image_size: int) -> None:
        super().__init__()
        self.classes = _class_names(classes)
        self._named_classes = not isinstance(classes, Integral)
        self.input_size = (int(image_size), int(image_size))
        self.provenance = Provenance()
        """The photos that a `LeafDataModule` trained or validated it on."""
        self.allow_bf16 = True
        """Whether photos that are not scored may be encoded in bf16, where that is fast."""
        self.thresholds: Thresholds | None = None
        self.crop: str | None = None
        self.advice: dict[str, list[str]] = {}
        self.familiarity = Familiarity()

    def deliberate(self, images: Tensor) -> Verdict:
        if type(self).route is Diagnosing.route:
            raise NotImplementedError
        logits, weights = self.route(images)
        return Verdict(logits, weights, logits[:, None][:, :0])

    def route(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """Return N×classes logits and N×experts weights."""
        return self.deliberate(images)[:2]

    def forward(self, images: Tensor) -> Tensor:
        return self.route(images)[0]

    def encode(self, images: Tensor) -> Encoded:
        """Do the costly part. `decide` does the rest, and a model that fits a head divides them."""
        with pooled_depths(self.distinct_experts()) as pooled:
            verdict = self.deliberate(images)
        return (*verdict, torch.cat(pooled, 1) if pooled else verdict.logits)

    def decide(self, *encoded: Tensor) -> Verdict:
        return Verdict(*encoded[:3])

    def encoder_state(self) -> dict[str, Tensor]:
        """Return the tensors that `encode` depends on."""
        state = self.state_dict()
        return {name: state[name] for name in state if not name.startswith("familiarity.")}

    def fingerprint(self) -> str:
        return fingerprint(self.state_dict())

    def conclude(self, *encoded: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return the three parts of `Answers`."""
        logits, weights, _ = self.decide(*encoded)
        temperature = self.thresholds.temperature if self.thresholds else 1.0
        distance = self.familiarity(encoded[-1], self.telling_spans())
        return self.probabilities(logits.float() / temperature, *encoded), weights, distance

    def probabilities(self, logits: Tensor, *encoded: Tensor) -> Tensor:
        """Return the probabilities for calibrated logits."""
        return logits.softmax(1)

    def telling_spans(self) -> list[slice]:
        return telling_spans(self.distinct_experts()) or [slice(0, len(self.classes))]

    def all_experts(self) -> list[Expert]:
        return [module for module in self.modules() if isinstance(module, Expert)]

    def distinct_experts(self) -> list[Expert]:
        return self.all_experts()

    def expert_groups(self) -> list[list[Expert]]:
        """Return the experts behind each column of the weights."""
        return [[expert] for expert in self.all_experts()]

    @property
    def expert_names(self) -> list[str]:
        names = [
            "+".join(dict.fromkeys(expert.name.partition(".")[0] for expert in group))
            for group in self.expert_groups()
        ] or [type(self).__name__]
        return [
            f"{name} {names[: at + 1].count(name)}" if names.count(name) > 1 else name
            for at, name in enumerate(names)
        ]

    @property
    def opinion_names(self) -> list[str]:
        """The members and the other fusion rules that are scored beside the model."""
        return []

    def predict(self, photos: Photos) -> list[Diagnosis]:
        """Diagnose photo files, and every photo below any folder among them."""
        return list(diagnose(self, list_photos(photos)))

    def answers(self, pixels: Pixels) -> Answers:
        with inferring(self):
            parts = self.conclude(*self.encode(self.as_images(pixels)))
        return Answers(*(part.float().cpu().numpy() for part in parts))

    def predictions(self, data: LeafDataModule, rows: pd.DataFrame) -> Predictions:
        """Answer for labelled photos."""
        encoded = [part.to(self.device) for part in encode_rows(self, data, rows).encoded]
        with inferring(self):
            probabilities, weights, distance = (p.cpu().numpy() for p in self.conclude(*encoded))
            opinions = self.decide(*encoded).opinions.argmax(2).cpu().numpy()
        if not np.isfinite(probabilities).all():
            raise Diverged
        columns: dict[str, Any] = {"status": "uncalibrated"}
        if self.thresholds:
            columns["status"] = self.thresholds.statuses(probabilities, distance)
            columns["set_size"] = self.thresholds.sets(probabilities).sum(1)
        for name, weight in zip(
            self.expert_names if self.has_gate else [], weights.T, strict=False
        ):
            columns[f"weight({name})"] = weight.astype(float)
        for name, opinion in zip(self.opinion_names, opinions.T, strict=True):
            columns[f"by({name})"] = np.array(self.classes, object)[opinion]
        table = rows[COLUMNS].assign(**columns, digest=rows.digest)
        table = table.assign(**{name: rows[name].fillna("") for name in user_columns(rows)})
        return Predictions(table, self.classes, probabilities)

    def calibrate(self, data: LeafDataModule | Iterable[Sequence[Tensor]]) -> None:
        """Fit confidence and statuses on the validation photos, or on a held-out DataLoader."""
        calibrate(self, data)

    def save(self, folder: StrPath) -> None:
        """Write the model where `plantfusion.load` can read it."""
        save_model(self, folder)

    def as_images(self, pixels: Pixels) -> Tensor:
        return torch.from_numpy(pixels).to(self.device).permute(0, 3, 1, 2).to(self.dtype) / 255

    def checked(self, images: Tensor) -> Tensor:
        if not images.is_floating_point() or images.min() < -0.5 or images.max() > 1.5:
            raise PlantFusionError(
                "Images must be float RGB in [0, 1]. Each expert normalises its own input, "
                "so remove any Normalize from your loader."
            )
        return images

    def match_classes(self, names: list[str]) -> None:
        if not self._named_classes and len(names) == len(self.classes):
            self.classes = self.hparams["classes"] = list(names)
            self._named_classes = True
        if names != self.classes:
            raise PlantFusionError(
                f"The model's classes ({listed(self.classes, 10)}) are not the data's "
                f"({listed(names, 10)}). Build it with classes=data.classes."
            )

    def forget_calibration(self) -> None:
        self.thresholds = None
        self.familiarity.reset()

    def metadata(self) -> Metadata:
        kind = next(cls for cls in type(self).__mro__ if cls.__module__.startswith("plantfusion."))
        return Metadata(
            kind.__name__,
            self.classes,
            {"height": self.input_size[0], "width": self.input_size[1]},
            {key: value for key, value in self.hparams.items() if key != "classes"},
            sorted(self.provenance.seen),
            sorted(self.provenance.seen - self.provenance.trained),
            asdict(self.thresholds) if self.thresholds else None,
            self.crop,
            self.advice,
        )

    def restore(self, facts: Metadata) -> None:
        """Take from `facts` what neither the constructor nor the weights hold."""
        self.input_size = (facts.preprocessing["height"], facts.preprocessing["width"])
        self.provenance.seen = set(facts.seen_photos)
        self.provenance.trained = self.provenance.seen - set(facts.validation_photos)
        self.thresholds = Thresholds(**facts.thresholds) if facts.thresholds else None
        self.crop, self.advice = facts.crop, facts.advice

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        # The checkpoint has the weights, so loading it must not download any.
        checkpoint[self.CHECKPOINT_HYPER_PARAMS_KEY] = {**self.hparams, "pretrained": False}
        checkpoint["plantfusion"] = asdict(self.metadata()) | {"arguments": {}}

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        self.restore(Metadata(**checkpoint["plantfusion"]))


def _class_names(classes: Classes) -> list[str]:
    names = [str(name) for name in (range(classes) if isinstance(classes, Integral) else classes)]  # type: ignore
    if isinstance(classes, str) or len(names) < 2 or len(set(names)) < len(names):
        raise PlantFusionError(f"A classifier needs two or more different classes, not {classes}.")
    return names
