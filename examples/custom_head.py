"""A fusion head of your own. Each expert classifies alone, and the surest has the most say.

plantfusion train photos/ --out run --import custom_head.py --head surest
plantfusion export run --out leaves.onnx --import custom_head.py
plantfusion predict leaves.onnx leaf.jpg
"""

import torch
from torch import nn

from plantfusion.heads import FusionHead, ModelOutput, register_head


@register_head("surest")
class Surest(FusionHead):
    has_gate = True  # so that the report shows the weights

    def __init__(self, widths, classes, dropout, sharpness=5.0):
        super().__init__()
        self.sharpness = sharpness
        self.classifiers = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(width), nn.Dropout(dropout), nn.Linear(width, classes))
            for width in widths
        )

    def forward(self, features):
        pairs = zip(self.classifiers, features, strict=True)
        scores = torch.stack([classify(each.vector) for classify, each in pairs], 1)
        confidence = scores.softmax(2).amax(2)
        weights = (self.sharpness * confidence).softmax(1)
        return ModelOutput((weights[:, :, None] * scores).sum(1), weights, scores)
