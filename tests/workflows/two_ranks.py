"""What the distributed tests run under torchrun, on two CPU processes."""

import json
import os
import sys
from pathlib import Path

import lightning as L
import pytest
import torch

import plantfusion
from plantfusion.callbacks import DDPSync, RefinementRestart, RoutingMonitor
from plantfusion.callbacks.progress import EpochProgress
from plantfusion.models import SoftMoE, StackedEnsemble
from plantfusion.models.trunk_store import Trunks
from plantfusion.training import ranks
from tests.helpers import ENSEMBLE, TINY, TUNED, MapExpert, colour_loader, trainer

RANK = int(os.environ["RANK"])


class Drift(L.Callback):
    def on_train_batch_end(self, trainer, model, *_):
        model.head.router[0].bias.data += RANK * 1e-6


def two_nodes(**options):
    return trainer(strategy="ddp", devices=1, num_nodes=2, **options)


def plain_trainers():
    torch.manual_seed(RANK)
    model = SoftMoE(3, [MapExpert(), MapExpert(4)], image_size=16, lr=1e-4)
    stages = RefinementRestart(epochs=1, refine_epochs=1)
    fitter = two_nodes(max_epochs=2, callbacks=[stages, DDPSync(), RoutingMonitor()])
    fitter.fit(model, colour_loader(), colour_loader(17, seed=1))
    assert stages.state.stage == 2
    [scores] = fitter.validate(model, colour_loader(17, seed=1), verbose=False)
    Path(f"scores-{RANK}.json").write_text(json.dumps(scores))
    model.save(f"rank-{RANK}")
    stacked = StackedEnsemble([model, model])
    two_nodes().fit(stacked, colour_loader(seed=2))
    stacked.save(f"stacked-{RANK}")
    with pytest.raises(plantfusion.PlantFusionError, match=r"drifted apart: head\.router\.0\.bias"):
        two_nodes(max_epochs=1, callbacks=[Drift(), DDPSync()]).fit(model, colour_loader())


def workflows(leaves):
    def stop(self, trainer, *_):
        if trainer.current_epoch == 3:
            raise RuntimeError("power cut")

    settings = TINY | {"refine_epochs": 2, "epochs": 2, "find_duplicates": False}
    plantfusion.train(leaves, "calm", **settings)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(EpochProgress, "on_train_batch_end", stop)
        with pytest.raises(RuntimeError, match="power cut"):
            plantfusion.train(leaves, "resumed", **settings)
    plantfusion.train(leaves, "resumed", **settings)
    plantfusion.train(leaves, "afs", **ENSEMBLE, model="afs", member_folds=2)
    shared_features(leaves)


def shared_features(leaves):
    shares, fill = [], Trunks.fill
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Trunks, "fill", lambda own, views: shares.append(views) or fill(own, views))
        plantfusion.train(leaves, "tuned", **TUNED | {"epochs": 1})
    Path(f"share-{RANK}.json").write_text(json.dumps(shares[0]))


if __name__ == "__main__":
    with ranks.joined("cpu"):
        plain_trainers()
        workflows(sys.argv[1])
