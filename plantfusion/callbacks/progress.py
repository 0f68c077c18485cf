"""Training progress on standard error: a bar in a terminal, and a line an epoch anywhere."""

import time
from typing import Any

import lightning as L

from plantfusion.runtime.console import console, progress_bar


class EpochProgress(L.Callback):
    def on_train_start(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        self._bar = progress_bar()
        self._task = self._bar.add_task("Training")
        self._bar.start()

    def on_train_epoch_start(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        self._started = time.monotonic()
        self._epoch = f"Epoch {trainer.current_epoch + 1}/{trainer.max_epochs}"
        self._bar.reset(self._task, total=trainer.num_training_batches, description=self._epoch)

    def on_train_batch_end(self, *_: Any) -> None:
        self._bar.advance(self._task)

    def on_train_epoch_end(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        scores = {name: float(value) for name, value in trainer.callback_metrics.items()}
        line = f"{self._epoch}: loss {scores['train_loss']:.3f}"
        if "val_accuracy" in scores:
            line += f", validation accuracy {scores['val_accuracy']:.1%}"
            line += f", macro-F1 {scores['val_macro_f1']:.1%}"
        console.print(f"{line} ({time.monotonic() - self._started:.0f} s)")

    def on_train_end(self, *_: Any) -> None:
        self._bar.stop()

    def on_exception(self, *_: Any) -> None:
        if hasattr(self, "_bar"):
            self._bar.stop()
