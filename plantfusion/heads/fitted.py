"""Modules whose tensors are computed from photos in one go."""

from typing import Any, NamedTuple

from torch import Tensor, nn

_REACH = 6  # in deviations; a feature that hardly varied must not outweigh all of the others


class Examples(NamedTuple):
    """What a head is fitted on, on the CPU."""

    inputs: tuple[Tensor, ...]
    """The arguments of its `forward`, photos first. The last is the model's embedding."""
    labels: Tensor


class Fitted(nn.Module):
    """Its `buffers` have no shape until they are fitted or loaded."""

    def __init__(self, *buffers: str) -> None:
        super().__init__()
        for name in buffers:
            self.register_buffer(name, None)

    def reset(self) -> None:
        self._buffers.update(dict.fromkeys(self._buffers))

    def _load_from_state_dict(self, state_dict: dict[str, Tensor], prefix: str, *rest: Any) -> None:
        for name in self._buffers:
            saved = state_dict.get(prefix + name)
            self._buffers[name] = None if saved is None else saved.new_empty(saved.shape)
        super()._load_from_state_dict(state_dict, prefix, *rest)


class Standardiser(Fitted):
    mean: Tensor
    deviation: Tensor

    def __init__(self, *buffers: str) -> None:
        super().__init__("mean", "deviation", *buffers)

    @property
    def fitted(self) -> bool:
        return self.mean is not None

    def fit_scale(self, features: Tensor) -> None:
        self.mean, self.deviation = features.mean(0), features.std(0, correction=0) + 1e-5

    def standard(self, features: Tensor) -> Tensor:
        return ((features - self.mean) / self.deviation).clamp(-_REACH, _REACH)
