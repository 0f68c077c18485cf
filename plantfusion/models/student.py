"""Teaching one small expert what a trained model knows."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from plantfusion.models.classifier import Classifier
from plantfusion.models.single_expert import SingleExpert

SOFTNESS = 2.0
FEATURES = 256
FEATURE_WEIGHT = 2.0


def lessons(teacher: Classifier, encoded: tuple[Tensor, ...]) -> Tensor:
    """Return each photo's logits, and then the main components of its embedding."""
    with torch.no_grad():
        logits = teacher.decide(*(part.to(teacher.device) for part in encoded)).logits.cpu()
    standard = (encoded[-1] - encoded[-1].mean(0)) / (encoded[-1].std(0, correction=0) + 1e-5)
    axes = torch.linalg.svd(standard[:2048], full_matrices=False).Vh[:FEATURES]
    components = F.pad(standard @ axes.T, (0, FEATURES - len(axes)))
    # Half-whitened, so that the first few components do not drown the rest.
    return torch.cat([logits.float(), components / (components.std(0) + 1e-5).sqrt()], 1)


class Student(SingleExpert):
    """It learns from labels, and from the teacher's logits and features in each batch."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.projector = nn.Linear(self.expert.width, FEATURES)

    def training_loss(self, images: Tensor, labels: Tensor, *extras: Tensor) -> Tensor:
        taught, features = extras[0].split([len(self.classes), FEATURES], 1)
        vector = self.expert(images).vector
        logits = self.head(vector).float()
        soft = F.cross_entropy(logits / SOFTNESS, (taught / SOFTNESS).softmax(1)) * SOFTNESS**2
        unlike = 1 - F.cosine_similarity(self.projector(vector).float(), features).mean()
        return (self.loss(logits, labels) + soft) / 2 + FEATURE_WEIGHT * unlike

    def graduate(self) -> SingleExpert:
        """Return an ordinary model, without the projector."""
        arguments: dict[str, Any] = dict(self.hparams) | {"expert": self.expert}
        model = SingleExpert(**arguments).to(self.device)
        model.head = self.head
        model.restore(self.metadata())
        model.provenance = self.provenance
        return model.eval()
