"""Ensembles of trained models. The equations are in `heads/voting.py` and `attention.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from numbers import Integral
from typing import Any, get_args

import pandas as pd
import torch
from torch import Tensor

from plantfusion.data import LeafDataModule
from plantfusion.data.splits import carve
from plantfusion.experts import Features
from plantfusion.experts.modes import inferring
from plantfusion.heads import FusionHead, ModelOutput
from plantfusion.heads.attention import AttentionHead
from plantfusion.heads.fitted import Examples
from plantfusion.heads.voting import VotingHead
from plantfusion.models.adapted import require_every_class
from plantfusion.models.classifier import Classes, Classifier
from plantfusion.models.feature_store import Encoded
from plantfusion.models.frozen import FrozenClassifier
from plantfusion.models.members import MemberLike, Members, frozen_member, output_order
from plantfusion.models.saving import describe
from plantfusion.recipes.settings import Vote
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.targets import Targets

Families = Sequence[MemberLike | Sequence[MemberLike]]


class Ensemble(FrozenClassifier):
    """Frozen members under a head that never learns from a member's own training photos."""

    experts: Members

    def __init__(
        self, members: Members, classes: Classes | None, head: Callable[..., FusionHead]
    ) -> None:
        if classes is None or isinstance(classes, int | Integral):
            classes = members.models[0].targets
        elif (targets := Targets.of(classes)).is_plain:
            classes = members.models[0].targets.named(targets)
        super().__init__(classes, members, lambda *_: head(members.spans, self.task.outputs))
        self.preprocessor = max(members.models, key=lambda each: sum(each.input_size)).preprocessor
        numbered = enumerate(members.models, 1)
        self._orders = [output_order(model, self.targets, f"member {at}") for at, model in numbered]
        for model in members.models:
            self.provenance.include(model.provenance)

    def described_arguments(self) -> dict[str, Any]:
        members = [[asdict(describe(each)) for each in family] for family in self.experts.families]
        return self.described_classes() | {"members": members}

    def encode(self, features: Sequence[Features]) -> Encoded:
        probabilities, vectors = [], []
        for (model, own), order in zip(self.experts.by_model(features), self._orders, strict=True):
            probabilities.append(model.task.outputs.shares(model.fuse(own).logits)[:, order])
            found = dict(zip(model.experts.flat, own, strict=True))
            vectors += [found[expert].vector.float() for expert in model.experts.distinct]
        return torch.stack(probabilities, 1), torch.cat(vectors, 1), self.experts.embed(features)

    def fit_head(self, data: LeafDataModule) -> None:
        """Also keep honest answers for the validation photos that only cross-fitting held out."""
        rows = self.head_rows(data)[1]
        rows = rows[~self.provenance.untrained(data.split.rows, data.copy_search)[rows.index]]
        super().fit_head(data)
        if len(rows):
            with inferring(self):
                output = self.decode(self.head_examples(data, rows, scored=True).inputs)
            self.out_of_fold.add(rows.digest, output)

    def head_rows(self, data: LeafDataModule) -> tuple[pd.DataFrame, pd.DataFrame]:
        untrained = self._untrained(data)
        families = [untrained.iloc[:, span].any(axis=1) for span in self.experts.spans]
        usable = data.split.rows[pd.concat(families, axis=1).all(axis=1)]
        training, validation = (usable[usable.split == name] for name in ("train", "val"))
        if len(training) < len(validation) / 2:  # half are left to select and calibrate on
            taken = carve(validation, 0.5, data.settings.seed)
            taken |= not taken.any()
            training, validation = pd.concat([training, validation[taken]]), validation[~taken]
        if training.empty:
            raise PlantFusionError(
                "The members trained on all of these training and validation photos, so the head "
                "has none to learn from. Give it other photos."
            )
        return training, validation

    def head_examples(self, data: LeafDataModule, rows: pd.DataFrame, scored: bool) -> Examples:
        """Where a member trained on a photo, use the mean of its fold models that did not."""
        (probabilities, vectors, embedding), labels = super().head_examples(data, rows, scored)
        probabilities = self._cross_fitted(probabilities, rows)
        spoilt = ~torch.tensor(self._untrained(data).loc[rows.index].to_numpy()).T[:, :, None]

        def out_of_fold(outputs: Sequence[Tensor]) -> list[Tensor]:
            clean: list[Tensor] = []
            for span in self.experts.spans:
                family, flags = outputs[span], spoilt[span]
                if flags.any():
                    stacked = torch.stack(list(family))
                    others = stacked.masked_fill(flags, 0).sum(0) / (~flags).sum(0)
                    family = torch.where(flags, others, stacked).unbind()
                clean += family
            return clean

        probabilities = torch.stack(out_of_fold(probabilities.unbind(1)), 1)
        if isinstance(self.head, AttentionHead):
            vectors = torch.cat(out_of_fold(vectors.split(list(self.head.widths), 1)), 1)
        return Examples((probabilities, vectors, embedding), labels)

    def _cross_fitted(self, probabilities: Tensor, rows: pd.DataFrame) -> Tensor:
        """Put in each member's out-of-fold answers, where it has them."""
        columns = []
        for model, order, own in zip(
            self.experts.models, self._orders, probabilities.unbind(1), strict=True
        ):
            outputs = model.task.outputs
            logits = outputs.logits(own[:, torch.tensor(order).argsort()])
            output = model.out_of_fold.stand_in(list(rows.digest), ModelOutput(logits))
            honest = outputs.shares(output.logits)[:, order]
            columns.append(honest if model.out_of_fold.photos else own)
        return torch.stack(columns, 1)

    def _untrained(self, data: LeafDataModule) -> pd.DataFrame:
        """Return photos × models flags."""
        rows, models = data.split.rows, self.experts.models
        return pd.concat([each.can_validate(rows, data.copy_search) for each in models], axis=1)


class StackedEnsemble(Ensemble):
    """Logistic regression on the members' probabilities.

    Args:
        members: Trained models or run folders, which are copied. A list among them holds one
            member's fold models, whose outputs are averaged.
        classes: The class names in label order. By default, the first member's.
    """

    def __init__(self, members: Families, classes: Classes | None = None) -> None:
        super().__init__(Members(_families(members)), classes, partial(VotingHead, rule="stacking"))


class VotingEnsemble(Ensemble):
    """A vote of the members. `forward` returns its smoothed logarithm.

    Args:
        members, classes: As for `StackedEnsemble`.
        vote: `hard`, `soft`, `confident` (the most confident member decides) or `weighted`
            (by macro-F1). Only `weighted` needs `fit`.
    """

    def __init__(
        self, members: Families, classes: Classes | None = None, vote: Vote = "soft"
    ) -> None:
        if vote not in get_args(Vote):
            raise PlantFusionError(f"`vote` is one of {', '.join(get_args(Vote))}, not {vote!r}.")
        super().__init__(Members(_families(members)), classes, partial(VotingHead, rule=vote))


class AFSFusion(Ensemble):
    """An attention network fuses the members' features, and a meta-learner classifies them.

    The arguments are `StackedEnsemble`'s. Members with the same experts are one backbone's folds.
    """

    def __init__(self, members: Families, classes: Classes | None = None) -> None:
        families = _families(members)
        kinds: dict[str, list[Classifier]] = {}
        for family in families:
            kind = [(e.architecture, e.width) for e in family[0].experts.flat]
            kinds.setdefault(repr(kind), []).extend(family)
        flat = all(len(family) == 1 for family in families)
        grouped = Members(list(kinds.values()) if flat and len(kinds) > 1 else families)
        widths = [sum(each.width for each in model.experts.distinct) for model in grouped.models]
        super().__init__(grouped, classes, partial(AttentionHead, widths=widths))


def _families(members: Families) -> list[list[Classifier]]:
    if isinstance(members, str) or len(members) < 2:
        raise PlantFusionError("`members` must be a list of two or more trained models.")
    nested: list[Any] = [each if isinstance(each, list | tuple) else [each] for each in members]
    return [[_member(each) for each in family] for family in nested]


def _member(source: MemberLike) -> Classifier:
    model = frozen_member(source)
    if not isinstance(source, Mapping):  # a saved ensemble always opens
        require_every_class(model, "an ensemble")
    return model
