"""The time and peak memory of the whole `predict` command.

python examples/benchmarks/predict_speed.py PHOTOS MODEL... [--counts 3000 30000]

A model is a run or an exported file. Counts are reached with links to the photos. It needs Linux.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from plantfusion.runtime.finding import find_photos


def measure(model, folder):
    started = time.monotonic()
    line = [sys.executable, "-m", "plantfusion", "predict", model, folder]
    process = subprocess.Popen(line, stdout=subprocess.PIPE)
    rows = sum(1 for _ in process.stdout) - 1
    usage = os.wait4(process.pid, 0)[2]
    return rows, time.monotonic() - started, usage.ru_maxrss / 1000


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
                rows, seconds, megabytes = measure(model, scratch)
                print(f"{model}: {rows:,} rows, {seconds:.1f} s, {megabytes:.0f} MB", flush=True)
