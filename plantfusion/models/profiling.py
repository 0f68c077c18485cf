"""A model's cost, in total and for each expert."""

from typing import Any

from torch import Tensor, nn

from plantfusion.evaluation.cost import RUNS, measure
from plantfusion.models.classifier import Classifier


class _Together(nn.ModuleList):
    def forward(self, images: Tensor) -> list[Tensor]:
        return [expert(images).vector for expert in self]


def profile_model(model: Classifier, runs: int = RUNS) -> dict[str, Any]:
    groups = dict(zip(model.expert_names, model.expert_groups(), strict=False))
    head = getattr(model, "head", nn.Identity()).state_dict().values()
    return {
        "device": model.device.type,
        "input_size": list(model.input_size),
        "total": measure(model, model.input_size, runs),
        "experts": {
            name: measure(_Together(group), model.input_size, runs)
            for name, group in groups.items()
        },
        "head": {
            "parameters": sum(each.numel() for each in head),
            "size_mb": sum(each.nbytes for each in head) / 1e6,
        },
    }
