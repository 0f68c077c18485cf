"""What the targets mean: the loss, the metrics, and the rules for a label and a status."""

from plantfusion.tasks.multiclass import Loss, Multiclass

__all__ = ["Loss", "Multiclass"]
