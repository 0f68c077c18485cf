"""The stacking paper's fusion rules: four votes, and logistic regression on the members."""

from collections.abc import Sequence
from typing import Any

import torch
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from torch import Tensor, nn
from torch.nn import functional as F

from plantfusion.heads.fitted import Examples
from plantfusion.heads.head import FusionHead, ModelOutput
from plantfusion.heads.outputs import Outputs

RULES = {
    "hard": "hard vote",
    "soft": "soft vote",
    "weighted": "weighted vote",
    "confident": "maximum confidence",
    "stacking": "stacking",
}
_SMOOTHING = 1e-4
_TIE_BREAK = 0.01  # the soft vote's part in a hard vote: too small to outweigh one ballot


class FusionRules(nn.Module):
    """Every rule at once. Until it is fitted, weighting and stacking rank as the soft vote does."""

    f1: Tensor

    def __init__(self, members: int, classes: int) -> None:
        super().__init__()
        self.register_buffer("f1", torch.ones(members))
        self.stack = nn.Linear(members * classes, classes)
        self._set_stack(torch.eye(classes).repeat(1, members), torch.zeros(classes))

    def fit(self, probabilities: Tensor, labels: Tensor) -> None:
        _, members, classes = probabilities.shape
        scores = [f1_score(labels, each, average="macro") for each in probabilities.argmax(2).T]
        self.f1 = torch.tensor(scores, dtype=torch.float32).clamp(min=1e-6)
        # One unanimous vote for each class, so that a class with no photos here can still win.
        inputs = torch.cat([probabilities.flatten(1), torch.eye(classes).repeat(1, members)])
        answers = torch.cat([labels, torch.arange(classes)])
        learner = LogisticRegression(alpha=1 / 3, max_iter=1000).fit(
            inputs.double().numpy(), answers.numpy()
        )
        weight, bias = torch.tensor(learner.coef_), torch.tensor(learner.intercept_)
        if classes == 2:  # scikit-learn then keeps only the difference
            weight, bias = torch.cat([-weight, weight]) / 2, torch.cat([-bias, bias]) / 2
        self._set_stack(weight, bias)

    def forward(self, probabilities: Tensor, rule: str) -> tuple[Tensor, Tensor]:
        """Return logits, and each member's weight in them."""
        _, members, classes = probabilities.shape
        weights = torch.ones_like(probabilities[:, :, 0])
        if rule == "stacking":
            weights = weights * self.stack.weight.abs().view(classes, members, classes).sum((0, 2))
            return self.stack(probabilities.flatten(1)), F.normalize(weights, p=1)
        if rule == "weighted":
            weights = weights * self.f1
        elif rule == "confident":
            weights = _first_place(probabilities.amax(2))
        elif rule == "hard":
            probabilities = torch.lerp(_first_place(probabilities), probabilities, _TIE_BREAK)
        weights = F.normalize(weights, p=1)
        vote = (weights[:, :, None] * probabilities).sum(1)
        return ((1 - _SMOOTHING) * vote + _SMOOTHING / classes).log(), weights

    def _set_stack(self, weight: Tensor, bias: Tensor) -> None:
        self.stack.load_state_dict({"weight": weight, "bias": bias})


def _first_place(scores: Tensor) -> Tensor:
    places = torch.arange(scores.shape[-1], device=scores.device)
    return (places == scores.argmax(-1, keepdim=True)).to(scores.dtype)


class VotingHead(FusionHead):
    """Answer by one `rule`, and score the members and every rule beside it.

    `families` says which of the models are one member's folds, whose probabilities are averaged.
    """

    def __init__(self, families: Sequence[slice], outputs: Outputs, rule: str = "soft") -> None:
        super().__init__()
        self.families, self.outputs, self.rule = families, outputs, rule
        choices = map(len, outputs.questions(torch.zeros(outputs.width)))
        self.rules, *others = (FusionRules(len(families), each) for each in choices)
        self.other_rules = nn.ModuleList(others)

    def forward(self, probabilities: Tensor, vectors: Tensor, *_: Tensor) -> ModelOutput:
        """`probabilities` is N×models×classes, and `vectors` has the models' side by side."""
        members = self._by_member(probabilities)
        answers = {rule: self._answer(members, rule) for rule in RULES}
        others = torch.stack([logits.float() for logits, _ in answers.values()], 1)
        logits, weights = answers[self.rule]
        return ModelOutput(logits, weights, torch.cat([self.outputs.logits(members), others], 1))

    def fit(self, training: Examples, validation: Examples | None) -> None:
        asked = self._asked(self._by_member(training.inputs[0]))
        for (rules, shares), right in zip(
            asked, self.outputs.answers(training.labels), strict=True
        ):
            if (right >= 0).any():
                rules.fit(shares[right >= 0], right[right >= 0])

    def _answer(self, members: Tensor, rule: str) -> tuple[Tensor, Tensor]:
        logits, weights = zip(*(own(each, rule) for own, each in self._asked(members)), strict=True)
        return self.outputs.join(logits), torch.stack(weights).mean(0)

    def _asked(self, members: Tensor) -> list[tuple[Any, Tensor]]:
        """Pair each question's rules with the members' shares for it."""
        questions = self.outputs.questions(members)
        return list(zip([self.rules, *self.other_rules], questions, strict=True))

    def _by_member(self, probabilities: Tensor) -> Tensor:
        return torch.stack([probabilities[:, family].mean(1) for family in self.families], 1)
