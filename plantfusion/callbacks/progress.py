"""Training progress on standard error: a bar in a terminal, and a line an epoch anywhere."""

import time
from collections.abc import Callable
from typing import Any

import lightning as L

from plantfusion.runtime.console import console, progress_bar

_UNTIMED_STEPS = 2  # the first ones also set kernels up
_FIRST_ESTIMATE = 10  # seconds


class EpochProgress(L.Callback):
    """It also keeps each epoch's scores in `history`, and hands them to `listener`."""

    def __init__(self, listener: Callable[[dict[str, float]], None]) -> None:
        self.listener = listener
        self.history: list[dict[str, float]] = []

    def state_dict(self) -> dict[str, Any]:
        return {"history": self.history}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self.history = state_dict["history"]

    def on_train_start(self, trainer: L.Trainer, pl_module: Any) -> None:
        steps = range(trainer.global_step, int(trainer.estimated_stepping_batches))
        side = min(pl_module.input_size)
        pl_module.resolution.begin(trainer)
        # A step costs its photos' area, plus a little for the optimiser.
        self._costs = [0.05 + pl_module.resolution.scale(step, side) ** 2 for step in steps]
        self._steps, self._estimated = 0, False
        self._bar = progress_bar()
        self._task = self._bar.add_task("Training")
        self._bar.start()

    def on_train_epoch_start(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        self._started = time.monotonic()
        self._epoch = f"Epoch {trainer.current_epoch + 1}/{trainer.max_epochs}"
        self._bar.reset(self._task, total=trainer.num_training_batches, description=self._epoch)

    def on_train_batch_end(self, *_: Any) -> None:
        self._bar.advance(self._task)
        self._steps += 1
        if self._steps <= _UNTIMED_STEPS:
            self._timed_from = time.monotonic()
        elif not self._estimated and time.monotonic() - self._timed_from > _FIRST_ESTIMATE:
            self._estimated = True
            console.print(f"About {max(self.seconds_left() / 60, 1):.0f} min of training left.")

    def seconds_left(self) -> float:
        done, left = self._costs[_UNTIMED_STEPS : self._steps], self._costs[self._steps :]
        return (time.monotonic() - self._timed_from) * sum(left) / sum(done) if done else 0

    def on_train_epoch_end(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        scores = {name: float(value) for name, value in trainer.callback_metrics.items()}
        self.history.append({"epoch": trainer.current_epoch + 1, "stage": 1} | scores)
        self.listener(self.history[-1])
        line = f"{self._epoch}: loss {scores['train_loss']:.3f}"
        if "val_accuracy" in scores:
            line += f", validation accuracy {scores['val_accuracy']:.1%}"
            line += f", macro-F1 {scores['val_macro_f1']:.1%}"
        left = f", {self.seconds_left() / 60:.0f} min left" * (self.seconds_left() > 60)
        console.print(f"{line} ({time.monotonic() - self._started:.0f} s{left})")

    def on_train_end(self, *_: Any) -> None:
        self._bar.stop()

    def on_exception(self, *_: Any) -> None:
        if hasattr(self, "_bar"):
            self._bar.stop()
