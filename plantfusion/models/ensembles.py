"""Ensembles of trained models."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any, get_args

import pandas as pd
import torch
from torch import Tensor, nn

from plantfusion.data import LeafDataModule
from plantfusion.data.splits import carve
from plantfusion.experts import Expert
from plantfusion.experts.depths import pooled_depths
from plantfusion.models.classifier import Classifier
from plantfusion.models.diagnosing import Classes, Verdict
from plantfusion.models.fusion_rules import RULES, FusionRules
from plantfusion.models.head_only import HeadOnly
from plantfusion.models.member_outputs import Encoded, Examples
from plantfusion.models.members import MemberLike, Members, describe, frozen_member
from plantfusion.recipes.settings import Vote
from plantfusion.runtime.errors import PlantFusionError

Families = Sequence[MemberLike | Sequence[MemberLike]]


class Ensemble(HeadOnly):
    """Frozen members under a head that never learns from a member's own training photos.

    Args:
        members: Trained models or run folders, which are copied. A list among them holds one
            member's fold models, whose outputs are averaged.
        classes: The class names in label order. By default, the first member's.
        pretrained: Unused, as members bring their weights.
    """

    head: nn.ModuleDict
    rule = "soft"

    def __init__(
        self, members: Families, classes: Classes | None = None, pretrained: bool = True
    ) -> None:
        if isinstance(members, str) or len(members) < 2:
            raise PlantFusionError("`members` must be a list of two or more trained models.")
        nested: list[Any] = [each if isinstance(each, list | tuple) else [each] for each in members]
        families = self.regroup([[frozen_member(each) for each in family] for family in nested])
        if classes is None or isinstance(classes, Integral):
            classes = families[0][0].classes
        size = max((model.input_size for family in families for model in family), key=sum)
        super().__init__(classes, size[0])
        self.input_size = size
        self.members = Members(families, self.classes)
        self.head = nn.ModuleDict({"rules": FusionRules(len(families), len(self.classes))})
        for model in self.members.models:
            self.provenance.include(model.provenance)
        self.hparams["members"] = [[describe(model) for model in family] for family in families]
        self._touched = pd.DataFrame()
        self.eval()

    @staticmethod
    def regroup(families: list[list[Classifier]]) -> list[list[Classifier]]:
        return families

    def expert_groups(self) -> list[list[Expert]]:
        families = self.members.families
        return [[each for model in family for each in model.all_experts()] for family in families]

    def distinct_experts(self) -> list[Expert]:
        return [each for family in self.members.families for each in family[0].distinct_experts()]

    @property
    def opinion_names(self) -> list[str]:
        return [*self.expert_names, *RULES.values()]

    def encode(self, images: Tensor) -> Encoded:
        self.members.twins()  # finding them runs the experts, which must not be collected
        with pooled_depths(self.distinct_experts()) as pooled:
            probabilities, vectors = self.members(images)
        return probabilities, torch.cat(vectors, 1), torch.cat(pooled, 1)

    def decide(self, *encoded: Tensor) -> Verdict:
        probabilities = self._by_family(encoded[0])
        answers = {rule: self.head["rules"](probabilities, rule) for rule in RULES}
        others = torch.stack([logits.float() for logits, _ in answers.values()], 1)
        logits, weights = answers[self.rule]
        return Verdict(logits, weights, torch.cat([probabilities, others], 1))

    def head_rows(self, data: LeafDataModule) -> tuple[pd.DataFrame, pd.DataFrame]:
        rows = data.split.rows
        flags = [
            ~model.provenance.untrained(rows, data.copy_search) for model in self.members.models
        ]
        self._touched = pd.concat(flags, axis=1)
        spoilt = [self._touched.iloc[:, span].all(axis=1) for span in self.members.spans]
        usable = rows[~pd.concat(spoilt, axis=1).any(axis=1)]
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

    def learn(self, training: Examples, validation: Examples | None) -> None:
        probabilities = self.held_out(training, list(training.encoded[0].unbind(1)))
        self.head["rules"].fit(self._by_family(torch.stack(probabilities, 1)), training.labels)  # type: ignore[operator]

    def held_out(self, examples: Examples, outputs: list[Tensor]) -> list[Tensor]:
        """Where a member trained on a photo, use the mean of its fold models that did not."""
        if examples.rows is None:
            return outputs
        spoilt = torch.tensor(self._touched.loc[examples.rows.index].to_numpy()).T[:, :, None]
        clean: list[Tensor] = []
        for span in self.members.spans:
            family, flags = torch.stack(outputs[span]), spoilt[span]
            others = family.masked_fill(flags, 0).sum(0) / (~flags).sum(0)
            clean += torch.where(flags, others, family).unbind()
        return clean

    def _by_family(self, probabilities: Tensor) -> Tensor:
        return torch.stack([probabilities[:, span].mean(1) for span in self.members.spans], 1)


class StackedEnsemble(Ensemble):
    """Logistic regression on the members' probabilities. The arguments are `Ensemble`'s."""

    rule = "stacking"


class VotingEnsemble(Ensemble):
    """A vote of the members. `forward` returns its smoothed logarithm.

    Args:
        vote: `hard`, `soft`, `confident` (the most confident member decides) or `weighted`
            (by macro-F1). Only `weighted` needs `fit`.
    """

    def __init__(
        self,
        members: Families,
        classes: Classes | None = None,
        vote: Vote = "soft",
        pretrained: bool = True,
    ) -> None:
        if vote not in get_args(Vote):
            raise PlantFusionError(f"`vote` is one of {', '.join(get_args(Vote))}, not {vote!r}.")
        super().__init__(members, classes)
        self.rule = self.hparams["vote"] = vote
