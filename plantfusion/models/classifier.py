"""The one LightningModule. It holds the parts, and has the steps."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from numbers import Integral
from typing import Any, Literal

import lightning as L
import numpy as np
import torch
from lightning.pytorch.utilities.types import OptimizerLRScheduler
from torch import Tensor
from torch.utils.data import DistributedSampler

from plantfusion.advice import advice_for, crop_named_in
from plantfusion.calibration import Calibrator
from plantfusion.calibration.conformal import FEWEST_PHOTOS
from plantfusion.data import LeafDataModule
from plantfusion.data.provenance import Provenance
from plantfusion.data.splits import evenly
from plantfusion.experts.expert import Expert, ExpertLike
from plantfusion.experts.expert_list import ExpertList
from plantfusion.experts.features import Features
from plantfusion.experts.modes import inferring
from plantfusion.heads.head import HEADS, FusionHead, ModelOutput
from plantfusion.models import saving
from plantfusion.models.feature_store import (
    Encoded,
    FeatureStore,
    as_images,
    loader_examples,
    unit_range,
)
from plantfusion.models.optimiser import Rates, build_optimiser, expert_rates
from plantfusion.models.schedule import ResolutionSchedule
from plantfusion.recipes.settings import TRAINING, Training, documents
from plantfusion.runtime.allocator import free_a_large_block
from plantfusion.runtime.console import console
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import StrPath
from plantfusion.runtime.metadata import FORMAT_VERSION, Metadata
from plantfusion.runtime.photos import Pixels, Size
from plantfusion.runtime.predictor import BATCH_SIZE, Answers, Decisions, Diagnosis, diagnose
from plantfusion.runtime.preprocessor import Photos, Preprocessor, list_photos
from plantfusion.runtime.statuses import Floats, Thresholds
from plantfusion.tasks.multiclass import PADDING, Loss, Multiclass

Classes = int | Sequence[str]
REFERENCE_PHOTOS = 384
_CPU_BATCH = 4  # so few that each layer's memory is reused, and not faulted in afresh


@documents(Training)
class Classifier(L.LightningModule):
    """Any experts under any head. A subclass chooses its parts, and saves and loads as itself.

    Args:
        classes: The class names in label order, or their count.
        experts: timm names, registered names, modules or `Expert`s.
        head: A registered head's name, or a function of the experts' widths and the class count.
        head_arguments: Plain values for a registered head's constructor.
        loss: A function of the logits and the labels, in place of cross-entropy. It is not saved.
        pretrained: Whether named experts start from their published weights.
        image_size: The side of the photos that the experts are built for.
        dropout: Dropout on the pooled vector, for a head that takes it.
    """

    def __init__(
        self,
        classes: Classes,
        experts: Sequence[ExpertLike] | ExpertList,
        head: str | Callable[[list[int], int], FusionHead] = "soft_gate",
        *,
        head_arguments: Mapping[str, Any] | None = None,
        loss: Loss | None = None,
        pretrained: bool = True,
        image_size: int = 224,
        dropout: float = 0.3,
        lr: float = TRAINING.lr,
        head_lr: float | None = TRAINING.head_lr,
        layer_decay: float = TRAINING.layer_decay,
        weight_decay: float = TRAINING.weight_decay,
        optimiser: Literal["adamw", "adam"] = TRAINING.optimiser,
        schedule: Literal["constant", "cosine"] = TRAINING.schedule,
        label_smoothing: float = TRAINING.label_smoothing,
        class_weights: bool | Sequence[float] = TRAINING.class_weights,
        resolutions: Sequence[float] = TRAINING.resolutions,
    ) -> None:
        super().__init__()
        self.settings = Training.pick(locals())
        free_a_large_block()
        self.classes, self._named_classes = _class_names(classes), not isinstance(classes, Integral)
        self.preprocessor = Preprocessor((int(image_size), int(image_size)))
        if isinstance(experts, str) or not len(experts):
            raise PlantFusionError("`experts` must be a list with at least one expert.")
        if not isinstance(experts, ExpertList):
            experts = ExpertList(
                Expert.of(each, bool(pretrained), int(image_size)) for each in experts
            )
        self.task = Multiclass(len(self.classes), self.settings, loss)
        self.calibrator = Calibrator(self.task.probabilities, experts.feature_slices())
        self.experts = experts
        shape = [expert.width for expert in experts.flat], len(self.classes)
        options: dict[str, Any] = {"arguments": dict(head_arguments or {}), "dropout": dropout}
        self.head: Any = (
            HEADS.build(head, *shape, **options) if isinstance(head, str) else head(*shape)
        )
        resizable = all(expert.takes_any_size for expert in experts.flat)
        self.resolution = ResolutionSchedule(self.settings.resolutions if resizable else [1.0])
        self.provenance, self.store = Provenance(), FeatureStore()
        self.crop: str | None = None
        self.advice: dict[str, list[str]] = {}
        self._size_from_validation = False
        arguments, self._unsaved = saving.constructor_arguments(self, self.described_arguments())
        self.hparams.update(arguments)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        saving.register_model(cls)

    @property
    def input_size(self) -> Size:
        return self.preprocessor.size

    @property
    def thresholds(self) -> Thresholds | None:
        return self.calibrator.thresholds

    @property
    def expert_groups(self) -> list[list[Expert]]:
        return self.experts.groups

    @property
    def expert_names(self) -> list[str]:
        names = [
            "+".join(dict.fromkeys(e.name.partition(".")[0] for e in group))
            for group in self.expert_groups
        ]
        return [
            f"{name} {names[: at + 1].count(name)}" if names.count(name) > 1 else name
            for at, name in enumerate(names)
        ]

    def forward(self, images: Tensor) -> Tensor:
        return self.fuse(self.experts(images)).logits

    def route(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """Return N×classes logits and N×experts weights."""
        output = self.fuse(self.experts(images))
        return output.logits, self._weights(output)

    def fuse(self, features: Sequence[Features]) -> ModelOutput:
        output = self.head(features)
        return ModelOutput(output) if isinstance(output, Tensor) else output

    def encode(self, features: Sequence[Features]) -> Encoded:
        """Return what the feature store keeps of each photo. The last part is its embedding."""
        output = self.fuse(features)
        scores = (
            output.logits[:, None][:, :0] if output.member_scores is None else output.member_scores
        )
        return output.logits, self._weights(output), scores, self.experts.embed(features)

    def decode(self, encoded: Encoded) -> ModelOutput:
        return ModelOutput(*(part.to(self.device) for part in encoded[:3]))

    def encoder_state(self) -> dict[str, Tensor]:
        """Return the tensors that `encode` depends on."""
        return self.experts.state_dict() | self.head.state_dict(prefix="head.")

    def answer(self, encoded: Encoded) -> tuple[Tensor, Tensor, Tensor]:
        """Return the parts of `Answers`: probabilities, the experts' weights and a distance."""
        output = self.decode(encoded)
        probabilities, distance = self.calibrator(output, encoded[-1].to(self.device))
        return probabilities, self._weights(output), distance

    def conclude(self, encoded: Encoded) -> tuple[Answers, Decisions]:
        with inferring(self):
            probabilities, weights, distance = (each.float() for each in self.answer(encoded))
            decisions = self.task.decide(probabilities, distance, self.thresholds)
        parts = [each.cpu().numpy() for each in (probabilities, weights, distance, *decisions)]
        return Answers(*parts[:3]), Decisions(*parts[3:])

    def infer(self, pixels: Pixels) -> tuple[Answers, Decisions]:
        images = as_images(pixels, self)
        with inferring(self):
            parts = images.split(_CPU_BATCH if images.is_cpu else len(images))
            encoded = zip(*(self.encode(self.experts(each)) for each in parts), strict=True)
            return self.conclude(tuple(map(torch.cat, encoded)))

    def predict(self, photos: Photos) -> list[Diagnosis]:
        """Diagnose files, folders, PIL images, arrays, tensors, bytes or open files."""
        return list(diagnose(self, list_photos(photos)))

    def embed(self, photos: Photos) -> Floats:
        """Return a vector for each photo: the experts' mean and deviation at several depths."""
        found = [photo for _, photo in list_photos(photos)]
        vectors = [torch.empty(0, sum(2 * sum(each.widths) for each in self.experts.distinct))]
        with inferring(self):
            for at in range(0, len(found), BATCH_SIZE):
                pixels = np.stack(list(map(self.preprocessor, found[at : at + BATCH_SIZE])))
                vectors.append(self.experts.embed(self.experts(as_images(pixels, self))).cpu())
        return torch.cat(vectors).numpy()

    def calibrate(self, data: LeafDataModule | Iterable[Sequence[Tensor]]) -> None:
        """Fit confidence and statuses on the validation photos, or on a held-out DataLoader."""
        saving.require_finite(self)
        self.calibrator.reset()
        if isinstance(data, LeafDataModule):
            self.match_classes(data.classes)
            self.crop = self.crop or data.crop or crop_named_in(self.classes)
            self.advice = self.advice or advice_for(self.classes, self.crop)
            rows = data.split.rows
            rows = rows[(rows.split == "val") & self.provenance.untrained(rows, data.copy_search)]
            if not _enough_to_calibrate(len(rows), FEWEST_PHOTOS):
                return
            # Evenly across classes, so that a rare disease is familiar too.
            reference = evenly(data.rows("train").sort_values("digest"), REFERENCE_PHOTOS)
            inputs, labels = self.store.examples(self, data.cache, rows)
            usual = self.store.examples(self, data.cache, reference, scored=False).inputs[-1]
            held_out = inputs[-1]
            self.provenance.record(rows, trained=False)
        else:
            inputs, labels = loader_examples(self, data)
            if not _enough_to_calibrate(len(labels), 2 * FEWEST_PHOTOS):
                return
            # With no training photos at hand, half stand in for them and half set the limit.
            usual, held_out = inputs[-1][::2][:REFERENCE_PHOTOS], inputs[-1][1::2]
        with inferring(self):
            self.calibrator.fit(self.decode(inputs), labels, usual, held_out)

    def save(self, folder: StrPath) -> None:
        """Write the model where `plantfusion.load` can read it."""
        saving.save_model(self, folder, self._unsaved)

    def described_arguments(self) -> dict[str, Any]:
        """Return plain values for those of the constructor's arguments that may be objects."""
        described = [expert.describe() for expert in self.experts.flat]
        return {"classes": self.classes, "experts": described, "expert": described[0], "loss": None}

    def match_classes(self, names: list[str]) -> None:
        if not self._named_classes and len(names) == len(self.classes):
            self.classes[:], self._named_classes = names, True
        if names != self.classes:
            raise PlantFusionError(
                f"The model's classes ({listed(self.classes, 10)}) are not the data's "
                f"({listed(names, 10)}). Build it with classes=data.classes."
            )

    def setup(self, stage: str) -> None:
        if isinstance(data := self.trainer.datamodule, LeafDataModule):  # type: ignore[attr-defined]
            self.match_classes(data.classes)

    def on_fit_start(self) -> None:
        self.train()  # Lightning does not, and a loaded model is in eval mode

    def on_train_start(self) -> None:
        self.calibrator.reset()  # it would describe other weights
        data = self.trainer.datamodule  # type: ignore[attr-defined]
        self.task.prepare(
            data.class_counts if isinstance(data, LeafDataModule) else None, self.device
        )
        self.resolution.begin(self.trainer)
        if isinstance(data, LeafDataModule):
            self.provenance.record(data.rows("train"), trained=True)
            self.provenance.record(data.rows("val"), trained=False)

    def training_loss(self, images: Tensor, labels: Tensor, *extras: Tensor) -> Tensor:
        return self.task.loss(self(images), labels)

    def training_step(self, batch: Sequence[Tensor], batch_idx: int) -> Tensor | None:
        images, labels, *extras = batch
        if batch_idx == 0:
            self._record_input_size(images)
        images = self.resolution.shrink(images, self.global_step, min(self.input_size))
        loss = self.training_loss(images, labels, *extras)
        self.log(
            "train_loss", loss, on_step=False, on_epoch=True, batch_size=len(labels), sync_dist=True
        )
        return loss

    def validation_step(self, batch: Sequence[Tensor], batch_idx: int) -> dict[str, Tensor]:
        images, fitting = batch[0], self.trainer.state.fn == "fit"
        if batch_idx == 0 and fitting:
            self._record_input_size(images, validation=True)
        if fitting and self.resolution.validate_small:
            images = self.resolution.shrink(
                images, max(self.global_step - 1, 0), min(self.input_size)
            )
        return self._score(
            "val", images, _unpadded(batch[1], batch_idx, self.trainer.val_dataloaders)
        )

    def test_step(self, batch: Sequence[Tensor], batch_idx: int) -> dict[str, Tensor]:
        return self._score(
            "test", batch[0], _unpadded(batch[1], batch_idx, self.trainer.test_dataloaders)
        )

    def predict_step(self, batch: Tensor | Sequence[Tensor], batch_idx: int) -> Tensor:
        return self.answer(
            self.encode(self.experts(batch if isinstance(batch, Tensor) else batch[0]))
        )[0]

    def rates(self) -> Rates:
        """Return every parameter's learning rate."""
        head = dict.fromkeys(self.parameters(), self.settings.head_lr or self.settings.lr)
        return head | expert_rates(self.experts.flat, self.settings)

    def configure_optimizers(self) -> OptimizerLRScheduler:
        return build_optimiser(self.rates(), self.settings, self._trainer)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        # The checkpoint has the weights, so loading it must not download any.
        offline = {"pretrained": False} if "pretrained" in self.hparams else {}
        checkpoint[self.CHECKPOINT_HYPER_PARAMS_KEY] = {**self.hparams, **offline}
        checkpoint["plantfusion"] = asdict(saving.describe(self)) | {"arguments": {}}
        checkpoint["plantfusion_format"] = FORMAT_VERSION

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        saving.restore(self, Metadata(**checkpoint["plantfusion"]))
        if "plantfusion_format" not in checkpoint:
            saving.upgrade_checkpoint(checkpoint)

    def _weights(self, output: ModelOutput) -> Tensor:
        count = len(self.expert_groups)
        equal = torch.ones_like(output.logits[:, :1]).expand(-1, count) / count
        return equal if output.weights is None else output.weights

    def _score(self, stage: str, images: Tensor, labels: Tensor) -> dict[str, Tensor]:
        logits, weights = self.route(images)
        self.log_dict(self.task.score(stage, logits, labels), prog_bar=True, batch_size=len(labels))  # type: ignore[arg-type]
        return {"weights": weights[labels != PADDING].float(), "labels": labels[labels != PADDING]}

    def _record_input_size(self, images: Tensor, validation: bool = False) -> None:
        """Check a loader's range, and note its size so that `predict` resizes photos alike."""
        height, width = unit_range(images).shape[2:]
        self._size_from_validation |= validation
        if validation or not self._size_from_validation:
            self.preprocessor = Preprocessor((height, width))


saving.register_model(Classifier)


def _class_names(classes: Classes) -> list[str]:
    names = [str(name) for name in (range(classes) if isinstance(classes, Integral) else classes)]  # type: ignore
    if isinstance(classes, str) or len(names) < 2 or len(set(names)) < len(names):
        raise PlantFusionError(f"A classifier needs two or more different classes, not {classes}.")
    return names


def _enough_to_calibrate(count: int, needed: int) -> bool:
    if count < needed:
        console.print(
            f"Not calibrated: that needs {needed} held-out photos, not {count}. "
            "Answers will be `uncalibrated`, with no guarantee."
        )
    return count >= needed


def _unpadded(labels: Tensor, batch_idx: int, loader: Any) -> Tensor:
    """Mask the repeats with which a distributed sampler evens out the ranks."""
    sampler = getattr(loader, "sampler", None)
    if not isinstance(sampler, DistributedSampler):
        return labels
    own = len(range(sampler.rank, len(sampler.dataset), sampler.num_replicas))  # type: ignore[arg-type]
    places = torch.arange(len(labels), device=labels.device) + batch_idx * loader.batch_size
    return labels.masked_fill(places >= own, PADDING)
