"""The base of the models whose `fit` trains only a head, on frozen networks' outputs."""

from collections.abc import Sequence
from typing import Any, Self

import pandas as pd
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, DistributedSampler

from plantfusion.data import LeafDataModule
from plantfusion.experts import Features
from plantfusion.heads import ModelOutput
from plantfusion.heads.fitted import Examples
from plantfusion.models.classifier import Classifier
from plantfusion.models.feature_store import Encoded, loader_examples, unit_range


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
        self.match_classes(data.classes)
        training, validation = self.head_rows(data)
        selection = self.head_examples(data, validation, scored=True) if len(validation) else None
        self._fit(self.head_examples(data, training, scored=False), selection)
        self.provenance.record(training, trained=True)
        self.provenance.record(data.rows("val"), trained=False)

    def head_rows(self, data: LeafDataModule) -> tuple[pd.DataFrame, pd.DataFrame]:
        """Return the photos for the head to learn from, and those to select it on."""
        return data.rows("train"), data.rows("val")[:0]

    def head_examples(self, data: LeafDataModule, rows: pd.DataFrame, scored: bool) -> Examples:
        return self.store.examples(self, data.cache, rows, scored)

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
            selection = loader_examples(self, _whole(validation)) if validation else None
            self._fit(loader_examples(self, _whole(training)), selection)
        if trainer.world_size > 1:  # a loader's augmentation differs by rank
            state = {name: tensor.cpu() for name, tensor in self.head.state_dict().items()}
            self.head.load_state_dict(trainer.strategy.broadcast(state))
            self.head.to(self.device)

    def training_step(self, batch: Any, batch_idx: int) -> None:
        self.trainer.should_stop = True

    def _record_input_size(self, images: Tensor, validation: bool = False) -> None:
        unit_range(images)  # trained members keep the size that they know

    def _fit(self, training: Examples, validation: Examples | None) -> None:
        self.calibrator.reset()
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(0)
            self.head.cpu().fit(training, validation)
        self.head.to(self.device).eval()


def _whole(loader: Any) -> Any:
    """Undo Lightning's sharding, because each rank fits the head on all of the photos."""
    if not isinstance(getattr(loader, "sampler", None), DistributedSampler):
        return loader
    return DataLoader(loader.dataset, loader.batch_size, collate_fn=loader.collate_fn)
