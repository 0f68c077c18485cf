"""The DataModule for any leaf photos."""

import copy
import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

import cv2
import lightning as L
import pandas as pd
from torch.utils.data import DataLoader

from plantfusion.data.augmentation import build_augmentation
from plantfusion.data.cache import PhotoCache
from plantfusion.data.dataset import EpochSampler, LeafDataset, PhotoKeys
from plantfusion.data.manifest import Manifest
from plantfusion.data.provenance import CopySearch
from plantfusion.data.sources import read_source, with_targets
from plantfusion.data.splits import Split, split_photos
from plantfusion.data.survey import Survey, survey
from plantfusion.recipes.layout import Layout
from plantfusion.recipes.settings import Loading, documents
from plantfusion.runtime.console import console
from plantfusion.runtime.errors import PlantFusionError, listed
from plantfusion.runtime.files import StrPath, absolute
from plantfusion.runtime.photos import Size
from plantfusion.runtime.targets import Targets
from plantfusion.runtime.vocabulary import TaskName

_MOST_WORKERS = 8
type Source = StrPath | pd.DataFrame


@dataclass(frozen=True)
class Request:
    """How the model in a Trainer asks to be served."""

    size: Size | None = None
    """The photos' size, if not a square of `image_size`."""
    keys: bool = False
    """Serve, in place of a photo, its place among its split's rows and its augmentation's seed."""
    defaults: Mapping[str, Any] = field(default_factory=dict)
    """Values for those of the DataModule's settings that were not given."""


@documents(Loading, Layout)
class LeafDataModule(L.LightningDataModule):
    """Batches of float RGB photos in [0, 1] and their labels, as `Targets.encode` gives them.

    A setting that is left as None takes the dataset's default.

    Args:
        source: A folder, an archive, a label file or a DataFrame.
    """

    crop: str | None = None
    citation: ClassVar[str] = ""
    defaults: ClassVar[dict[str, Any]] = {
        "test_fraction": 0.15,
        "val_fraction": 0.1,
        "augment": {
            "zoom": 0.7,
            "horizontal_flip": True,
            "quarter_turns": True,
            "brightness": 0.15,
        },
    }

    def __init__(
        self,
        source: Source | None = None,
        *,
        image_size: int | None = None,
        batch_size: int | None = None,
        test_fraction: float | None = None,
        val_fraction: float | None = None,
        find_duplicates: bool | None = None,
        balanced_sampling: bool | None = None,
        min_epoch_photos: int | None = None,
        augment: dict[str, Any] | None = None,
        workers: int | None = None,
        seed: int | None = None,
        photo_column: str | None = None,
        label_column: str | list[str] | None = None,
        group_column: str | None = None,
        split_column: str | None = None,
        fold_column: str | None = None,
        sheet: str | list[str] | None = None,
        class_depth: int | str | None = None,
        task: TaskName | None = None,
        healthy: str | None = None,
        severity_column: str | None = None,
        severity_order: str | list[str] | None = None,
    ) -> None:
        super().__init__()
        given = given_settings(locals())
        source = self.default_source() if source is None else source
        self.source = source.copy() if isinstance(source, pd.DataFrame) else absolute(source)
        self.layout = Layout.parse(Layout.take(given))
        self.settings = Loading.parse(LeafDataModule.defaults | self.defaults | given)
        self.cache, self.request, self._given = PhotoCache(), Request(), set(given)
        self.serves_indices = False
        """Whether a training batch has a third part: each photo's place among `rows("train")`."""
        self.announced = False
        self._said: set[str] = set()
        self._like: Targets | None = None

    def default_source(self) -> Path:
        raise PlantFusionError("Give the DataModule a source: a folder, a table or a DataFrame.")

    @property
    def source_name(self) -> str:
        return str(self.source) if isinstance(self.source, Path) else "the DataFrame"

    @cached_property
    def manifest(self) -> Manifest:
        """The photos as the source lists them. None has been opened yet."""
        return with_targets(self.read(), self.layout, self._like)

    def read(self) -> Manifest:
        return read_source(self.source, self.layout)

    @property
    def classes(self) -> list[str]:
        """The class names in label order: `Targets`, with several diseases or a severity."""
        return self.manifest.targets.classes

    @property
    def targets(self) -> Targets:
        return Targets.of(self.classes)

    @property
    def searches_copies(self) -> bool:
        """Whether its photos are to be compared. A run's own split has its groups already."""
        return self.settings.find_duplicates and not self.manifest.settled

    @cached_property
    def survey(self) -> Survey:
        """The readable photos and their groups. The first look fills the cache."""
        self.announce()
        size = (self.settings.image_size,) * 2
        return survey(self.manifest, self.cache, size, self.searches_copies)

    @cached_property
    def split(self) -> Split:
        """The photos in use and their splits."""
        settings = self.settings
        self.require_classes()
        shares = (settings.test_fraction or 0, settings.val_fraction or 0)
        shares = (0, 0) if self.manifest.settled else shares
        split = split_photos(self.survey, *shares, settings.seed)
        self.say(split.notes)
        learnt = {
            *self.manifest.counts(split.rows[split.rows.split == "train"]),
            *self.manifest.order,
        }
        self.require_classes(sorted(learnt))
        return split

    @property
    def class_counts(self) -> list[int]:
        """How many training photos each class has."""
        counts = self.manifest.counts(self.rows("train"))
        return [counts[name] for name in self.classes]

    @property
    def copy_search(self) -> CopySearch:
        """How a model's `Provenance` is to check the photos of this split."""
        split, enabled = self.split, self.settings.find_duplicates
        return CopySearch(self.cache, enabled, split.compared, left_groups=split.left_groups)

    def rows(self, split: str) -> pd.DataFrame:
        return self.split.rows[self.split.rows.split == split]

    def with_manifest(self, manifest: Manifest) -> Self:
        """Return a copy that splits other rows."""
        other = copy.copy(self)
        for name in ("survey", "split"):
            vars(other).pop(name, None)
        other.trainer, other.manifest = None, manifest
        return other

    def read_like(self, model: Targets) -> Self:
        """Return it with the task and the severity scale of a model that is to meet its photos."""
        other = self
        if "manifest" not in vars(self) or not (model.is_plain and self.targets.is_plain):
            other = self.with_manifest(Manifest(pd.DataFrame()))
            other._like = model
            del other.manifest
        other.download()
        theirs = other.targets
        if theirs.named([]).in_words() != model.named([]).in_words():
            raise PlantFusionError(
                f"The model is {model.in_words()}, but these photos were asked for as "
                f"{theirs.in_words()}. Leave that option out, or train a new model."
            )
        return other

    def with_split(self, split: Split, **settings: Any) -> Self:
        """Return a copy that serves other photos, or the same ones in another way."""
        other = copy.copy(self)
        other.trainer, other.split = None, split
        other.settings = Loading.parse(self.settings.model_dump() | settings)
        other._given = self._given | settings.keys()
        return other

    def serving(self, request: Request | None = None) -> Loading:
        """Return the settings, with the model's defaults for those that were not given."""
        defaults = (request or self.request).defaults
        chosen = {name: defaults[name] for name in defaults.keys() - self._given}
        return Loading.parse(self.settings.model_dump() | chosen)

    def download(self) -> None:
        """Fetch the photos. A user's own are there already."""

    def announce(self) -> None:
        """Print what was read, so that a wrong reading is seen before any slow work."""
        if not self.announced:
            self.say(self.manifest.summary())
        self.announced = True
        self.say(self.manifest.notes)

    def say(self, lines: Iterable[str]) -> None:
        """Print each line that neither this DataModule nor a copy of it has printed yet."""
        for line in lines:
            if line not in self._said and (self.trainer is None or self.trainer.is_global_zero):
                console.print(line)
            self._said.add(line)

    def prepare_data(self) -> None:
        self.download()
        self.setup()  # one process fills the cache, and the others then find it warm

    def setup(self, stage: str | None = None) -> None:
        _ = self.split

    def train_dataloader(self) -> DataLoader[Any]:
        settings = self.serving()
        dataset = self._dataset("train")
        dataset.serves_indices = self.serves_indices
        dataset.augment = build_augmentation(settings.augment, dataset.size)
        sampler = EpochSampler(
            dataset.names,
            seed=settings.seed,
            balanced=settings.balanced_sampling,
            at_least=settings.min_epoch_photos,
            rank=self.trainer.global_rank if self.trainer else 0,
            ranks=self.trainer.world_size if self.trainer else 1,
        )
        sampler.set_epoch(self.trainer.current_epoch if self.trainer else 0)
        # BatchNorm cannot learn from a last batch of one photo.
        lone = len(sampler) > 1 and len(sampler) % settings.batch_size == 1
        return self._loader(dataset, sampler=sampler, drop_last=lone)

    def val_dataloader(self) -> DataLoader[Any]:
        return self._loader(self._dataset("val"))

    def test_dataloader(self) -> DataLoader[Any]:
        return self._loader(self._dataset("test"))

    def predict_dataloader(self) -> DataLoader[Any]:
        return self.test_dataloader()

    def _dataset(self, split: str) -> LeafDataset:
        size = self.request.size or (self.serving().image_size,) * 2
        kind = PhotoKeys if self.request.keys else LeafDataset
        return kind(self.rows(split), self.targets, self.cache, size)

    def _loader(self, dataset: LeafDataset, **options: Any) -> DataLoader[Any]:
        cuda = self.trainer is not None and self.trainer.strategy.root_device.type == "cuda"
        workers = 0 if self.request.keys else self.settings.workers
        if workers is None:
            ranks = self.trainer.num_devices if self.trainer else 1
            workers = default_workers(cuda, sys.platform, os.cpu_count() or 1, ranks)
        return DataLoader(
            dataset,
            self.serving().batch_size,
            num_workers=workers,
            persistent_workers=workers > 0,
            worker_init_fn=_single_threaded,
            pin_memory=cuda,
            # A spawned rank, or Python 3.14, would start them in a way that reruns the script.
            multiprocessing_context="fork" if workers and sys.platform == "linux" else None,
            **options,
        )

    def require_classes(self, classes: list[str] | None = None) -> None:
        classes = self.classes if classes is None else classes
        if len(classes) < 2:
            raise PlantFusionError(
                f"Training needs at least two classes, but {self.source_name} has "
                f"{f'only one: {listed(classes)}' if classes else 'no training photos'}. "
                "Put each class's photos in a folder of its own, or give a label table."
            )


def given_settings(values: Mapping[str, Any]) -> dict[str, Any]:
    """Return the settings and reading options among a constructor's `locals()` that are given."""
    names = [*Loading.model_fields, *Layout.model_fields]
    return {name: values[name] for name in names if values[name] is not None}


def default_workers(cuda: bool, platform: str, cores: int, ranks: int) -> int:
    """On a CPU, workers take cores from the model. Only Linux can fork them safely."""
    return min(max(cores // ranks, 1), _MOST_WORKERS) if cuda and platform == "linux" else 0


def _single_threaded(_worker: int) -> None:
    cv2.setNumThreads(0)  # OpenCV ignores OMP_NUM_THREADS
