"""Fusion heads: plain modules from the experts' features to a `ModelOutput`."""

from plantfusion.heads import soft_gate as soft_gate
from plantfusion.heads.head import FusionHead, ModelOutput, register_head

__all__ = ["FusionHead", "ModelOutput", "register_head"]
