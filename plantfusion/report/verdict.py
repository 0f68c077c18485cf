"""A run's metrics in plain words."""

from collections.abc import Iterator
from typing import Any

from plantfusion.runtime.errors import counted

Metrics = dict[str, Any]


def main_split(metrics: Metrics) -> str:
    return "test" if "test" in metrics else "val"


def headline(metrics: Metrics) -> str:
    scores = metrics[main_split(metrics)]
    kind = "test photo" if "test" in metrics else "validation photo"
    low, high = scores["intervals"]["accuracy"]
    return (
        f"Accuracy {scores['accuracy']:.1%} (95% interval {low:.1%} to {high:.1%}) and macro-F1 "
        f"{scores['macro_f1']:.1%} on {counted(scores['photos'], kind)}."
    )


def details(metrics: Metrics) -> Iterator[str]:
    scores = metrics[main_split(metrics)]
    if folds := metrics.get("cross_validation"):
        yield (
            f"Over {len(folds['accuracy']['folds'])} folds, accuracy is "
            "{accuracy[mean]:.1%} ± {accuracy[deviation]:.1%} and macro-F1 "
            "{macro_f1[mean]:.1%} ± {macro_f1[deviation]:.1%}. The saved model was then trained "
            "on the photos of every fold."
        ).format(**folds)
    yield from _changes(metrics)
    if ok := scores["statuses"].get("ok"):
        yield "It calls {share:.0%} of photos “ok”, and {accuracy:.1%} of those are right.".format(
            **ok
        )
    elif not metrics["calibration"]:
        yield "It is not calibrated, so its confidence carries no guarantee."
    present = {name: row for name, row in scores["per_class"].items() if row["photos"]}
    name = min(present, key=lambda name: present[name]["recall"])
    if present[name]["recall"] < 1:
        yield "It misses {} most, finding {recall:.0%} of {photos:,}.".format(name, **present[name])


def _changes(metrics: Metrics) -> Iterator[str]:
    for kind, change in metrics.get("adaptation", {}).items():
        if change:
            yield (
                "On {photos:,} {} test photos, adapting took accuracy from {before:.1%} to "
                "{after:.1%} (p = {p:.2g})."
            ).format(kind, **change)
        else:
            yield "No old test photos are at hand, so what was lost on them is not known."
    for role, figures in metrics.get("distillation", {}).items():
        yield "The {}: {accuracy:.1%}, {size_mb:.0f} MB and {latency_ms:.0f} ms a photo.".format(
            role, **figures
        )
