"""AFS attention fusion, and each photo's attention weights.

python examples/afs_fusion.py PHOTOS RUN [RECIPE]
"""

import sys

import pandas as pd

import plantfusion


def main(photos, out, recipe="afs"):
    run = plantfusion.train(photos, out, recipe)
    print(pd.DataFrame(run.scores["members"]).T, f"AFS: {run.verdict}", sep="\n")
    tested = pd.read_csv(run.folder / "split.csv").query("split == 'test'")
    for diagnosis in plantfusion.predict(run, tested.path[:3]):
        print(diagnosis.label, diagnosis.weights)


if __name__ == "__main__":
    main(*sys.argv[1:])
