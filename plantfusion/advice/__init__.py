"""Sourced advice for a model's classes."""

from plantfusion.advice.matching import advice_for, crop_named_in, crop_of

__all__ = ["advice_for", "crop_named_in", "crop_of"]
