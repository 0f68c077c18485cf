"""Opening a saved model, with no network and without running anything that the files name."""

from collections.abc import Sequence
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from plantfusion.experts.expert import Expert, ExpertLike
from plantfusion.models.classifier import Classifier
from plantfusion.models.single_expert import SingleExpert
from plantfusion.models.soft_moe import SoftMoE
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import StrPath, absolute
from plantfusion.runtime.metadata import WEIGHTS_FILE, Metadata

_MODELS: dict[str, Any] = {"SoftMoE": SoftMoE, "SingleExpert": SingleExpert}


def load(path: StrPath, experts: Sequence[ExpertLike] = ()) -> Classifier:
    """Open a run or a saved model, on the CPU and in eval mode.

    Args:
        path: The folder.
        experts: New instances of the experts that were given as modules, in their order.
            The whole list that the model was built with will also do.
    """
    folder = absolute(path)
    metadata = Metadata.read(folder)
    if metadata.model not in _MODELS:
        raise PlantFusionError(f"{folder} holds an unknown kind of model, {metadata.model!r}.")
    arguments: dict[str, Any] = metadata.arguments | {"pretrained": False}
    with torch.random.fork_rng(devices=[]):
        if "expert" in arguments:
            [arguments["expert"]] = _with_modules([arguments["expert"]], experts)
        else:
            arguments["experts"] = _with_modules(arguments["experts"], experts)
        model = _MODELS[metadata.model](metadata.classes, **arguments)
    model.input_size = (metadata.preprocessing["height"], metadata.preprocessing["width"])
    model.seen_photos = set(metadata.seen_photos)
    try:
        model.load_state_dict(load_file(folder / WEIGHTS_FILE))
    except (SafetensorError, OSError) as error:
        raise PlantFusionError(f"{folder / WEIGHTS_FILE} is missing or damaged.") from error
    except RuntimeError as error:
        detail = str(error).splitlines()[-1].strip()[:200]
        raise PlantFusionError(
            f"The weights in {folder} do not fit its experts: {detail}"
        ) from None
    return model.eval()


def _with_modules(saved: list[dict[str, Any]], given: Sequence[ExpertLike]) -> list[ExpertLike]:
    """Put the user's modules in the places of the experts that have no name to be rebuilt from."""
    bare = [
        each.backbone if isinstance(each, Expert) and not each.named else each for each in given
    ]
    modules = [
        each for each in bare if isinstance(each, nn.Module) and not isinstance(each, Expert)
    ]
    wanted = [entry["name"] for entry in saved if entry.get("unregistered")]
    if len(modules) != len(wanted):
        raise PlantFusionError(
            f"This model was built with these unregistered modules: {listed(wanted) or 'none'}. "
            "Pass one of each: plantfusion.load(path, experts=[...])."
        )
    options = ("image_size", "frozen", "lr_scale")
    return [
        Expert(modules.pop(0), **{key: entry[key] for key in options})
        if entry.get("unregistered")
        else entry
        for entry in saved
    ]
