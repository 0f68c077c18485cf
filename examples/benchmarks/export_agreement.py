"""Whether exported files answer real photos as their runs do.

python examples/benchmarks/export_agreement.py RUN... [--photos 210]

It uses each run's own photos. A third are stored sideways with an EXIF turn, and a third are
cropped to 3:2 and enlarged.
"""

import argparse
import tempfile
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import ExifTags, Image

import plantfusion

RUNTIMES = ["onnxruntime", *["openvino"] * bool(find_spec("openvino"))]


def vary(paths, folder):
    for number, path in enumerate(paths):
        photo, exif = Image.open(path).convert("RGB"), Image.Exif()
        if number % 3 == 1:
            photo, exif[ExifTags.Base.Orientation] = photo.rotate(90, expand=True), 6
        if number % 3 == 2:
            photo = photo.resize((900, 600), box=(0, 0, photo.width, photo.height * 2 / 3))
        photo.save(folder / f"{number}.jpg", exif=exif, quality=92)


def compare(run, count, folder):
    vary(pd.read_csv(run / "split.csv").path.sample(count, random_state=0), folder)
    exported = plantfusion.export(run, folder / "model.onnx")
    expected = pd.DataFrame(map(vars, plantfusion.predict(run, folder)))
    for runtime in RUNTIMES:
        found = pd.DataFrame(map(vars, plantfusion.predict(exported, folder, runtime=runtime)))
        ours, theirs = (pd.DataFrame(list(each.probabilities)) for each in (expected, found))
        print(
            f"{run}, {runtime}: the same label for {np.mean(found.label == expected.label):.1%} "
            f"and status for {np.mean(found.status == expected.status):.1%} of {count} photos; "
            f"probabilities within {abs(ours - theirs).max(axis=None):.0e}",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path)
    parser.add_argument("--photos", type=int, default=210)
    options = parser.parse_args()
    for run in options.runs:
        with tempfile.TemporaryDirectory() as scratch:
            compare(run, options.photos, Path(scratch))
