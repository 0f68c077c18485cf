"""Experts that users and other packages add by name."""

import inspect
from collections.abc import Callable
from importlib.metadata import entry_points
from typing import Any, TypeVar

import timm
from torch import nn

from plantfusion.runtime.errors import PlantFusionError, suggest

Factory = Callable[..., nn.Module]
F = TypeVar("F", bound=Factory)

ENTRY_POINT_GROUP = "plantfusion.experts"
_factories: dict[str, Factory] = {}


def register_expert(name: str) -> Callable[[F], F]:
    """Name an `nn.Module` class or a factory, so that recipes and saved models can refer to it.

    The module takes RGB in [0, 1] and returns an NCHW map or a vector. If the factory has a
    `pretrained` parameter, it is told whether to fetch weights.
    """
    if not isinstance(name, str):
        raise PlantFusionError('register_expert needs a name: @register_expert("my_cnn").')
    if timm.is_model(name):
        raise PlantFusionError(f"{name!r} is a timm model's name. Register yours under another.")

    def register(factory: F) -> F:
        _factories[name] = factory
        return factory

    return register


def registered_names() -> list[str]:
    return sorted({*_factories, *entry_points(group=ENTRY_POINT_GROUP).names})


def require_known(name: str) -> None:
    if not timm.is_model(name) and name not in registered_names():
        hint = suggest(name.partition(".")[0], [*registered_names(), *timm.list_models()])
        raise PlantFusionError(
            f"Unknown expert {name!r}.{hint} Use a timm name, or import the code that registers "
            "yours (--import on the command line)."
        )


def build_registered(name: str, pretrained: bool, arguments: dict[str, Any]) -> nn.Module:
    factory = _factories.get(name) or entry_points(group=ENTRY_POINT_GROUP)[name].load()
    signature = inspect.signature(factory)
    if "pretrained" in signature.parameters:
        arguments = arguments | {"pretrained": pretrained}
    try:
        signature.bind(**arguments)
    except TypeError as error:
        raise PlantFusionError(f"Expert {name!r} does not take these arguments: {error}.") from None
    return factory(**arguments)
