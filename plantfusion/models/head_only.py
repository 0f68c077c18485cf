"""The base of the models whose `fit` trains only a head, on frozen networks' outputs."""

from typing import Any, Self

import pandas as pd
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, DistributedSampler

from plantfusion.data import LeafDataModule
from plantfusion.models.classifier import Classifier
from plantfusion.models.diagnosing import Classes, Verdict
from plantfusion.models.member_outputs import Examples, encode_loader, encode_rows


class HeadOnly(Classifier):
    """Each photo passes through the networks once, and the head is then fitted to convergence.

    So `fit` ends within its first epoch. A subclass adds `head`, `encode`, `decide` and `learn`.
    """

    head: nn.Module

    def __init__(self, classes: Classes, image_size: int) -> None:
        super().__init__(classes, image_size)
        self.hparams.clear()
        self.hparams["classes"] = self.classes
        self._log_hyperparams = False  # members' descriptions list every photo that they saw
        self.automatic_optimization = False
        self.anchor = nn.Parameter(torch.zeros(0))  # DDP refuses a module with nothing to train

    def learn(self, training: Examples, validation: Examples | None) -> None:
        """Fit the head, which is on the CPU meanwhile."""
        raise NotImplementedError

    def head_rows(self, data: LeafDataModule) -> tuple[pd.DataFrame, pd.DataFrame]:
        """Return the photos for the head to learn from, and those to select it on."""
        return data.rows("train"), data.rows("val")[:0]

    def fit_head(self, data: LeafDataModule) -> None:
        """Do what `Trainer.fit` does, with no Trainer."""
        self.match_classes(data.classes)
        training, validation = self.head_rows(data)
        self._learn(
            encode_rows(self, data, training, rough=True),
            encode_rows(self, data, validation) if len(validation) else None,
        )
        self.provenance.record(training, trained=True)
        self.provenance.record(data.rows("val"), trained=False)

    def deliberate(self, images: Tensor) -> Verdict:
        return self.decide(*self.encode(images))

    def encoder_state(self) -> dict[str, Tensor]:
        state = super().encoder_state()
        return {name: state[name] for name in state if not name.startswith("head.")}

    def train(self, mode: bool = True) -> Self:
        super().train(False)
        self.training = mode
        return self

    def configure_optimizers(self) -> None:
        return None

    def setup(self, stage: str) -> None:
        super().setup(stage)
        if stage == "fit":
            self.trainer.num_sanity_val_steps = 0  # there is no head to check yet

    def on_train_start(self) -> None:
        trainer: Any = self.trainer
        if isinstance(trainer.datamodule, LeafDataModule):
            self.fit_head(trainer.datamodule)
        else:
            training, validation = trainer.train_dataloader, trainer.val_dataloaders
            self._study(next(iter(validation or training))[0], validation=True)
            self._learn(
                encode_loader(self, _whole(training)),
                encode_loader(self, _whole(validation)) if validation else None,
            )
        if trainer.world_size > 1:  # a loader's augmentation differs by rank
            state = {name: tensor.cpu() for name, tensor in self.head.state_dict().items()}
            self.head.load_state_dict(trainer.strategy.broadcast(state))
            self.head.to(self.device)

    def training_step(self, batch: Any, batch_idx: int) -> None:
        self.trainer.should_stop = True

    def _study(self, images: Tensor, validation: bool = False) -> None:
        self.checked(images)  # trained members keep the size that they know

    def _learn(self, training: Examples, validation: Examples | None) -> None:
        self.forget_calibration()
        self.head.cpu()
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(0)
            self.learn(training, validation)
        self.head.to(self.device).eval()


def _whole(loader: Any) -> Any:
    """Undo Lightning's sharding, because each rank fits the head on all of the photos."""
    if not isinstance(getattr(loader, "sampler", None), DistributedSampler):
        return loader
    return DataLoader(loader.dataset, loader.batch_size, collate_fn=loader.collate_fn)
