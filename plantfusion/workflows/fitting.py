"""Running a recipe's Trainer, resumably and without Lightning's chatter."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import lightning as L
import torch
from lightning.pytorch.callbacks import Checkpoint
from lightning.pytorch.loggers import CSVLogger
from lightning.pytorch.plugins import TorchCheckpointIO
from lightning.pytorch.utilities.exceptions import SIGTERMException

from plantfusion.callbacks import RefinementRestart
from plantfusion.callbacks.progress import EpochProgress
from plantfusion.data import LeafDataModule
from plantfusion.models import Classifier
from plantfusion.models.hardware import PRECISIONS, fast_precision, pick_accelerator
from plantfusion.recipes import Recipe
from plantfusion.runtime.console import console, errors_only
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.files import atomic

LAST_CHECKPOINT = Path("checkpoints", "last.ckpt")
FINAL_CHECKPOINT = Path("checkpoints", "final.ckpt")


def fit(model: Classifier, data: LeafDataModule, recipe: Recipe, folder: Path) -> None:
    """Train, from the folder's last checkpoint if it has one, and leave the final one there."""
    last = folder / LAST_CHECKPOINT
    accelerator = pick_accelerator(recipe.accelerator)
    precision = PRECISIONS.get(recipe.precision) or fast_precision(accelerator)
    doing = "Resuming" if last.exists() else "Training"
    console.print(f"{doing} on {accelerator} with precision {precision}.")
    with _quiet():
        trainer = L.Trainer(
            accelerator=accelerator,
            devices=1,
            precision=precision,
            max_epochs=recipe.epochs + recipe.refine_epochs,
            callbacks=[*_stages(recipe), EpochProgress(), _Resumable(last, recipe.seed)],
            logger=CSVLogger(folder, name="logs"),
            plugins=[_AtomicCheckpoints()],
            limit_val_batches=1.0 if len(data.rows("val")) else 0,
            benchmark=accelerator == "cuda",
            num_sanity_val_steps=0,
            enable_progress_bar=False,
            enable_model_summary=False,
        )
        try:
            trainer.fit(model, data, ckpt_path=last if last.exists() else None, weights_only=True)
        except SIGTERMException:
            raise SystemExit(143) from None  # Lightning's own status for it is 0
        trainer.save_checkpoint(folder / FINAL_CHECKPOINT, weights_only=True)
    model.to(trainer.strategy.root_device)  # Lightning moved it back to the CPU


def _stages(recipe: Recipe) -> list[L.Callback]:
    if not recipe.patience and not recipe.refine_epochs:
        return []
    return [
        RefinementRestart(
            recipe.refine_lr,
            epochs=recipe.epochs,
            patience=recipe.patience or recipe.epochs,
            refine_epochs=recipe.refine_epochs,
            refine_patience=recipe.refine_patience,
        )
    ]


class _Resumable(Checkpoint):
    """Save every epoch, and seed every epoch, so that a resumed run draws the same dropout."""

    def __init__(self, path: Path, seed: int) -> None:
        self.path, self.seed = path, seed

    def on_train_batch_start(self, trainer: L.Trainer, module: Any, batch: Any, index: int) -> None:
        if index == 0:
            torch.manual_seed(self.seed * 10**6 + trainer.current_epoch)

    def on_train_epoch_end(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        if not trainer.callback_metrics["train_loss"].isfinite():
            raise PlantFusionError("The loss is no longer a number. Try a lower `lr`, or fp32.")
        trainer.save_checkpoint(self.path, weights_only=False)


class _AtomicCheckpoints(TorchCheckpointIO):
    """Lightning's own write goes through the temporary folder, and a kill can leave 0 bytes."""

    def save_checkpoint(
        self, checkpoint: dict[str, Any], path: Any, storage_options: Any = None
    ) -> None:
        with atomic(Path(path)) as partial, partial.open("wb") as stream:
            torch.save(checkpoint, stream)


@contextmanager
def _quiet() -> Iterator[None]:
    """Hide advice that is about the Trainer, which the user of a command never sees."""
    with (
        warnings.catch_warnings(),
        errors_only("lightning.pytorch"),
        errors_only("lightning.fabric"),
    ):
        warnings.filterwarnings("ignore", module="lightning")
        yield
