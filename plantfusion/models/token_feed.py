"""A `CachedMoE`'s training photos, as the tokens that its head reads."""

from typing import Any

import pandas as pd
import torch

from plantfusion.data import LeafDataModule
from plantfusion.experts.modes import inferring
from plantfusion.heads.token_gate import TokenGate, Tokens
from plantfusion.models.feature_store import View, batched, views_of
from plantfusion.models.head_training import Reader, Stage, train_head
from plantfusion.models.trunk_store import Trunks
from plantfusion.runtime.console import console, track

WARM_UP_LR, WARM_UP_BATCH = 2e-3, 32
WARM_UP_PHOTOS = 3000  # under a top, their tokens are held in memory
MEMORY = 600 * 10**6
_SCALE_PHOTOS = 128


class TokenFeed:
    """`rows` are the photos to learn from: by default, all of the training ones."""

    def __init__(self, model: Any, data: LeafDataModule, rows: pd.DataFrame | None = None) -> None:
        self.model, self.loading = model, data.serving(model.request("fit"))
        self.rows = data.rows("train") if rows is None else rows
        self.trunks = Trunks(model, data.cache, self.loading.augment)
        for store in self.trunks.stores if model.cross_fits else []:
            store.hold(MEMORY // len(self.trunks.stores))  # a head is quicker than the disk
        self.photos, self.validation = views_of(self.rows), views_of(data.rows("val"))
        self.labels = torch.from_numpy(model.targets.encode_rows(self.rows))
        self.views = model.view_count(self.loading, (data.split.rows.split != "test").sum())

    @property
    def all_views(self) -> list[View]:
        return self.validation + views_of(self.rows, self.views)

    def fill(self, rank: int = 0, ranks: int = 1) -> None:
        if not self.trunks.fill(self.all_views[rank::ranks]) and not rank:
            console.print(
                "The cache has no room for all of the features, so training will be slower. "
                "Free some disk space, or raise PLANTFUSION_CACHE_GB."
            )

    def release(self) -> None:
        """Free the memory now, and not whenever garbage is next collected."""
        for store in self.trunks.stores:
            store.hold(0)

    def read(self, places: list[int], seeds: list[int]) -> Tokens:
        draws = zip(places, seeds, strict=True)
        views = [self.photos[at]._replace(number=seed % self.views) for at, seed in draws]
        return self.trunks.tokens(views)

    def validation_tokens(self, places: list[int]) -> Tokens:
        return self.trunks.tokens([self.validation[at] for at in places])

    def warm_up(self, head: TokenGate) -> None:
        """Train a new head alone, so that its first guesses do not wreck the layers below."""
        order = torch.randperm(len(self.photos), generator=torch.Generator().manual_seed(0))
        if not head.scaled:
            head.fit_scale(self._gathered(order[:_SCALE_PHOTOS].tolist()))
        stage = Stage(self.model.cached.warm_up_epochs, WARM_UP_LR, WARM_UP_BATCH)
        if stage.epochs and self.model.cross_fits:
            train_head(self.model, head, self.read, self.labels, stage, self.loading)
        elif stage.epochs:
            chosen = order[:WARM_UP_PHOTOS]
            read = self._remembered(chosen.tolist())
            train_head(self.model, head, read, self.labels[chosen], stage, self.loading)

    def train(self, head: TokenGate, epochs: int, lr: float) -> None:
        """Do as a Trainer does for a model whose experts are frozen."""
        own = self.model.settings
        stage = Stage(epochs, lr, self.loading.batch_size, own.optimiser, own.schedule)
        train_head(self.model, head, self.read, self.labels, stage, self.loading)

    def _remembered(self, places: list[int]) -> Reader:
        """Run the tops once, and not in every epoch."""
        tokens, device = self._gathered(places), self.model.device
        return lambda at, _: [[layer[at].to(device) for layer in own] for own in tokens]

    def _gathered(self, places: list[int]) -> Tokens:
        gathered: Tokens = []
        done, device = 0, self.model.device.type
        for views in track(batched([self.photos[at] for at in places]), "Starting the head"):
            with (
                inferring(self.model),
                torch.autocast(device, torch.bfloat16, self.model.uses_bf16),
            ):
                tokens = self.trunks.tokens(views)
            gathered = gathered or [
                [torch.empty(len(places), *each.shape[1:], dtype=torch.bfloat16) for each in own]
                for own in tokens
            ]
            for kept, own in zip(gathered, tokens, strict=True):
                for whole, layer in zip(kept, own, strict=True):
                    whole[done : done + len(views)] = layer
            done += len(views)
        return gathered
