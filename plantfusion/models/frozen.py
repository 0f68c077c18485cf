"""The base of the models whose `fit` trains only a head, on frozen networks' outputs."""

import copy
from collections.abc import Sequence
from typing import Any, Self

import pandas as pd
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, DistributedSampler

from plantfusion.data import LeafDataModule
from plantfusion.experts import Features
from plantfusion.experts.modes import inferring
from plantfusion.heads import FusionHead, ModelOutput
from plantfusion.heads.fitted import Examples
from plantfusion.models.classifier import Classifier
from plantfusion.models.feature_store import Encoded
from plantfusion.models.inputs import unit_range


class FrozenClassifier(Classifier):
    """Each photo passes through the networks once, and the head is then fitted to convergence.

    So `fit` ends within its first epoch. The head takes what `encode` returns, and has a `fit`.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._log_hyperparams = False  # members' descriptions list every photo that they saw
        self.automatic_optimization = False
        self.anchor = nn.Parameter(torch.zeros(0))  # DDP refuses a module with nothing to train
        self.experts.requires_grad_(False)
        self.eval()

    def fuse(self, features: Sequence[Features]) -> ModelOutput:
        return self.decode(self.encode(features))

    def encode(self, features: Sequence[Features]) -> Encoded:
        return (self.experts.embed(features),)

    def decode(self, encoded: Encoded) -> ModelOutput:
        return self.head(*(part.to(self.device) for part in encoded))

    def encoder_state(self) -> dict[str, Tensor]:
        return self.experts.state_dict()

    def fit_head(self, data: LeafDataModule) -> None:
        """Do what `Trainer.fit` does, with no Trainer."""
        self.plan(data)
        training, validation = self.head_rows(data)
        selection = self.head_examples(data, validation, scored=True) if len(validation) else None
        self._fit(self.head_examples(data, training, scored=False), selection)
        self.refittable = {*training.digest} - self._inherited if self.cross_fits else set()
        self.note_learning(data, training)

    def plan(self, data: LeafDataModule) -> None:
        self.match_classes(data.classes)  # trained members keep the size that they know

    def refitted_output(
        self, data: LeafDataModule, learnt: pd.DataFrame, held: pd.DataFrame
    ) -> ModelOutput:
        head = _fitted(copy.deepcopy(self.head), self.head_examples(data, learnt, False), None)
        inputs = (part.to(self.device) for part in self.examples(data.cache, held).inputs)
        with inferring(head):
            return head.to(self.device)(*inputs)

    def head_rows(self, data: LeafDataModule) -> tuple[pd.DataFrame, pd.DataFrame]:
        """Return the photos for the head to learn from, and those to select it on."""
        return data.rows("train"), data.rows("val")[:0]

    def head_examples(self, data: LeafDataModule, rows: pd.DataFrame, scored: bool) -> Examples:
        return self.examples(data.cache, rows, scored)

    def train(self, mode: bool = True) -> Self:
        super().train(False)
        self.training = mode
        return self

    def configure_optimizers(self) -> None:
        return None

    def setup(self, stage: str) -> None:
        super().setup(stage)
        self.trainer.num_sanity_val_steps = 0  # there is no head to check yet

    def on_train_start(self) -> None:
        trainer: Any = self.trainer
        if isinstance(trainer.datamodule, LeafDataModule):
            self.fit_head(trainer.datamodule)
        else:
            training, validation = trainer.train_dataloader, trainer.val_dataloaders
            self._record_input_size(next(iter(validation or training))[0], validation=True)
            selection = self.loader_examples(_whole(validation)) if validation else None
            self._fit(self.loader_examples(_whole(training)), selection)
        self._share_head()  # a loader's augmentation differs by rank

    def training_step(self, batch: Any, batch_idx: int) -> None:
        self.trainer.should_stop = True

    def _record_input_size(self, images: Tensor, validation: bool = False) -> None:
        unit_range(images)  # trained members keep the size that they know

    def _fit(self, training: Examples, validation: Examples | None) -> None:
        self.note_learning(None)
        self.refittable = set()
        _fitted(self.head, training, validation).to(self.device).eval()

    @property
    def _inherited(self) -> set[str]:
        """The photos that the networks under the head have learnt from."""
        return set()


def _fitted(head: Any, training: Examples, validation: Examples | None) -> FusionHead:
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(0)
        head.cpu().fit(training, validation)
    return head


def _whole(loader: Any) -> Any:
    """Undo Lightning's sharding, because each rank fits the head on all of the photos."""
    if not isinstance(getattr(loader, "sampler", None), DistributedSampler):
        return loader
    return DataLoader(loader.dataset, loader.batch_size, collate_fn=loader.collate_fn)
