"""Confidence that can be trusted: a temperature, a conformal limit and a detector of strangers."""

from plantfusion.calibration.calibrator import Calibrator

__all__ = ["Calibrator"]
