"""The classifiers. Each is a LightningModule that takes float RGB in [0, 1]."""

from plantfusion.models.adapted import Adapted
from plantfusion.models.cached_moe import CachedMoE
from plantfusion.models.classifier import Classifier
from plantfusion.models.ensembles import AFSFusion, StackedEnsemble, VotingEnsemble
from plantfusion.models.hardware import fast_precision
from plantfusion.models.kernel_probe import KernelProbe
from plantfusion.models.single_expert import SingleExpert
from plantfusion.models.soft_moe import SoftMoE

__all__ = [
    "AFSFusion",
    "Adapted",
    "CachedMoE",
    "Classifier",
    "KernelProbe",
    "SingleExpert",
    "SoftMoE",
    "StackedEnsemble",
    "VotingEnsemble",
    "fast_precision",
]
