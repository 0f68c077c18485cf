"""The LightningModule that every model extends."""

import math
from collections.abc import Sequence
from functools import partial
from numbers import Integral
from typing import Any

import lightning as L
import numpy as np
import torch
from lightning.pytorch.utilities.types import OptimizerLRScheduler
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional as F
from torchmetrics import MetricCollection
from torchmetrics.classification import MulticlassAccuracy, MulticlassF1Score

from plantfusion.data import LeafDataModule
from plantfusion.experts import Expert
from plantfusion.experts.expert import evaluating
from plantfusion.models.optimiser import Rates, expert_rates, parameter_groups, warm_cosine
from plantfusion.models.saving import save_model
from plantfusion.recipes.settings import Training
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import StrPath
from plantfusion.runtime.photos import Pixels
from plantfusion.runtime.predictor import Diagnosis, Photos, diagnose, list_photos

Classes = int | Sequence[str]
_SMALLEST_SIDE = 96  # below this, some networks pool their maps away


class Classifier(L.LightningModule):
    """Steps, loss, metrics, optimiser, prediction and saving. A subclass adds `route`.

    Args:
        classes: The class names in label order, or their count.
        image_size: The side of the photos that the experts are built for.
        training: Any of `plantfusion.recipes.settings.Training`, such as `lr`.
    """

    loss_weights: Tensor | None

    def __init__(self, classes: Classes, image_size: int, **training: Any) -> None:
        super().__init__()
        self.classes = _class_names(classes)
        self.input_size = (int(image_size), int(image_size))
        self.settings = Training.parse(training)
        self._named_classes = not isinstance(classes, Integral)
        self._validated = False
        self.seen_photos: set[str] = set()
        """The SHA-256 of each photo that a `LeafDataModule` trained or validated it on."""
        self.register_buffer("loss_weights", None, persistent=False)
        self.val_metrics = MetricCollection(
            {
                "accuracy": MulticlassAccuracy(len(self.classes), average="micro"),
                "macro_f1": MulticlassF1Score(len(self.classes), average="macro"),
            },
            prefix="val_",
        )
        self.test_metrics = self.val_metrics.clone(prefix="test_")
        # Only plain values go here, or checkpoints would not load with `weights_only=True`.
        self.hparams.update(
            classes=self.classes, image_size=int(image_size), **self.settings.part(Training)
        )

    def route(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """Return N×classes logits and N×experts weights."""
        raise NotImplementedError

    def forward(self, images: Tensor) -> Tensor:
        return self.route(images)[0]

    def all_experts(self) -> list[Expert]:
        return [module for module in self.modules() if isinstance(module, Expert)]

    def predict(self, photos: Photos) -> list[Diagnosis]:
        """Diagnose photo files, and every photo below any folder among them."""
        return list(diagnose(self, list_photos(photos)))

    def probabilities(self, pixels: Pixels) -> NDArray[np.float32]:
        """Map N×H×W×3 bytes to N×classes probabilities."""
        with evaluating(self), torch.inference_mode():
            images = torch.from_numpy(pixels).to(self.device).permute(0, 3, 1, 2)
            return self(images.to(self.dtype) / 255).float().softmax(1).cpu().numpy()

    def save(self, folder: StrPath) -> None:
        """Write the model where `plantfusion.load` can read it."""
        save_model(self, folder)

    def setup(self, stage: str) -> None:
        data = self.trainer.datamodule  # type: ignore[attr-defined]
        if isinstance(data, LeafDataModule):
            self._match_classes(data.classes)
        if stage == "fit":
            self.loss_weights = self._loss_weights(data)
        if stage == "fit" and isinstance(data, LeafDataModule):
            self.seen_photos |= {*data.rows("train").digest, *data.rows("val").digest}

    def on_fit_start(self) -> None:
        self.train()  # Lightning does not, and a loaded model is in eval mode

    def loss(self, logits: Tensor, labels: Tensor) -> Tensor:
        smoothing = self.settings.label_smoothing
        return F.cross_entropy(logits.float(), labels, self.loss_weights, label_smoothing=smoothing)

    def training_loss(self, images: Tensor, labels: Tensor) -> Tensor:
        return self.loss(self(images), labels)

    def training_step(self, batch: Sequence[Tensor], batch_idx: int) -> Tensor:
        images, labels = batch[:2]
        if batch_idx == 0:
            self._study(images)
        loss = self.training_loss(self._shrink(images), labels)
        self.log("train_loss", loss, on_step=False, on_epoch=True, batch_size=len(labels))
        return loss

    def validation_step(self, batch: Sequence[Tensor], batch_idx: int) -> None:
        if batch_idx == 0 and self.trainer.state.fn == "fit":
            self._study(batch[0], validation=True)
        self._score(batch, self.val_metrics)

    def test_step(self, batch: Sequence[Tensor], batch_idx: int) -> None:
        self._score(batch, self.test_metrics)

    def predict_step(self, batch: Tensor | Sequence[Tensor], batch_idx: int) -> Tensor:
        return self(batch if isinstance(batch, Tensor) else batch[0]).float().softmax(1)

    def rates(self) -> Rates:
        """Return every parameter's learning rate."""
        head = dict.fromkeys(self.parameters(), self.settings.head_lr or self.settings.lr)
        return head | expert_rates(self.all_experts(), self.settings)

    def configure_optimizers(self) -> OptimizerLRScheduler:
        # Lightning cannot clip gradients that a fused optimiser unscales by itself.
        clipped = self._trainer is not None and bool(self.trainer.gradient_clip_val)
        groups = parameter_groups(self.rates(), self.settings.weight_decay)
        optimizer = torch.optim.AdamW(groups, lr=self.settings.lr, fused=not clipped)
        if self.settings.schedule == "constant":
            return optimizer
        curve = partial(warm_cosine, steps=self._total_steps())
        scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, curve)
        return {
            "optimizer": optimizer,
            "lr_scheduler": {"scheduler": scheduler, "interval": "step"},
        }

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        # The checkpoint has the weights, so loading it must not download any.
        checkpoint[self.CHECKPOINT_HYPER_PARAMS_KEY] = {**self.hparams, "pretrained": False}
        checkpoint["input_size"] = list(self.input_size)
        checkpoint["seen_photos"] = sorted(self.seen_photos)

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        self.input_size = tuple(checkpoint["input_size"])
        self.seen_photos |= set(checkpoint["seen_photos"])

    def _score(self, batch: Sequence[Tensor], metrics: MetricCollection) -> None:
        images, labels = batch[:2]
        logits = self(images).float()
        metrics.update(logits.argmax(1), labels)
        loss = F.cross_entropy(logits, labels)
        self.log(f"{metrics.prefix}loss", loss, batch_size=len(labels), sync_dist=True)
        self.log_dict(metrics, prog_bar=True, batch_size=len(labels))

    def _study(self, images: Tensor, validation: bool = False) -> None:
        """Check a loader's range, and note its size so that `predict` resizes photos alike."""
        if not images.is_floating_point() or images.min() < -0.5 or images.max() > 1.5:
            raise PlantFusionError(
                "Images must be float RGB in [0, 1]. Each expert normalises its own input, "
                "so remove any Normalize from your loader."
            )
        self._validated |= validation
        if validation or not self._validated:
            self.input_size = (images.shape[2], images.shape[3])

    def _shrink(self, images: Tensor) -> Tensor:
        """Scale a training batch as `resolutions` asks at this step."""
        scales = self.settings.resolutions
        if scales == [1.0] or not all(expert.takes_any_size for expert in self.all_experts()):
            return images
        part = min(self.global_step * len(scales) // self._total_steps(), len(scales) - 1)
        scale = max(scales[part], _SMALLEST_SIDE / min(images.shape[2:]))
        if scale >= 1:
            return images
        size = [round(side * scale) for side in images.shape[2:]]
        return F.interpolate(images, size, mode="bilinear", antialias=True)

    def _total_steps(self) -> int:
        steps = self.trainer.estimated_stepping_batches
        if not 0 < steps < math.inf:
            raise PlantFusionError("`schedule` and `resolutions` need max_epochs or max_steps.")
        return int(steps)

    def _match_classes(self, names: list[str]) -> None:
        if not self._named_classes and len(names) == len(self.classes):
            self.classes = self.hparams["classes"] = list(names)
            self._named_classes = True
        if names != self.classes:
            raise PlantFusionError(
                f"The model's classes ({listed(self.classes, 10)}) are not the data's "
                f"({listed(names, 10)}). Build it with classes=data.classes."
            )

    def _loss_weights(self, data: Any) -> Tensor | None:
        wanted = self.settings.class_weights
        if wanted is False:
            return None
        if wanted is True and isinstance(data, LeafDataModule):
            counts = torch.tensor(data.class_counts)
            return torch.where(counts > 0, counts.sum() / (len(counts) * counts), 0.0)
        if wanted is True or len(wanted) != len(self.classes):
            raise PlantFusionError(
                f"class_weights needs a list of {len(self.classes)} numbers, "
                "or True with a LeafDataModule."
            )
        return torch.tensor(wanted)


def _class_names(classes: Classes) -> list[str]:
    names = [str(name) for name in (range(classes) if isinstance(classes, Integral) else classes)]  # type: ignore
    if isinstance(classes, str) or len(names) < 2 or len(set(names)) < len(names):
        raise PlantFusionError(f"A classifier needs two or more different classes, not {classes}.")
    return names
