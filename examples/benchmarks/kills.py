"""Kill a run at random moments, resume it each time, and compare it with one left alone.

    python examples/benchmarks/kills.py DATA [--recipe NAME] [--kills 20]

It needs a POSIX system.
"""

import argparse
import multiprocessing
import os
import random
import shutil
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

import plantfusion

# Forking from a server that has the imports puts every kill inside the work itself.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["plantfusion.workflows.train"])


def attempt(data, folder, recipe, seconds=None):
    """Train, and say whether the run had to be killed."""
    process = PROCESSES.Process(target=plantfusion.train, args=(data, folder, recipe))
    process.start()
    process.join(seconds)
    process.kill()
    process.join()
    if process.exitcode > 0:
        sys.exit("The run failed.")
    return process.exitcode < 0


def main(data, recipe, kills, scratch):
    os.environ["PLANTFUSION_CACHE"] = str(scratch / "cache")
    warm = PROCESSES.Process()
    warm.start()
    warm.join()
    started = time.monotonic()
    attempt(data, scratch / "calm", recipe)
    whole = time.monotonic() - started
    calm = pd.read_csv(scratch / "calm" / "predictions.csv")
    chance, killed, runs = random.Random(0), 0, 0
    while killed < kills:
        runs += 1
        shutil.rmtree(scratch / "cache")
        # Each wait may be longer than the last, so that the kills reach every stage.
        reach = 0.1
        while attempt(data, scratch / "hit", recipe, chance.uniform(0, reach) * whole):
            killed, reach = killed + 1, reach + 0.03
        pd.testing.assert_frame_equal(
            pd.read_csv(scratch / "hit" / "predictions.csv"), calm, atol=1e-5
        )
        shutil.rmtree(scratch / "hit")
    print(f"The same predictions after {killed} kills, in {runs} runs.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("--recipe", default="default")
    parser.add_argument("--kills", type=int, default=20)
    with tempfile.TemporaryDirectory() as scratch:
        main(**vars(parser.parse_args()), scratch=Path(scratch))
