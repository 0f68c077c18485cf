"""Accuracy against time: our recipes, a plain loop and fastai, on one split.

    python examples/benchmarks/accuracy_time.py TABLE CLASS_FOLDERS OUT [--entrants quick fastai-1]

TABLE has `path,label,group,split`. One unit of time is an epoch of the paper's model in a plain
fp32 loop over its training photos, estimated from a few steps on CLASS_FOLDERS. An entrant is a
recipe, `fastai-EPOCHS` (`pip install fastai`) or `plain-EPOCHS`; those two fine-tune ConvNeXt-Tiny.
Each is timed as a whole process with an empty cache, and is skipped if OUT has its result.
It needs Linux, for the peak memory.
"""

import argparse
import json
import os
import shutil
import tempfile
from pathlib import Path

import pandas as pd
from timing import timed

BACKBONE = "convnext_tiny.fb_in22k"
ENTRANTS = ["quick", "default", "accurate", "plain-2", "fastai-1", "fastai-3", "fastai-6"]


def read(table):
    rows = pd.read_csv(table)
    return rows.assign(path=[str(Path(table).parent / path) for path in rows.path])


def with_fastai(table, epochs):
    from fastai.vision import all as fast

    rows = read(table).assign(held=lambda rows: rows.split == "test")
    loaders = fast.ImageDataLoaders.from_df(
        rows,
        "/",
        valid_col="held",
        item_tfms=fast.Resize(224, "squish"),
        batch_tfms=fast.aug_transforms(flip_vert=True),
        bs=16,
    )
    learner = fast.vision_learner(loaders, BACKBONE, metrics=fast.accuracy)
    learner.fine_tune(epochs)
    return learner.recorder.values[-1][-1]


def with_plain_loop(table, epochs):
    import timm
    import torch
    from torchvision import datasets, transforms

    rows = read(table).assign(label=lambda rows: pd.factorize(rows.label)[0])
    device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
    model = timm.create_model(BACKBONE, pretrained=True, num_classes=rows.label.nunique())
    model.to(device)
    normalise = transforms.Normalize(model.pretrained_cfg["mean"], model.pretrained_cfg["std"])
    prepare = transforms.Compose([transforms.Resize((224, 224)), transforms.ToTensor(), normalise])

    def batches(part, augment):
        for at in range(0, len(part), 16):
            photos = map(datasets.folder.default_loader, part.path.iloc[at : at + 16])
            images = torch.stack([augment(prepare(photo)) for photo in photos])
            yield (
                images.to(device),
                torch.tensor(part.label.iloc[at : at + 16].tolist(), device=device),
            )

    optimizer = torch.optim.Adam(model.parameters(), 1e-4)
    for _ in range(epochs):
        shuffled = rows[rows.split != "test"].sample(frac=1)
        for images, labels in batches(shuffled, transforms.RandomHorizontalFlip()):
            optimizer.zero_grad()
            torch.nn.functional.cross_entropy(model(images), labels).backward()
            optimizer.step()
    with torch.no_grad():
        tested = batches(rows[rows.split == "test"], torch.nn.Identity())
        return torch.cat([model.eval()(x).argmax(1) == y for x, y in tested]).float().mean().item()


def enter(name, table, out):
    """Run in a process of its own, and leave the accuracy in a file."""
    kind, _, epochs = name.partition("-")
    if kind in ("fastai", "plain"):
        accuracy = (with_fastai if kind == "fastai" else with_plain_loop)(table, int(epochs))
    else:
        import plantfusion

        accuracy = plantfusion.train(table, out / "run", name).metrics["test"]["accuracy"]
    (out / "accuracy").write_text(str(accuracy))


def race(name, table, folder):
    shutil.rmtree(folder, ignore_errors=True)  # a resumed run would look faster than it is
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        line, cache = [table, ".", folder, "--enter", name], {"PLANTFUSION_CACHE": scratch}
        seconds, megabytes, _ = timed(line, [__file__], env=os.environ | cache)
    accuracy = float((folder / "accuracy").read_text())
    return {"seconds": seconds, "megabytes": megabytes, "accuracy": accuracy}


def main(table, folders, out, entrants, steps):
    from matplotlib.figure import Figure
    from training_speed import WARM_UP, plain

    out.mkdir(parents=True, exist_ok=True)
    for name in entrants:
        if not (out / f"{name}.json").exists():
            (out / f"{name}.json").write_text(json.dumps(race(name, table, out / f"{name}.work")))
    unit = (read(table).split != "test").sum() / plain(folders, WARM_UP + steps)
    results = pd.DataFrame(
        {name: json.loads((out / f"{name}.json").read_text()) for name in entrants}
    ).T
    print(f"One unit is {unit:.0f} s.", results.assign(units=results.seconds / unit), sep="\n")
    axes = Figure(layout="constrained").add_subplot(xlabel="Minutes", ylabel="Test accuracy (%)")
    for name, row in results.iterrows():
        point = row.seconds / 60, 100 * row.accuracy
        axes.plot(*point, "o", color="grey" if name.startswith(("fastai", "plain")) else "green")
        axes.annotate(name, point, (5, 5), textcoords="offset points")
    axes.margins(0.15)
    axes.set_xlim(left=0)
    axes.figure.savefig(out / "accuracy-time.svg")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=os.path.abspath)
    parser.add_argument("folders")
    parser.add_argument("out", type=Path)
    parser.add_argument("--entrants", nargs="+", default=ENTRANTS)
    parser.add_argument("--steps", type=int, default=10)
    parser.add_argument("--enter", help=argparse.SUPPRESS)
    options = vars(parser.parse_args())
    if name := options.pop("enter"):
        enter(name, options["table"], options["out"])
    else:
        main(**options)
