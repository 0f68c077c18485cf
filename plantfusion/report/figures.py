"""The figures of a report."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from sklearn.metrics import roc_curve

from plantfusion.evaluation.metrics import confidence_bins
from plantfusion.evaluation.predictions import Predictions
from plantfusion.report.drawing import short

_GREEN = "#3c7d3e"
_PANEL = (4.6, 3.6)
_MOST_NAMED = 8


def _panel(x: str, y: str, size: tuple[float, float] = _PANEL) -> tuple[Figure, Axes]:
    figure = Figure(size)
    return figure, figure.add_subplot(xlabel=x, ylabel=y)


def learning(histories: dict[str, pd.DataFrame], column: str, label: str) -> Figure:
    figure, axes = _panel("Epoch", label)
    colours: dict[str, str] = {}
    for name, history in histories.items():
        family = name.partition("-fold")[0]
        legend = short(family) if family not in colours else None
        colour = colours.setdefault(family, f"C{len(colours)}")
        axes.plot(history.epoch, history[column], ".-", color=colour, label=legend)
        if (history.stage == 2).any():
            start = history.epoch[history.stage == 2].min() - 0.5
            axes.axvspan(start, history.epoch.max(), color=colour, alpha=0.1, label="stage 2")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if len(axes.get_legend_handles_labels()[1]) > 1:
        axes.legend()
    return figure


def confusion(matrix: dict[str, Any]) -> Figure:
    counts = pd.DataFrame(matrix["counts"], matrix["classes"], matrix["classes"])
    shares = counts.div(counts.sum(axis=1).clip(lower=1), axis=0)
    return _grid(shares, counts.map(lambda count: str(count or "")), "Predicted", "True")


def routing_map(routing: dict[str, Any]) -> Figure:
    weights = pd.DataFrame(routing["by_class"]).T
    return _grid(weights, weights.map("{:.2f}".format), "Mean weight", "Class")


def _grid(shades: pd.DataFrame, texts: pd.DataFrame, x: str, y: str) -> Figure:
    rows, columns = shades.shape
    figure, axes = _panel(x, y, (max(4.6, 2.4 + 0.25 * columns), max(3.8, 2.2 + 0.25 * rows)))
    axes.imshow(shades, cmap="Greens", vmin=0, vmax=1, aspect="auto", interpolation="none")
    axes.set_xticks(range(columns), map(short, shades.columns), rotation=40, ha="right")
    axes.set_yticks(range(rows), map(short, shades.index))
    for row, column in np.argwhere(texts.to_numpy() != ""):
        colour = "white" if shades.iat[row, column] > 0.6 else "black"
        axes.text(
            column, row, texts.iat[row, column], ha="center", va="center", color=colour, size=8
        )
    return figure


def roc(predictions: Predictions, per_class: dict[str, Any]) -> Figure:
    figure, axes = _panel("False positive rate", "True positive rate")
    areas = {name: row["auc"] for name, row in per_class.items() if row["auc"] is not None}
    for rank, name in enumerate(sorted(areas, key=areas.__getitem__)):
        at = predictions.classes.index(name)
        curve = roc_curve(predictions.truth == at, predictions.probabilities[:, at])[:2]
        if rank < _MOST_NAMED:
            axes.plot(*curve, label=f"{areas[name]:.3f}  {short(name)}")
        else:
            axes.plot(*curve, color="0.8", zorder=1)
    axes.plot([0, 1], [0, 1], ":", color="0.6")
    if areas:
        axes.legend(title="Area, lowest first", loc="lower right", fontsize=8, frameon=True)
    return figure


def reliability(predictions: Predictions) -> Figure:
    figure, axes = _panel("Confidence (a dot's area shows its photos)", "Share right")
    table = pd.DataFrame({"sure": predictions.probabilities.max(1), "right": predictions.right})
    bins = table.groupby(confidence_bins(predictions))
    axes.plot([0, 1], [0, 1], ":", color="0.6")
    sizes = 8 + 400 * bins.size() / len(table)
    axes.scatter(bins.sure.mean(), bins.right.mean(), sizes, _GREEN, alpha=0.8, clip_on=False)
    return figure


def entropy(routing: dict[str, Any]) -> Figure:
    figure, axes = _panel("Entropy of the weights (nats)", "Photos")
    histogram = routing["entropy_histogram"]
    axes.stairs(histogram["counts"], histogram["edges"], fill=True, color=_GREEN)
    return figure
