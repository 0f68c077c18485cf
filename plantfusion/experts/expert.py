"""The contract that every expert meets."""

import json
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple, Self

import timm
import torch
from torch import Tensor, nn

from plantfusion.experts.cpu_kernels import OneDnnLinear
from plantfusion.experts.registry import build_registered, require_known
from plantfusion.experts.timm_backbone import TimmBackbone, memory_format
from plantfusion.recipes.settings import ExpertSettings
from plantfusion.runtime.errors import PlantFusionError

ExpertLike = str | nn.Module | Mapping[str, Any]
_INFERENCE = threading.RLock()


class Features(NamedTuple):
    map: Tensor
    """N×C×H×W. A module that returns a vector has a 1×1 map."""
    vector: Tensor
    """N×C, the map's mean."""

    @classmethod
    def of(cls, feature_map: Tensor) -> "Features":
        return cls(feature_map, feature_map.mean((2, 3)))


class Expert(nn.Module):
    """Turn float RGB photos in [0, 1] into `Features`.

    Args:
        source: A timm name, a registered name, or a module that returns a map or a vector.
        pretrained: Whether a named expert starts from its published weights.
        image_size: The side of the photos that it is built and measured for.
        frozen: The share of its layers, from the input up, that is not trained.
        lr_scale: Its learning rate, as a multiple of the model's.
        arguments: Plain values for a named expert's constructor.
        channels_last: Whether the module's map is N×H×W×C. By default, that is measured.
    """

    def __init__(
        self,
        source: str | nn.Module,
        *,
        pretrained: bool = True,
        image_size: int = 224,
        frozen: float = 0.0,
        lr_scale: float = 1.0,
        arguments: Mapping[str, Any] | None = None,
        channels_last: bool | None = None,
    ) -> None:
        super().__init__()
        self.named = isinstance(source, str)
        self.image_size = image_size
        self.name = source if isinstance(source, str) else type(source).__name__
        self.settings = ExpertSettings.parse(
            {"name": self.name, "frozen": frozen, "lr_scale": lr_scale}
            | {"arguments": _plain(arguments or {})}
        )
        self.backbone = self._build(source, pretrained) if isinstance(source, str) else source
        if isinstance(self.backbone, TimmBackbone):
            self.name = self.backbone.name
        self.channels_last = bool(channels_last)
        self.width = self._measure(find_layout=channels_last is None)
        layers = self.layers()
        for layer in layers[: round(self.settings.frozen * len(layers))]:
            for parameter in layer:
                parameter.requires_grad_(False)
        self.train()

    @classmethod
    def of(cls, source: ExpertLike, pretrained: bool, image_size: int) -> "Expert":
        """Return the expert that an entry of a model's `experts` stands for."""
        if isinstance(source, Expert):
            return source
        if not isinstance(source, Mapping):
            return cls(source, pretrained=pretrained, image_size=image_size)
        options = {"image_size": image_size, **source}
        if source.keys() >= {*ExpertSettings.model_fields, "image_size"}:
            options.setdefault("channels_last", False)  # from `describe`, so it was settled then
        name = options.pop("name")
        if options.pop("unregistered", False):
            raise PlantFusionError(
                f"This model was built with a {name} module. Pass it again, in experts=[...]."
            )
        return cls(name, pretrained=pretrained, **options)

    def describe(self) -> dict[str, Any]:
        """Return plain values from which `Expert.of` rebuilds the architecture."""
        values = self.settings.model_dump() | {"name": self.name, "image_size": self.image_size}
        values |= {"channels_last": True} if self.channels_last else {}
        return values if self.named else values | {"unregistered": True}

    @property
    def takes_any_size(self) -> bool:
        """Whether smaller photos are known to work, and to cost less."""
        return isinstance(self.backbone, TimmBackbone) and self.backbone.fixed_size is None

    def forward(self, images: Tensor) -> Features:
        if not isinstance(self.backbone, TimmBackbone):
            images = images.contiguous()  # users' modules may call `view`
        output = self.backbone(images)
        if not isinstance(output, Tensor) or output.ndim not in (2, 4):
            found = tuple(output.shape) if isinstance(output, Tensor) else type(output).__name__
            raise PlantFusionError(
                f"Expert {self.name!r} must return an NCHW map or an N×C vector, not {found}."
            )
        return Features.of(self.as_map(output))

    def as_map(self, output: Tensor) -> Tensor:
        """Return the module's output, or its gradient, as N×C×H×W."""
        if output.ndim == 2:
            return output[:, :, None, None]
        return output.permute(0, 3, 1, 2) if self.channels_last else output

    def taps(self) -> list[tuple[nn.Module, int]]:
        """Return a few layers from the input up, ending with the output, and their widths."""
        inner = self.backbone.taps if isinstance(self.backbone, TimmBackbone) else []
        return [*inner, (self.backbone, self.width)]

    def layers(self) -> list[list[nn.Parameter]]:
        """Return the parameters by depth, from the input up."""
        if isinstance(self.backbone, TimmBackbone):
            return self.backbone.layers()
        layers: dict[str, list[nn.Parameter]] = {}
        for name, parameter in self.backbone.named_parameters():
            layers.setdefault(name.rpartition(".")[0], []).append(parameter)
        return list(layers.values())

    def train(self, mode: bool = True) -> Self:
        """Keep frozen layers in eval mode, or their BatchNorm statistics would still move."""
        super().train(mode)
        for module in self.modules():
            trained = [parameter.requires_grad for parameter in module.parameters()]
            if module.training and trained and not any(trained):
                nn.Module.train(module, False)
        return self

    def _apply(self, *arguments: Any, **options: Any) -> Self:
        super()._apply(*arguments, **options)
        first = next(self.backbone.parameters(), None)
        if first is not None and memory_format(first.device) == torch.contiguous_format:
            self.backbone.to(memory_format=torch.contiguous_format)
        return self

    def _build(self, name: str, pretrained: bool) -> nn.Module:
        require_known(name)
        if timm.is_model(name):
            return TimmBackbone(name, pretrained, self.image_size, self.settings.arguments)
        return build_registered(name, pretrained, self.settings.arguments)

    def _measure(self, find_layout: bool) -> int:
        like = next(self.backbone.parameters(), torch.empty(0))
        images = like.new_zeros(1, 3, self.image_size, self.image_size)
        try:
            with evaluating(self), torch.no_grad():
                if isinstance(self.backbone, TimmBackbone):
                    self.backbone.drop_unused_head(images)
                    self.backbone.find_taps(images)
                elif find_layout:
                    self.channels_last = _is_channels_last(self.backbone, images)
                return self(images).vector.shape[1]
        except (RuntimeError, AssertionError) as error:
            raise PlantFusionError(
                f"Expert {self.name!r} fails on photos of image_size={self.image_size}: {error}"
            ) from error


def _is_channels_last(module: nn.Module, square: Tensor) -> bool:
    """A square photo gives a square map, and a larger photo changes all but the channels."""
    output = module(square)
    if not isinstance(output, Tensor) or output.ndim != 4:
        return False
    _, first, second, third = output.shape
    if (first == second) != (second == third):
        return first == second
    try:
        larger = module(square.repeat(1, 1, 2, 2)).shape
    except (RuntimeError, AssertionError, ValueError):  # it takes one size only
        return False
    return larger[1] != first and larger[3] == third


@contextmanager
def evaluating(model: nn.Module) -> Iterator[None]:
    """Put a model in eval mode, then give each of its modules its own mode back."""
    modes = [(module, module.training) for module in model.modules()]
    for module, _ in modes:
        module.training = False
    try:
        yield
    finally:
        for module, training in modes:
            module.training = training


@contextmanager
def inferring(model: nn.Module) -> Iterator[None]:
    """Run a model for its answers, one thread at a time: hooks collect from whoever calls."""
    with _INFERENCE, evaluating(model), torch.no_grad(), OneDnnLinear(), _whole_fp32():
        yield


@contextmanager
def _whole_fp32() -> Iterator[None]:
    """cuDNN rounds fp32 to 10 bits by default, so a GPU would not answer as a CPU does."""
    # Where torch has the newer switch, reading the older one fails once a user has set the newer.
    newer = getattr(torch.backends.cudnn, "conv", None)
    owner = newer or torch.backends.cudnn
    name, exact = ("fp32_precision", "ieee") if newer else ("allow_tf32", False)
    before = getattr(owner, name)
    setattr(owner, name, exact)
    try:
        yield
    finally:
        setattr(owner, name, before)


def _plain(arguments: Mapping[str, Any]) -> dict[str, Any]:
    try:
        return json.loads(json.dumps(dict(arguments)))
    except TypeError as error:
        raise PlantFusionError(f"An expert's arguments must be plain values: {error}.") from None
