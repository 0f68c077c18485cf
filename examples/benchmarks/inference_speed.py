"""One photo through eager PyTorch and exported files, and a batch through fold members.

    python examples/benchmarks/inference_speed.py [--runs 30]

The weights are random, which does not change the time. Entrants take turns, and medians are shown.
"""

import argparse
import copy
import subprocess
import sys
import tempfile
import time
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import torch
from PIL import Image

import plantfusion
from plantfusion.models import SingleExpert, SoftMoE, VotingEnsemble
from plantfusion.models.feature_store import as_images
from plantfusion.recipes import load_recipe
from plantfusion.recipes.settings import ExpertSettings
from plantfusion.runtime.predictor import BATCH_SIZE

RUNTIMES = ["onnxruntime", *["openvino", "openvino-bf16"] * bool(find_spec("openvino"))]
PIXELS = np.random.default_rng(0).integers(256, size=(1, 224, 224, 3), dtype=np.uint8)


def race(entrants, runs, burst=5):
    """Print each one's milliseconds, and how much faster it is than the first."""
    times = {name: [] for name in entrants}
    for _ in range(max(runs // burst, 1)):
        for name, call in entrants.items():
            for _ in range(burst):
                started = time.perf_counter()
                call()
                times[name].append(1000 * (time.perf_counter() - started))
    medians = {name: np.median(each) for name, each in times.items()}
    for name, median in medians.items():
        print(f"{name}: {median:.1f} ms, {next(iter(medians.values())) / median:.1f}×")


def exports(folder, runs):
    paper = SoftMoE(7, pretrained=False).eval()
    student = SingleExpert(7, load_recipe("student").experts[0].name, pretrained=False)
    entrants = {"The paper's model, eager": partial(paper, as_images(PIXELS, paper))}
    for name, model in {"paper": paper, "student": student}.items():
        path = plantfusion.export(model, folder / f"{name}.onnx")
        for runtime in RUNTIMES:
            opened = plantfusion.load(path, runtime=runtime)
            entrants[f"{name}, {runtime}"] = partial(opened.answers, PIXELS)
    race(entrants, runs)


def cold_start(folder):
    Image.fromarray(PIXELS[0]).save(folder / "leaf.jpg")
    predict = ["-m", "plantfusion", "predict", folder / "student.onnx", folder / "leaf.jpg"]
    lines = {"import torch, timm": ["-c", "import torch, timm"]}
    lines |= {f"predict, {each}": [*predict, "--runtime", each] for each in RUNTIMES[:2]}
    race(
        {
            name: partial(subprocess.check_output, [sys.executable, *line])
            for name, line in lines.items()
        },
        3,
        1,
    )


def shared_trunks(runs):
    recipe, families = load_recipe("afs"), []
    for expert in recipe.experts:
        first = SingleExpert(
            7, expert.part(ExpertSettings), pretrained=False, image_size=224
        ).eval()
        families.append([copy.deepcopy(first) for _ in range(recipe.member_folds)])
    folds = [fold for family in families for fold in family]
    for parameter in (each for fold in folds for each in fold.parameters() if each.requires_grad):
        parameter += torch.randn_like(parameter) / 100
    ensemble = VotingEnsemble(families)

    def whole(images):
        return torch.stack([fold(images).softmax(1) for fold in folds], 1)

    for images in (torch.rand(count, 3, 224, 224) for count in (BATCH_SIZE, 1)):
        torch.testing.assert_close(ensemble.members(images)[0], whole(images))
        entrants = {
            f"15 members on a batch of {len(images)}, each whole": partial(whole, images),
            "with shared trunks": partial(ensemble, images),
        }
        race(entrants, runs // 3)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch, torch.no_grad():
        shared_trunks(runs)
        exports(Path(scratch), runs)
        cold_start(Path(scratch))
