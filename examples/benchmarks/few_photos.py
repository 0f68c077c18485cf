"""Accuracy from a few photos of each class.

python examples/benchmarks/few_photos.py TABLE OUT [--photos 10] [--recipe default]

TABLE has `path,label,group,split`. Its test photos are all kept.
"""

import argparse
from pathlib import Path

import pandas as pd

import plantfusion

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("table", type=Path)
parser.add_argument("out", type=Path)
parser.add_argument("--photos", type=int, default=10)
parser.add_argument("--recipe", default="default")
options = parser.parse_args()

rows = pd.read_csv(options.table)
rows["path"] = [options.table.parent.resolve() / path for path in rows.path]
few = rows[rows.split != "test"].groupby("label").sample(options.photos, random_state=0)
options.out.mkdir(parents=True, exist_ok=True)
pd.concat([few, rows[rows.split == "test"]]).to_csv(options.out / "photos.csv", index=False)
result = plantfusion.train(options.out / "photos.csv", options.out / "run", options.recipe)
print(f"{result.metrics['test']['accuracy']:.1%} from {options.photos} photos a class")
