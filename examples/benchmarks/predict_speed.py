"""The time and peak memory of the whole `predict` command.

python examples/benchmarks/predict_speed.py PHOTOS MODEL... [--counts 3000 30000]

A model is a run or an exported file. Counts are reached with links to the photos. It needs Linux.
"""

import argparse
import tempfile
from itertools import cycle, islice
from pathlib import Path

from timing import timed

from plantfusion.runtime.finding import find_photos

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("models", nargs="+")
    parser.add_argument("--counts", nargs="+", type=int)
    options = parser.parse_args()
    photos = find_photos(options.photos.resolve())
    for count in options.counts or [len(photos)]:
        with tempfile.TemporaryDirectory() as scratch:
            for number, photo in enumerate(islice(cycle(photos), count)):
                Path(scratch, f"{number}{photo.suffix}").symlink_to(photo)
            for model in options.models:
                seconds, megabytes, lines = timed(["predict", model, scratch])
                print(
                    f"{model}: {lines - 1:,} rows, {seconds:.1f} s, {megabytes:.0f} MB", flush=True
                )
