"""Heat maps over photos."""

from pathlib import Path

import numpy as np
import torch
from matplotlib import colormaps
from matplotlib.figure import Figure

from plantfusion.evaluation.gradcam import heat_maps
from plantfusion.models import Classifier
from plantfusion.models.inputs import as_images
from plantfusion.report.drawing import save, short, styled
from plantfusion.runtime.photos import Pixels
from plantfusion.runtime.predictor import Diagnosis
from plantfusion.runtime.statuses import Floats


def grad_cam(model: Classifier, pixels: Pixels, label: str) -> dict[str, Floats]:
    """Return the evidence for `label` in one photo: "fused", and then each expert's."""
    target = torch.tensor([model.classes.index(label)], device=model.device)
    maps = heat_maps(model, as_images(pixels[None], model), target)
    return dict(zip(["fused", *model.expert_names], maps[0].cpu().numpy(), strict=True))


def overlay(pixels: Pixels, heat: Floats) -> Pixels:
    colours = colormaps["inferno"](heat)[..., :3] * 255
    return (0.45 * pixels + 0.55 * colours).astype(np.uint8)


def draw_explanation(
    path: Path, pixels: Pixels, diagnosis: Diagnosis, maps: dict[str, Floats]
) -> None:
    panels = {
        f"{short(str(diagnosis.label))}\n{diagnosis.confidence:.0%}, {diagnosis.status}": pixels
    }
    for name, heat in maps.items():
        weight = f"weight {diagnosis.weights[name]:.2f}" if name in diagnosis.weights else "model"
        panels[f"{short(name)}\n{weight}"] = overlay(pixels, heat)
    with styled():
        figure = Figure((2.4 * len(panels), 2.8))
        for axes, title in zip(figure.subplots(1, len(panels)), panels, strict=True):
            axes.imshow(panels[title])
            axes.set(title=title)
            axes.axis("off")
        save(figure, path)
