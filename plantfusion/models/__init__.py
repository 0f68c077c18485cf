"""The classifiers. Each is a LightningModule that takes float RGB in [0, 1]."""

from plantfusion.models.classifier import Classifier
from plantfusion.models.hardware import fast_precision
from plantfusion.models.single_expert import SingleExpert
from plantfusion.models.soft_moe import SoftMoE

__all__ = ["Classifier", "SingleExpert", "SoftMoE", "fast_precision"]
