"""The LightningModule that every model extends."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import torch
from lightning.pytorch.utilities.types import OptimizerLRScheduler
from torch import Tensor
from torch.nn import functional as F
from torch.utils.data import DistributedSampler
from torchmetrics import MeanMetric, MetricCollection
from torchmetrics.classification import MulticlassAccuracy, MulticlassF1Score

from plantfusion.data import LeafDataModule
from plantfusion.models.diagnosing import Classes, Diagnosing
from plantfusion.models.optimiser import Rates, expert_rates, parameter_groups, warm_cosine
from plantfusion.recipes.settings import Training
from plantfusion.runtime.errors import PlantFusionError

_SMALLEST_SIDE = 96  # below this, some networks pool their maps away
_PADDING = -100  # the label that losses and metrics skip


class Classifier(Diagnosing):
    """Steps, loss, metrics and optimiser.

    Args:
        classes: The class names in label order, or their count.
        image_size: The side of the photos that the experts are built for.
        training: Any of `plantfusion.recipes.settings.Training`, such as `lr`.
    """

    loss_weights: Tensor | None

    def __init__(self, classes: Classes, image_size: int, **training: Any) -> None:
        super().__init__(classes, image_size)
        self.settings = Training.parse(training)
        self.validate_small = False
        """Validate at the training resolution, which is fine if the scores decide nothing."""
        self.skip_small_sizes = False
        """Train at the last of the `resolutions`, as must happen before any early stop."""
        self._validated = False
        self.register_buffer("loss_weights", None, persistent=False)
        options: dict[str, Any] = {"num_classes": len(self.classes), "ignore_index": _PADDING}
        self.val_metrics = MetricCollection(
            {
                "accuracy": MulticlassAccuracy(average="micro", **options),
                "macro_f1": MulticlassF1Score(average="macro", **options),
            },
            prefix="val_",
        )
        self.test_metrics = self.val_metrics.clone(prefix="test_")
        self.val_loss, self.test_loss = MeanMetric("disable"), MeanMetric("disable")
        # Only plain values go here, or checkpoints would not load with `weights_only=True`.
        self.hparams.update(
            classes=self.classes, image_size=int(image_size), **self.settings.part(Training)
        )

    def setup(self, stage: str) -> None:
        data = self.trainer.datamodule  # type: ignore[attr-defined]
        if isinstance(data, LeafDataModule):
            self.match_classes(data.classes)
        if stage == "fit":
            self.loss_weights = self._loss_weights(data)

    def on_fit_start(self) -> None:
        self.train()  # Lightning does not, and a loaded model is in eval mode

    def on_train_start(self) -> None:
        self.forget_calibration()  # it would describe other weights
        data = self.trainer.datamodule  # type: ignore[attr-defined]
        if isinstance(data, LeafDataModule):
            self.provenance.record(data.rows("train"), trained=True)
            self.provenance.record(data.rows("val"), trained=False)

    def loss(self, logits: Tensor, labels: Tensor) -> Tensor:
        smoothing = self.settings.label_smoothing
        return F.cross_entropy(logits.float(), labels, self.loss_weights, label_smoothing=smoothing)

    def training_loss(self, images: Tensor, labels: Tensor, *extras: Tensor) -> Tensor:
        return self.loss(self(images), labels)

    def training_step(self, batch: Sequence[Tensor], batch_idx: int) -> Tensor | None:
        images, labels, *extras = batch
        if batch_idx == 0:
            self._study(images)
        loss = self.training_loss(self._shrink(images, self.global_step), labels, *extras)
        self.log(
            "train_loss", loss, on_step=False, on_epoch=True, batch_size=len(labels), sync_dist=True
        )
        return loss

    def validation_step(self, batch: Sequence[Tensor], batch_idx: int) -> dict[str, Tensor]:
        images, fitting = batch[0], self.trainer.state.fn == "fit"
        if batch_idx == 0 and fitting:
            self._study(images, validation=True)
        if fitting and self.validate_small:
            images = self._shrink(images, max(self.global_step - 1, 0))
        labels = _unpadded(batch[1], batch_idx, self.trainer.val_dataloaders)
        return self._score(images, labels, self.val_metrics, self.val_loss)

    def test_step(self, batch: Sequence[Tensor], batch_idx: int) -> dict[str, Tensor]:
        labels = _unpadded(batch[1], batch_idx, self.trainer.test_dataloaders)
        return self._score(batch[0], labels, self.test_metrics, self.test_loss)

    def predict_step(self, batch: Tensor | Sequence[Tensor], batch_idx: int) -> Tensor:
        return self.conclude(*self.encode(batch if isinstance(batch, Tensor) else batch[0]))[0]

    def rates(self) -> Rates:
        """Return every parameter's learning rate."""
        head = dict.fromkeys(self.parameters(), self.settings.head_lr or self.settings.lr)
        return head | expert_rates(self.all_experts(), self.settings)

    def configure_optimizers(self) -> OptimizerLRScheduler:
        # Lightning cannot clip gradients that a fused optimiser unscales by itself.
        clipped = self._trainer is not None and bool(self.trainer.gradient_clip_val)
        groups = parameter_groups(self.rates(), self.settings.weight_decay)
        kind = torch.optim.AdamW if self.settings.optimiser == "adamw" else torch.optim.Adam
        optimizer = kind(groups, lr=self.settings.lr, fused=not clipped)
        if self.settings.schedule == "constant":
            return optimizer
        curve = partial(warm_cosine, steps=self._total_steps())
        scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, curve)
        return {
            "optimizer": optimizer,
            "lr_scheduler": {"scheduler": scheduler, "interval": "step"},
        }

    def scale_at(self, step: int) -> float:
        """Return the share of their side that photos keep at this step of training."""
        scales = self.settings.resolutions
        if scales == [1.0] or not all(expert.takes_any_size for expert in self.all_experts()):
            return 1.0
        part = min(step * len(scales) // self._total_steps(), len(scales) - 1)
        part = -1 if self.skip_small_sizes else part
        return min(max(scales[part], _SMALLEST_SIDE / min(self.input_size)), 1.0)

    @property
    def at_final_size(self) -> bool:
        """Whether the last step trained at the size that the schedule ends on."""
        if len(set(self.settings.resolutions)) == 1:
            return True
        return self.scale_at(max(self.global_step - 1, 0)) == self.scale_at(self._total_steps())

    def _score(
        self, images: Tensor, labels: Tensor, metrics: MetricCollection, mean_loss: MeanMetric
    ) -> dict[str, Tensor]:
        logits, weights = self.route(images)
        real = labels != _PADDING
        metrics.update(logits.argmax(1), labels)
        losses = F.cross_entropy(logits.float(), labels, reduction="none")
        mean_loss.update(losses[real])
        self.log(f"{metrics.prefix}loss", mean_loss, batch_size=len(labels))
        self.log_dict(metrics, prog_bar=True, batch_size=len(labels))
        return {"weights": weights[real].float(), "labels": labels[real]}

    def _study(self, images: Tensor, validation: bool = False) -> None:
        """Check a loader's range, and note its size so that `predict` resizes photos alike."""
        self.checked(images)
        self._validated |= validation
        if validation or not self._validated:
            self.input_size = (images.shape[2], images.shape[3])

    def _shrink(self, images: Tensor, step: int) -> Tensor:
        scale = self.scale_at(step)
        if scale == 1:
            return images
        size = [round(side * scale) for side in images.shape[2:]]
        return F.interpolate(images, size, mode="bilinear", antialias=True)

    def _total_steps(self) -> int:
        steps = self.trainer.estimated_stepping_batches
        if not 0 < steps < math.inf:
            raise PlantFusionError("`schedule` and `resolutions` need max_epochs or max_steps.")
        return int(steps)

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


def _unpadded(labels: Tensor, batch_idx: int, loader: Any) -> Tensor:
    """Mask the repeats with which a distributed sampler evens out the ranks."""
    sampler = getattr(loader, "sampler", None)
    if not isinstance(sampler, DistributedSampler):
        return labels
    own = len(range(sampler.rank, len(sampler.dataset), sampler.num_replicas))  # type: ignore[arg-type]
    places = torch.arange(len(labels), device=labels.device) + batch_idx * loader.batch_size
    return labels.masked_fill(places >= own, _PADDING)
