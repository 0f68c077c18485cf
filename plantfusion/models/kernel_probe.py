"""Frozen experts under a closed-form head."""

from collections.abc import Sequence

from plantfusion.data import LeafDataModule
from plantfusion.experts.expert import ExpertLike
from plantfusion.heads.kernel_ridge import KernelRidge
from plantfusion.models.classifier import Classes, Classifier
from plantfusion.models.frozen import FrozenClassifier
from plantfusion.runtime.preprocessor import Preprocessor


class KernelProbe(FrozenClassifier):
    """Kernel ridge regression on several depths of each expert. The arguments are `SoftMoE`'s."""

    _record_input_size = Classifier._record_input_size  # its experts take the photos' own size

    def __init__(
        self,
        classes: Classes,
        experts: Sequence[ExpertLike],
        *,
        pretrained: bool = True,
        image_size: int = 224,
    ) -> None:
        options = {"pretrained": pretrained, "image_size": image_size}
        super().__init__(classes, experts, lambda _, count: KernelRidge(count), **options)

    def fit_head(self, data: LeafDataModule) -> None:
        self.preprocessor = Preprocessor((data.settings.image_size, data.settings.image_size))
        super().fit_head(data)
