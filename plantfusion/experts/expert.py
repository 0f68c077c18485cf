"""The contract that every expert meets."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from functools import cached_property
from operator import attrgetter
from typing import Any, Self

import timm
import torch
from torch import Tensor, nn

from plantfusion.experts.features import Features, likely_grid, token_map
from plantfusion.experts.modes import evaluating
from plantfusion.experts.registry import EXPERTS, require_known
from plantfusion.experts.stages import Activations, advance, stage_names
from plantfusion.experts.timm_backbone import TimmBackbone, memory_format
from plantfusion.recipes.settings import ExpertSettings, plain
from plantfusion.runtime.errors import PlantFusionError

ExpertLike = str | nn.Module | Mapping[str, Any]
WEIGHTS_FOLLOW = ContextVar("weights_follow", default=False)
"""Set while a saved model is rebuilt, so that no expert downloads its weights in vain."""


class Expert(nn.Module):
    """Turn float RGB photos in [0, 1] into `Features`.

    Args:
        source: A timm name, a registered name, or a module that returns a map, tokens or a vector.
        pretrained: Whether a named expert starts from its published weights.
        image_size: The side of the photos that it is built and measured for.
        frozen: The share of its layers, from the input up, that is not trained.
        lr_scale: Its learning rate, as a multiple of the model's.
        arguments: Plain values for a named expert's constructor.
        taps: The layers of a timm expert to read, from the input up. The last gives the map, and
            the rest of the network is dropped.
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
        taps: Sequence[str] = (),
        channels_last: bool | None = None,
    ) -> None:
        super().__init__()
        self.named, self.image_size = isinstance(source, str), image_size
        name = source if isinstance(source, str) else type(source).__name__
        arguments = plain(dict(arguments or {}), "An expert's arguments")
        self.settings = ExpertSettings.pick(locals())
        pretrained = pretrained and not WEIGHTS_FOLLOW.get()
        self.backbone = self._build(source, pretrained) if isinstance(source, str) else source
        self.name = self.backbone.name if isinstance(self.backbone, TimmBackbone) else name
        self.channels_last = bool(channels_last)
        self.widths = self._measure(find_layout=channels_last is None)
        """The channels of each intermediate, and then of the map."""
        if self.settings.taps:
            self.cut(self.settings.taps)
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
        if source.keys() >= {"frozen", "lr_scale", "arguments", "image_size"}:
            options.setdefault("channels_last", False)  # from `describe`, so it was settled then
        name = options.pop("name")
        if options.pop("unregistered", False) and isinstance(name, str):
            raise PlantFusionError(
                f"This model was built with a {name} module. Pass it again, in experts=[...]."
            )
        return cls(name, pretrained=pretrained, **options)

    def describe(self) -> dict[str, Any]:
        """Return plain values from which `Expert.of` rebuilds the architecture."""
        values = self.settings.model_dump(exclude=set() if self.settings.taps else {"taps"})
        values |= {"name": self.name, "image_size": self.image_size}
        values |= {"channels_last": True} if self.channels_last else {}
        return values if self.named else values | {"unregistered": True}

    def cut(self, taps: Sequence[str]) -> None:
        """Read these layers from now on, and drop all that follows the last."""
        if not isinstance(self.backbone, TimmBackbone) or not self.stages:
            raise PlantFusionError(f"Expert {self.name!r} cannot be cut, so it takes no `taps`.")
        self.stages = self.backbone.cut(self.stages, list(taps))
        self.settings = self.settings.model_copy(update={"taps": list(taps)})
        self.widths = self._measure(find_layout=False)

    def drop_last_tap(self) -> None:
        """Cut it one tap sooner. The same layers stay frozen, which is now a larger share."""
        self.cut(self.settings.taps[:-1])
        frozen = [not any(each.requires_grad for each in layer) for layer in self.layers()]
        self.settings = self.settings.model_copy(update={"frozen": sum(frozen) / len(frozen)})

    @property
    def width(self) -> int:
        return self.widths[-1]

    @property
    def architecture(self) -> tuple[Any, ...]:
        """What two experts must have in common to differ only in their weights."""
        return self.name, self.settings.arguments, self.settings.taps

    @property
    def takes_any_size(self) -> bool:
        """Whether smaller photos are known to work, and to cost less."""
        return isinstance(self.backbone, TimmBackbone) and self.backbone.fixed_size is None

    def forward(self, images: Tensor) -> Features:
        if isinstance(self.backbone, TimmBackbone):
            return self.backbone.features(images)
        output = self.backbone(images.contiguous())  # users' modules may call `view`
        return Features.of(self._as_map(output, images.shape[2:]))

    def trunk(self, images: Tensor, stages: int | None = None) -> Activations:
        """Run the first stages: by default, all that are frozen. `top` goes on from there."""
        start = Activations(images.contiguous(), images.shape[2:])
        return self._advance(self.stages, start, self.frozen_stages if stages is None else stages)

    @property
    def frozen_stages(self) -> int:
        learns = [any(p.requires_grad for p in each) for each in self.stage_tensors()]
        return [*learns, True].index(True)

    def top(self, activations: Activations) -> Features:
        if not activations.stages:
            return self(activations.output)
        # The next layer may work in place, and other tops may share this trunk.
        return self._finish(self.stages, activations._replace(output=activations.output.clone()))

    @cached_property
    def stages(self) -> list[str]:
        """The parts that give `forward`'s features when run in turn. Some networks have none."""
        if isinstance(self.backbone, TimmBackbone):
            chains = list(self.backbone.possible_chains())
        else:
            chains = [list(stage_names(self.backbone, ""))] * isinstance(
                self.backbone, nn.Sequential
            )
        probe = self._probe()
        images = torch.rand(probe.shape, generator=torch.Generator().manual_seed(0)).to(probe)
        with evaluating(self), torch.no_grad():
            expected = self(images).pooled()
            for chain in chains:
                with suppress(Exception):  # parts that do not fit together fail in many ways
                    found = self._finish(chain, Activations(images, images.shape[2:]))
                    if torch.allclose(found.pooled(), expected, 1e-4, 1e-6):
                        return chain
        return []

    def stage_tensors(self) -> list[list[Tensor]]:
        """Return each stage's tensors. Any of no stage, such as position codes, go first."""
        parts = [attrgetter(name)(self.backbone) for name in self.stages]
        found = [
            [*part.state_dict(keep_vars=True).values()] if isinstance(part, nn.Module) else []
            for part in parts
        ]
        placed = {id(tensor) for tensors in found for tensor in tensors}
        rest = [each for each in self.state_dict(keep_vars=True).values() if id(each) not in placed]
        return [rest + found[0], *found[1:]] if found else []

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
        if memory_format(self._probe().device) == torch.contiguous_format:
            self.backbone.to(memory_format=torch.contiguous_format)
        return self

    def _build(self, name: str, pretrained: bool) -> nn.Module:
        require_known(name)
        if timm.is_model(name):
            return TimmBackbone(name, pretrained, self.image_size, self.settings.arguments)
        return EXPERTS.build(name, arguments=self.settings.arguments, pretrained=pretrained)

    def _advance(self, chain: list[str], start: Activations, end: int | None = None) -> Activations:
        stages = chain[:end]
        taps = isinstance(self.backbone, TimmBackbone) and stages and self.backbone.tapped(chain)
        return advance(self.backbone, stages, taps or {}, start)

    def _finish(self, chain: list[str], start: Activations) -> Features:
        end = self._advance(chain, start)
        return Features.of(self._as_map(end.output, end.size), end.intermediates)

    def _as_map(self, output: Any, size: Sequence[int]) -> Tensor:
        if isinstance(self.backbone, TimmBackbone):
            return self.backbone.as_map(output, size)
        output = getattr(output, "last_hidden_state", output)  # as Hugging Face models return it
        if not isinstance(output, Tensor) or output.ndim not in (2, 3, 4):
            found = tuple(output.shape) if isinstance(output, Tensor) else type(output).__name__
            raise PlantFusionError(
                f"Expert {self.name!r} must return a map, tokens or a vector, not {found}."
            )
        if output.ndim == 3:
            return token_map(output, likely_grid(output.shape[1], size))
        if output.ndim == 2:
            return output[:, :, None, None]
        return output.permute(0, 3, 1, 2) if self.channels_last else output

    def _probe(self) -> Tensor:
        like = next(self.backbone.parameters(), torch.empty(0))
        return like.new_zeros(1, 3, self.image_size, self.image_size)

    def _measure(self, find_layout: bool) -> list[int]:
        images = self._probe()
        try:
            with evaluating(self), torch.no_grad():
                if isinstance(self.backbone, TimmBackbone):
                    self.backbone.drop_unused_head(images)
                elif find_layout:
                    self.channels_last = _is_channels_last(self.backbone, images)
                features = self(images)
        except (RuntimeError, AssertionError) as error:
            raise PlantFusionError(
                f"Expert {self.name!r} fails on photos of image_size={self.image_size}: {error}"
            ) from error
        return [each.shape[-1] for each in (*features.intermediates, features.vector)]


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
