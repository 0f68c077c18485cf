"""Adapt a model of the lab potatoes to the healthy and late-blight field photos.

    python examples/benchmarks/adaptation.py LAB_RUN potato-field-folds.csv

Once from 80% of them, and five times from ten a class. Groups are never divided.
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

import plantfusion

NAMES = {"Healthy": "Potato___healthy", "Phytopthora": "Potato___Late_blight"}


def adapt(run, rows, folder):
    started = time.monotonic()
    rows.to_csv(folder.with_suffix(".csv"), index=False)
    found = plantfusion.adapt(run, folder.with_suffix(".csv"), folder, NAMES).metrics["adaptation"]
    for kind, change in found.items():
        print("{}: {before:.1%} to {after:.1%} on {photos}.".format(kind, **change), end=" ")
    print(f"{time.monotonic() - started:.0f} s", flush=True)
    return found["new"]["after"]


def ten_each(rows, seed):
    """Test on 150 of the other photos, none of which shares a group with the twenty."""
    few = rows.sample(frac=1, random_state=seed).drop_duplicates("group").groupby("label").head(10)
    others = rows[~rows.group.isin(few.group)].sample(150, random_state=seed)
    return pd.concat([few.assign(split="train"), others.assign(split="test")])


def main(run, table):
    rows = pd.read_csv(table).query(f"label in {list(NAMES)}").drop(columns="fold")
    rows["path"] = [Path(table).absolute().parent / path for path in rows.path]
    with tempfile.TemporaryDirectory() as scratch:
        adapt(run, rows, Path(scratch, "most"))
        scores = [adapt(run, ten_each(rows, seed), Path(scratch, str(seed))) for seed in range(5)]
    print(f"From ten a class: {np.mean(scores):.1%} on average.")


if __name__ == "__main__":
    main(*sys.argv[1:])
