"""Trained models as the frozen members of another."""

import copy
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import asdict
from itertools import accumulate, groupby, pairwise
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from plantfusion.data.vocabulary import name_key
from plantfusion.experts import Expert
from plantfusion.experts.sharing import Twins, find_twins, sharing
from plantfusion.models.classifier import Classifier
from plantfusion.models.head_only import HeadOnly
from plantfusion.models.loading import load, rebuild
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import StrPath

MemberLike = Classifier | StrPath | Mapping[str, Any]


def frozen_member(source: MemberLike) -> Classifier:
    if isinstance(source, Classifier):
        model = copy.deepcopy(source)
    elif isinstance(source, Mapping):
        model = rebuild(source)
    elif isinstance(source, nn.Module):
        raise PlantFusionError(
            "A member is a trained model or a run folder. Train your module first, as "
            "SingleExpert(classes, module)."
        )
    else:
        model = load(source)
    return model.requires_grad_(False).eval()


def describe(model: Classifier) -> dict[str, Any]:
    return asdict(model.metadata())


class Members(nn.ModuleList):
    """Models in families. A family is one kind of member, trained once on each of its folds."""

    def __init__(self, families: list[list[Classifier]], classes: list[str]) -> None:
        super().__init__(model for family in families for model in family)
        self.families = families
        ends = accumulate(map(len, families), initial=0)
        self.spans = [slice(*span) for span in pairwise(ends)]
        self.models = [model for family in families for model in family]
        self.orders = [
            class_order(model, classes, f"member {at}") for at, model in enumerate(self.models, 1)
        ]
        self._twins: list[Twins] | None = None

    def forward(self, images: Tensor) -> tuple[Tensor, list[Tensor]]:
        """Return N×members×classes probabilities, and each member's experts' pooled vectors."""
        sized = {size: _resized(images, size) for size in {m.input_size for m in self.models}}
        probabilities, vectors = [], []
        with sharing(self.twins()):
            for model, order in zip(self.models, self.orders, strict=True):
                logits, vector = _run(model, sized[model.input_size])
                probabilities.append(logits.float().softmax(1)[:, order])
                vectors.append(vector)
        return torch.stack(probabilities, 1), vectors

    def twins(self) -> list[Twins]:
        """Find, on first use, the layers that need to run only once."""
        if self._twins is None:
            plain = [model for model in self.models if not isinstance(model, HeadOnly)]
            self._twins = []
            for inner in self.modules():
                if isinstance(inner, Members):
                    inner.twins()
            for size, models in groupby(sorted(plain, key=_size), _size):
                experts: list[Expert] = [each for model in models for each in model.all_experts()]
                noise = torch.rand(1, 3, *size, generator=torch.Generator().manual_seed(0))
                self._twins += find_twins(experts, noise.to(next(self.parameters())))
        return self._twins

    def _load_from_state_dict(self, *arguments: Any) -> None:
        self._twins = None
        super()._load_from_state_dict(*arguments)


def _size(model: Classifier) -> tuple[int, int]:
    return model.input_size


def _run(model: Classifier, images: Tensor) -> tuple[Tensor, Tensor]:
    vectors: list[Tensor] = []
    with ExitStack() as hooks:
        for expert in model.distinct_experts():
            hook = expert.register_forward_hook(lambda *call: vectors.append(call[2].vector))
            hooks.enter_context(hook)
        return model(images), torch.cat(vectors, 1).float()


def _resized(images: Tensor, size: tuple[int, int]) -> Tensor:
    if images.shape[2:] == size:
        return images
    # The nearest thing to how Pillow resized the member's training photos.
    return F.interpolate(images, size, mode="bicubic", antialias=True).clamp(0, 1)


def class_order(model: Classifier, classes: Sequence[str], name: str) -> list[int]:
    """Return where each of `classes` is among the model's."""
    own = {name_key(name): at for at, name in enumerate(model.classes)}
    wanted = [name_key(name) for name in classes]
    if sorted(own) != sorted(wanted):
        lacks = [name for name in classes if name_key(name) not in own]
        extra = [name for name in model.classes if name_key(name) not in wanted]
        raise PlantFusionError(
            f"Members must have the same classes, but {name} "
            f"({listed(model.expert_names)}) lacks: {listed(lacks, 10) or 'none'}; "
            f"and has besides: {listed(extra, 10) or 'none'}."
        )
    return [own[key] for key in wanted]
