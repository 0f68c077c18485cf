"""Adapt a run to a new farm, and see what was gained and lost.

python examples/adapt_to_new_farm.py RUN NEW_PHOTOS NEW_RUN [NEW_NAME=MODEL_NAME...]
"""

import sys

import plantfusion


def main(run, photos, out, *names):
    adapted = plantfusion.adapt(run, photos, out, map=dict(name.split("=") for name in names))
    for kind, change in adapted.metrics["adaptation"].items():
        if change:
            print(f"The {kind} photos: {change['before']:.1%} before, {change['after']:.1%} after")


if __name__ == "__main__":
    main(*sys.argv[1:])
