"""Lightning callbacks."""

from plantfusion.callbacks.refinement import RefinementRestart

__all__ = ["RefinementRestart"]
