"""Calibrating a model on photos that its weights never trained on."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import torch
from torch import Tensor

from plantfusion.advice import advice_for, crop_named_in
from plantfusion.data import LeafDataModule
from plantfusion.data.splits import evenly
from plantfusion.evaluation.calibration import FEWEST_PHOTOS, fit_temperature, fit_thresholds
from plantfusion.experts.expert import inferring
from plantfusion.models.divergence import require_finite
from plantfusion.models.member_outputs import Examples, encode_loader, encode_rows
from plantfusion.runtime.console import console
from plantfusion.runtime.errors import counted

if TYPE_CHECKING:
    from plantfusion.models.diagnosing import Diagnosing

REFERENCE_PHOTOS = 384


def calibrate(model: "Diagnosing", data: LeafDataModule | Iterable[Sequence[Tensor]]) -> None:
    require_finite(model, model.input_size)
    model.forget_calibration()
    if not isinstance(data, LeafDataModule):
        examples = encode_loader(model, data)
        if _enough(len(examples.labels), 2 * FEWEST_PHOTOS):
            # With no training photos at hand, half stand in for them and half set the limit.
            embedding = examples.encoded[-1]
            _fit(model, examples, embedding[::2][:REFERENCE_PHOTOS], embedding[1::2])
        return
    model.match_classes(data.classes)
    model.crop = model.crop or data.crop or crop_named_in(model.classes)
    model.advice = model.advice or advice_for(model.classes, model.crop)
    rows = data.split.rows
    held_out = rows[(rows.split == "val") & model.provenance.untrained(rows, data.copy_search)]
    if _enough(len(held_out), FEWEST_PHOTOS):
        examples = encode_rows(model, data, held_out)
        # Evenly across classes, so that a rare disease is familiar too.
        usual = evenly(data.rows("train").sort_values("digest"), REFERENCE_PHOTOS)
        reference = encode_rows(model, data, usual, rough=True)
        _fit(model, examples, reference.encoded[-1], examples.encoded[-1])
        model.provenance.record(held_out, trained=False)


def _enough(count: int, needed: int) -> bool:
    if count < needed:
        console.print(
            f"Not calibrated: that needs {needed} held-out photos, and there "
            f"{'is' if count == 1 else 'are'} {counted(count, 'photo')}. "
            "Answers will be `uncalibrated`, with no guarantee."
        )
    return count >= needed


def _fit(model: "Diagnosing", examples: Examples, reference: Tensor, others: Tensor) -> None:
    encoded = [part.to(model.device) for part in examples.encoded]
    with inferring(model):
        logits = model.decide(*encoded).logits.cpu()
    labels = examples.labels.numpy()
    temperature = fit_temperature(logits.numpy(), labels)
    with torch.no_grad():
        model.familiarity.fit(reference, model.telling_spans())
        distance = model.familiarity(others, model.telling_spans()).numpy()
    model.familiarity.to(model.device)
    with inferring(model):
        probabilities = (
            model.probabilities(logits.to(model.device) / temperature, *encoded).cpu().numpy()
        )
    model.thresholds = fit_thresholds(probabilities, labels, distance, temperature)
