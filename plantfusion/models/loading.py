"""Opening a saved model, with no network and without running anything that the files name."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from plantfusion import models
from plantfusion.experts.expert import Expert, ExpertLike
from plantfusion.models.classifier import Classifier
from plantfusion.models.divergence import require_finite
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import StrPath, absolute
from plantfusion.runtime.metadata import METADATA_FILE, WEIGHTS_FILE, Metadata


def load(path: StrPath, experts: Sequence[ExpertLike] = ()) -> Classifier:
    """Open a run or a saved model, on the CPU and in eval mode."""
    folder = absolute(path)
    metadata = Metadata.read(folder)
    try:
        with torch.random.fork_rng(devices=[]):
            model = rebuild(_with_modules(vars(metadata), experts))
    except (TypeError, KeyError, AttributeError, IndexError) as error:
        raise PlantFusionError(f"{folder / METADATA_FILE} is damaged: {error!r}.") from error
    try:
        model.load_state_dict(load_file(folder / WEIGHTS_FILE))
    except (SafetensorError, OSError) as error:
        raise PlantFusionError(f"{folder / WEIGHTS_FILE} is missing or damaged.") from error
    except RuntimeError as error:
        detail = str(error).splitlines()[-1].strip()[:200]
        raise PlantFusionError(
            f"The weights in {folder} do not fit its experts: {detail}"
        ) from None
    _check_weights(model, folder / WEIGHTS_FILE, metadata.weights_sha256)
    model.provenance.runs.add(folder)
    return model.eval()


def _check_weights(model: Classifier, path: Path, checksum: str | None) -> None:
    if checksum is None:  # a model with one was tried before it was saved
        return require_finite(model, model.input_size)
    with path.open("rb") as stream:
        if hashlib.file_digest(stream, "sha256").hexdigest() != checksum:
            raise PlantFusionError(
                f"{path} is damaged, or is another model's: it does not match the checksum in "
                f"{METADATA_FILE}. Copy both files again."
            )


def rebuild(description: Mapping[str, Any]) -> Classifier:
    """Build the model that `Metadata`'s fields describe, without its weights."""
    facts = Metadata(**description)
    kind: Any = getattr(models, facts.model, None)
    if kind not in _kinds():
        raise PlantFusionError(f"The file holds an unknown kind of model, {facts.model!r}.")
    arguments = facts.arguments | {"classes": facts.classes, "pretrained": False}
    model = kind(**arguments)
    model.restore(facts)
    return model


def _kinds() -> list[Any]:
    public = [getattr(models, name) for name in models.__all__]
    return [each for each in public if isinstance(each, type) and each is not Classifier]


def _with_modules(description: dict[str, Any], given: Sequence[ExpertLike]) -> dict[str, Any]:
    """Put the user's modules in the places of the experts that have no name to be rebuilt from."""
    bare = [
        each.backbone if isinstance(each, Expert) and not each.named else each for each in given
    ]
    modules = [
        each for each in bare if isinstance(each, nn.Module) and not isinstance(each, Expert)
    ]
    places = list(_unregistered(description["arguments"]))
    if len(modules) != len(places):
        wanted = listed(holder[key]["name"] for holder, key in places)
        raise PlantFusionError(
            f"This model was built with these unregistered modules: {wanted or 'none'}. "
            "Pass one of each: plantfusion.load(path, experts=[...])."
        )
    for module, (holder, key) in zip(modules, places, strict=True):
        options = {name: holder[key][name] for name in ("image_size", "frozen", "lr_scale")}
        holder[key] = Expert(
            module, **options, channels_last=holder[key].get("channels_last", False)
        )
    return description


def _unregistered(holder: Any) -> Iterator[tuple[Any, Any]]:
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(value, dict) and value.get("unregistered") is True:
            yield holder, key
        elif isinstance(value, dict | list):
            yield from _unregistered(value)
