"""What an adapted model says of a class that its new photos lacked.

    python examples/benchmarks/lacking_class.py LAB_RUN potato-field-folds.csv

A model of the lab potatoes is adapted to field photos of two of its three classes, and is shown
fold 0 of all three. The field photos of fungal disease stand in for early blight.
"""

import sys
import tempfile
from pathlib import Path

import pandas as pd

import plantfusion

NAMES = {
    "Fungi": "Potato___Early_blight",
    "Healthy": "Potato___healthy",
    "Phytopthora": "Potato___Late_blight",
}


def outcome(run, rows, lacking, folder):
    taught = rows[(rows.fold != 0) & (rows.label != lacking)].drop(columns="fold")
    adapted = plantfusion.adapt(run, taught, folder, test_fraction=0.05)
    shown = rows[rows.fold == 0]
    answers = pd.DataFrame(map(vars, plantfusion.predict(adapted, shown.path)), shown.index)
    ok, right, absent = answers.status == "ok", answers.label == shown.label, shown.label == lacking
    named = answers.candidates[absent].map(lambda candidates: lacking in candidates)
    return {
        "lacking": lacking or "nothing",
        "its photos": absent.sum(),
        "ok and wrong": (ok & ~right)[absent].sum(),
        "a candidate": named.sum(),
        "other photos": (~absent).sum(),
        "right": right[~absent].sum(),
        "ok": ok[~absent].sum(),
    }


def main(run, table):
    rows = pd.read_csv(table).query(f"label in {list(NAMES)}")
    paths = [str(Path(table).absolute().parent / path) for path in rows.path]
    rows = rows.assign(path=paths, label=rows.label.map(NAMES))
    with tempfile.TemporaryDirectory() as scratch:
        found = [
            outcome(run, rows, lacking, Path(scratch, str(at)))
            for at, lacking in enumerate([*NAMES.values(), None])
        ]
    print(pd.DataFrame(found).to_string(index=False))


if __name__ == "__main__":
    main(*sys.argv[1:])
