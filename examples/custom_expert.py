"""An expert of your own, for Python or the command line.

plantfusion train PHOTOS --out run --import examples/custom_expert.py --experts my_cnn,resnet18
plantfusion predict run leaf.jpg --import examples/custom_expert.py
"""

import torch
from torch import nn

from plantfusion.experts import register_expert
from plantfusion.models import SoftMoE


@register_expert("my_cnn")
class MyModule(nn.Module):
    """Takes RGB in [0, 1], and returns a feature map."""

    def __init__(self, width=32):
        super().__init__()
        self.layers = nn.Sequential(
            nn.Conv2d(3, width, 5, stride=4),
            nn.BatchNorm2d(width),
            nn.ReLU(),
            nn.Conv2d(width, 2 * width, 3, stride=2),
            nn.ReLU(),
        )

    def forward(self, images):
        return self.layers(images)


if __name__ == "__main__":
    experts = ["convnext_tiny.fb_in22k", "my_cnn", MyModule()]
    mixture = SoftMoE(classes=7, experts=experts, pretrained=False)
    logits, weights = mixture.route(torch.rand(2, 3, 224, 224))
    print("Logits:", tuple(logits.shape), "Gate weights:", tuple(weights.shape))
