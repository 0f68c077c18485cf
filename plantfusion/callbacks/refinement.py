"""The soft MoE paper's two training stages, inside one `fit`."""

import math
from dataclasses import dataclass, field
from typing import Any, Literal

import lightning as L
from torch import Tensor

from plantfusion.models import Classifier
from plantfusion.runtime.errors import PlantFusionError

_RATE_FACTOR = 1 / 20  # the paper's 1e-4 to 5e-6


@dataclass
class _State:
    stage: int = 1
    stage_epochs: int = 0
    stale: int = 0
    restart_pending: bool = False
    finished: bool = False
    skip_small_sizes: bool = False
    best_is_small: bool = False
    """Whether the best weights have yet to train on photos of the final size."""
    rates: list[float] = field(default_factory=list)
    best_score: float | None = None
    best_epoch: int | None = None
    best_weights: dict[str, Tensor] = field(default_factory=dict)


class RefinementRestart(L.Callback):
    """Train until validation stalls, then restart from the best weights at a lower rate.

    The optimiser's state is reset at the restart, and `fit` ends with the best weights of either
    stage in the model. This callback owns both patiences, so do not add `EarlyStopping`.

    A model whose `resolutions` start small is never left there: a stall moves it on to its final
    size, and only weights that have trained at that size can be the last.

    Args:
        lr: The second stage's rate, by default a twentieth of the first's. Parameter groups keep
            their ratios.
        epochs: The most epochs in stage 1. If the Trainer's `max_epochs` is too few for both
            stages, stage 1 leaves a sixth of them to stage 2.
        patience: Validations with no better score that end stage 1.
        refine_epochs: The most epochs in stage 2. Zero gives plain early stopping.
        refine_patience: Validations with no better score that end stage 2.
        monitor: The logged score.
        mode: Whether higher is better. By default it is, unless the score's name has "loss".
    """

    def __init__(
        self,
        lr: float | None = None,
        *,
        epochs: int | None = None,
        patience: int = 20,
        refine_epochs: int = 20,
        refine_patience: int = 5,
        monitor: str = "val_macro_f1",
        mode: Literal["max", "min"] | None = None,
    ) -> None:
        self.lr = lr
        self.epochs = epochs
        self.patience = patience
        self.refine_epochs = refine_epochs
        self.refine_patience = refine_patience
        self.monitor = monitor
        self.mode = mode or ("min" if "loss" in monitor else "max")
        self.state = _State()

    def setup(self, trainer: L.Trainer, pl_module: L.LightningModule, stage: str) -> None:
        if stage == "fit":
            self.state = _State()  # a checkpoint's state is loaded after this

    def state_dict(self) -> dict[str, Any]:
        return dict(vars(self.state))

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self.state = _State(**state_dict)

    def on_train_start(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        if not trainer.enable_validation:
            raise PlantFusionError("RefinementRestart needs validation photos.")
        trainer.should_stop |= self.state.finished

    def on_train_batch_start(
        self, trainer: L.Trainer, pl_module: L.LightningModule, *_: Any
    ) -> None:
        _skip_small_sizes(pl_module, self.state.skip_small_sizes)
        if self.state.restart_pending:
            self._restart(trainer, pl_module)
        # Set at every step, because a scheduler would put the first stage's rate back.
        for group, rate in zip(trainer.optimizers[0].param_groups, self.state.rates, strict=False):
            group["lr"] = rate

    def on_validation_end(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        if trainer.sanity_checking or trainer.state.fn != "fit":
            return
        if self.monitor not in trainer.callback_metrics:
            logged = ", ".join(trainer.callback_metrics)
            raise PlantFusionError(f"{self.monitor!r} is not logged. These are: {logged}.")
        score = trainer.strategy.broadcast(float(trainer.callback_metrics[self.monitor]))
        self.state.stale += 1
        small = not _at_final_size(pl_module)
        if self._improves(score) or (self.state.best_is_small and not small):
            self.state.stale, self.state.best_is_small = 0, small
            self.state.best_score, self.state.best_epoch = score, trainer.current_epoch
            self.state.best_weights = {
                name: tensor.to("cpu", copy=True) for name, tensor in pl_module.state_dict().items()
            }

    def on_train_epoch_end(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        state = self.state
        state.stage_epochs += 1
        pl_module.log("stage", float(state.stage), sync_dist=True)
        first = state.stage == 1
        stalled = state.stale >= (self.patience if first else self.refine_patience)
        spent = state.stage_epochs >= (self._first_stage(trainer) if first else self.refine_epochs)
        small = not _at_final_size(pl_module)
        # The last epoch of the stage is at the final size too, if no second stage follows.
        ending = not self.refine_epochs and state.stage_epochs + 1 >= self._first_stage(trainer)
        state.skip_small_sizes |= small and (stalled or spent or ending)
        over = spent or (stalled and not small)
        if over and state.stage == 1 and self.refine_epochs:
            state.restart_pending = True  # so that this epoch's checkpoint is still this epoch's
        elif over:
            trainer.should_stop = state.finished = True

    def on_train_end(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        self._restore_best(pl_module)

    def on_fit_end(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        self._restore_best(pl_module)  # a fit resumed after its last epoch has no train hooks
        _skip_small_sizes(pl_module, False)

    def _improves(self, score: float) -> bool:
        best = self.state.best_score
        if best is None:
            return math.isfinite(score)
        return score > best if self.mode == "max" else score < best

    def _first_stage(self, trainer: L.Trainer) -> float:
        total = trainer.max_epochs or -1
        if total < 0 or (self.epochs and self.epochs + self.refine_epochs <= total):
            return self.epochs or 100
        return min(self.epochs or 100, total - min(self.refine_epochs, max(total // 6, 1)))

    def _restart(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        self._restore_best(pl_module)
        optimizer = trainer.optimizers[0]
        optimizer.state.clear()
        factor = self.lr / optimizer.defaults["lr"] if self.lr else _RATE_FACTOR
        state = self.state
        state.rates = [
            factor * each.get("initial_lr", each["lr"]) for each in optimizer.param_groups
        ]
        state.stage, state.stage_epochs, state.stale, state.restart_pending = 2, 0, 0, False

    def _restore_best(self, pl_module: L.LightningModule) -> None:
        if self.state.best_weights:
            pl_module.load_state_dict(self.state.best_weights)


def _at_final_size(model: L.LightningModule) -> bool:
    if not isinstance(model, Classifier):
        return True
    return model.resolution.is_last(max(model.global_step - 1, 0), min(model.input_size))


def _skip_small_sizes(model: L.LightningModule, skip: bool) -> None:
    if isinstance(model, Classifier):
        model.resolution.skip_to_last = skip
