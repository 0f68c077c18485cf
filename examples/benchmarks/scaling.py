"""Time and memory to read, group, split and serve one epoch, from an empty cache.

    python examples/benchmarks/scaling.py 5000 50000

The leaves are generated. Each size runs in a new process, so that its peak memory is its own.
Needs Linux, for that figure.
"""

import multiprocessing
import os
import resource
import sys
import tempfile
import time
from pathlib import Path

from plantfusion.data import LeafDataModule
from plantfusion.data.generated import SPOTS, draw_leaves


def measure(folder):
    started = time.perf_counter()
    data = LeafDataModule(folder)
    data.setup()
    ready = time.perf_counter()
    for _ in data.train_dataloader():
        pass
    photos, seconds = len(data.manifest.rows), time.perf_counter() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9
    print(
        f"{photos:,} photos: {seconds:.0f} s, of which {ready - started:.0f} s before the epoch; "
        f"{1000 * seconds / photos:.1f} ms a photo; peak memory {peak:.2f} GB",
        flush=True,
    )


def main(counts):
    for count in counts:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["PLANTFUSION_CACHE"] = str(Path(scratch, "cache"))
            draw_leaves(Path(scratch, "photos"), -(-count // len(SPOTS)), seed=0)
            job = multiprocessing.get_context("spawn").Process(
                target=measure, args=[Path(scratch, "photos")]
            )
            job.start()
            job.join()


if __name__ == "__main__":
    main(map(int, sys.argv[1:]))
