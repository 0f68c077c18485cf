"""How well copies and repeat shots are grouped.

    python examples/benchmarks/duplicates.py DATA [--copies 800]

Altered copies of DATA's photos are mixed in, and everything is grouped with the table's `group`
column withheld. If there is one, it is the truth about which photos show one leaf.
"""

import argparse
import os
import shutil
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image, ImageEnhance, ImageOps

from plantfusion.data.cache import PhotoCache
from plantfusion.data.manifest import Manifest
from plantfusion.data.sources import read_source
from plantfusion.data.survey import survey


def crop(photo, random):
    left, top, right, bottom = random.uniform(0, 0.1, 4) * np.tile(photo.size, 2)
    return photo.crop((left, top, photo.width - right, photo.height - bottom))


def resize(photo, random):
    return ImageOps.scale(photo, random.choice([0.5, 0.75, 1.5, 2.5]))


def flip(photo, random):
    return random.choice([ImageOps.mirror, ImageOps.flip])(photo)


def turn(photo, random):
    return photo.rotate(90 * random.integers(1, 4), expand=True)


def rotate(photo, random):
    return photo.rotate(random.uniform(-30, 30), Image.Resampling.BILINEAR)


def brighten(photo, random):
    return ImageEnhance.Brightness(photo).enhance(random.uniform(0.75, 1.25))


CHANGES = {
    "re-saved": [],
    "resized": [resize],
    "flipped": [flip],
    "quarter turn": [turn],
    "rotated": [rotate],
    "cropped": [crop],
    "brightened": [brighten],
    "several": [crop, flip, turn, brighten, resize],
}


def make_copies(rows, count, folder):
    random = np.random.default_rng(0)
    sources = rows.sample(count, random_state=0)
    kinds = np.resize(list(CHANGES), count)
    paths = [str(folder / f"{random.bytes(16).hex()}.jpg") for _ in kinds]
    for source, kind, path in zip(sources.path, kinds, paths, strict=True):
        photo = Image.open(source).convert("RGB")
        for change in CHANGES[kind]:
            photo = change(photo, random)
        photo.save(path, quality=int(random.integers(40, 95)))
    return sources.assign(source=sources.path, kind=kinds, path=paths)


def renamed(rows, folder):
    """Hide the camera's numbering."""
    random = np.random.default_rng(1)
    paths = [shutil.copy(path, folder / f"{random.bytes(16).hex()}.jpg") for path in rows.path]
    return rows.assign(path=list(map(str, paths)))


def pairs(sizes):
    return int((sizes * (sizes - 1) // 2).sum())


def report(truth, found):
    truth = truth.assign(found=truth.path.map(found.group))
    copies, shots = truth[truth.kind.notna()], truth[truth.kind.isna()]
    outcome = pd.DataFrame(
        {
            "grouped with source": copies.found == copies.source.map(found.group),
            "called a copy": copies.path.map(found.original) == copies.source.map(found.original),
        }
    )
    print(outcome.groupby(copies.kind).mean().round(3), outcome.mean().round(4), sep="\n")
    print(f"Largest group: {truth.found.value_counts().max()}")
    if (truth.group == "").any():
        return
    mixed = truth[truth.groupby("found").group.transform("nunique") > 1]
    print(f"Leaves grouped with another: {mixed.group.nunique()} of {truth.group.nunique()}")
    together = shots.groupby(["group", "found"]).size()
    print(
        f"Pairs of repeat shots found: {pairs(together) / pairs(shots.groupby('group').size()):.1%}"
    )
    print(
        f"Shots grouped with another of their leaf: {together[together > 1].sum() / len(shots):.1%}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--copies", type=int, default=800)
    parser.add_argument("--rename", action="store_true", help="hide the camera numbers")
    options = parser.parse_args()
    rows = read_source(options.data.absolute()).rows
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PLANTFUSION_CACHE"] = str(Path(scratch, "cache"))
        rows = renamed(rows, Path(scratch)) if options.rename else rows
        truth = pd.concat(
            [rows, make_copies(rows, options.copies, Path(scratch))], ignore_index=True
        )
        started = time.perf_counter()
        found = survey(
            Manifest(truth[["path", "label"]].assign(group="", split="")), PhotoCache(), (224, 224)
        )
    print(f"{len(truth):,} photos in {time.perf_counter() - started:.0f} s")
    report(truth, found.rows.set_index("path"))


if __name__ == "__main__":
    main()
