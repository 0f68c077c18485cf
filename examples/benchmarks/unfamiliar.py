"""The share of photos that a run calls `unfamiliar`.

    python examples/benchmarks/unfamiliar.py RUN OTHER_CROP_FOLDER...

The photos of no plant are those that scikit-image (`pip install scikit-image`) and scikit-learn
ship, without the grass and the flower.
"""

import sys
from pathlib import Path

import numpy as np
import skimage.data
import sklearn.datasets

import plantfusion
from plantfusion.training.results import Result


def main(run, *folders):
    shipped = [
        Path(skimage.data.__file__).parent,
        Path(sklearn.datasets.__file__).parent / "images",
    ]
    others = [path for folder in shipped for path in folder.glob("*.[jp][pn]g")]
    sets = {"No plant": [path for path in others if path.stem not in ("grass", "flower")]}
    own = Result.read(Path(run)).scores["statuses"].get("unfamiliar", {"share": 0})
    print(f"Its own test photos: {own['share']:.1%}")
    model = plantfusion.load(run)
    for name, photos in (sets | {folder: folder for folder in folders}).items():
        flags = [each.status == "unfamiliar" for each in model.predict(photos)]
        print(f"{name}: {np.mean(flags):.1%} of {len(flags)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
