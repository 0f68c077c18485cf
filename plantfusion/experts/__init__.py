"""Experts: networks that turn photos into feature maps."""

from plantfusion.experts import small_cnn as small_cnn
from plantfusion.experts.expert import Expert
from plantfusion.experts.features import Features
from plantfusion.experts.registry import register_expert

__all__ = ["Expert", "Features", "register_expert"]
