"""Ten epochs of loading 12-megapixel photos: LeafDataModule against torchvision's ImageFolder.

    python examples/benchmarks/loading_speed.py CLASS_FOLDERS [--photos 60]

The photos are enlarged to 4000×3000 and given sensor-like noise, so that the files are as large as
a phone's. plantfusion's time includes filling an empty cache, and the search for duplicates.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops
from torch.utils.data import DataLoader
from torchvision import datasets, transforms

from plantfusion.data import LeafDataModule
from plantfusion.data.sources import read_source

EPOCHS = 10


def enlarge(source, count, folder):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 12, (3000, 4000, 3), np.uint8))
    for row in read_source(source).rows.sample(count, random_state=0).itertuples():
        (folder / row.label).mkdir(parents=True, exist_ok=True)
        large = ImageChops.add(Image.open(row.path).convert("RGB").resize(noise.size), noise)
        large.save(folder / row.label / f"{row.Index}.jpg", quality=92)


def image_folder(folder, workers):
    augment = [
        transforms.Resize((224, 224)),
        transforms.RandomResizedCrop(224, (0.5, 1)),
        transforms.RandomHorizontalFlip(),
        transforms.ColorJitter(0.15),
        transforms.ToTensor(),
    ]
    photos = datasets.ImageFolder(folder, transforms.Compose(augment))
    return DataLoader(photos, 16, shuffle=True, num_workers=workers, persistent_workers=workers > 0)


def timed(make_loader):
    started = time.perf_counter()
    loader = make_loader()
    photos = sum(len(labels) for _ in range(EPOCHS) for _, labels in loader)
    return photos / (time.perf_counter() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("--photos", type=int, default=60)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PLANTFUSION_CACHE"] = str(Path(scratch, "cache"))
        folder = Path(scratch, "photos")
        enlarge(options.source.absolute(), options.photos, folder)
        size = np.mean([path.stat().st_size for path in folder.glob("*/*")])
        ours = timed(LeafDataModule(folder, test_fraction=0, val_fraction=0).train_dataloader)
        print(f"Files of {size / 1e6:.1f} MB. LeafDataModule: {ours:.0f} photos a second")
        for workers in (0, os.cpu_count()):
            theirs = timed(lambda workers=workers: image_folder(folder, workers))
            print(f"ImageFolder, {workers} workers: {theirs:.1f} a second, {ours / theirs:.1f}×")


if __name__ == "__main__":
    main()
