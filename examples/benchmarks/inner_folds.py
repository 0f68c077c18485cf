"""Score a recipe without touching fold 0, which is kept for testing.

python examples/benchmarks/inner_folds.py TABLE OUT [--recipe default] [--folds 1 2] [--distill]

TABLE has `path,label,group,fold`. Each of `--folds` is held out in turn from the photos outside
fold 0. `--distill` also scores a student of each run.
"""

import argparse
from pathlib import Path

import pandas as pd

import plantfusion

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("table", type=Path)
parser.add_argument("out", type=Path)
parser.add_argument("--recipe", default="default")
parser.add_argument("--folds", nargs="+", type=int, default=[1, 2])
parser.add_argument("--distill", action="store_true")
options = parser.parse_args()

rows = pd.read_csv(options.table).query("fold != 0")
rows["path"] = [options.table.parent.resolve() / path for path in rows.path]
options.out.mkdir(parents=True, exist_ok=True)
scores = {}
for fold in options.folds:
    table = options.out / f"fold{fold}.csv"
    splits = (rows.fold == fold).map({True: "test", False: "train"})
    rows.drop(columns="fold").assign(split=splits).to_csv(table, index=False)
    runs = {"recipe": plantfusion.train(table, options.out / f"run{fold}", options.recipe)}
    if options.distill:
        runs["student"] = plantfusion.distill(runs["recipe"], options.out / f"student{fold}")
    scores[f"fold {fold}"] = {name: run.scores["accuracy"] for name, run in runs.items()}
print(pd.DataFrame(scores).assign(mean=lambda each: each.mean(axis=1)).map("{:.1%}".format))
