"""Accuracy from a few photos of each class.

python examples/benchmarks/few_photos.py DATA OUT [--photos 10] [--recipe default]

DATA names its test photos, which are all kept.
"""

import argparse
from pathlib import Path

import pandas as pd

import plantfusion
from plantfusion.data import LeafDataModule
from plantfusion.report.verdict import details

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path)
parser.add_argument("out", type=Path)
parser.add_argument("--photos", type=int, default=10)
parser.add_argument("--recipe", default="default")
parser.add_argument("--label-column")
options = parser.parse_args()

rows = LeafDataModule(options.data, label_column=options.label_column).manifest.rows[
    ["path", "label", "group", "split"]
]
few = rows[rows.split != "test"].groupby("label").sample(options.photos, random_state=0)
options.out.mkdir(parents=True, exist_ok=True)
pd.concat([few, rows[rows.split == "test"]]).to_csv(options.out / "photos.csv", index=False)
result = plantfusion.train(options.out / "photos.csv", options.out / "run", options.recipe)
print(f"From {options.photos} photos a class:", result.verdict, *details(result.metrics))
