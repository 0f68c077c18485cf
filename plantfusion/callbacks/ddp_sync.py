"""Keeping the ranks of a distributed run as one model."""

import lightning as L
import torch
from timm.layers import convert_sync_batchnorm

from plantfusion.runtime.errors import PlantFusionError, listed


class DDPSync(L.Callback):
    """Share BatchNorm statistics across GPUs, and stop if the ranks' weights drift apart.

    Use it in place of `Trainer(sync_batchnorm=True)`, which drops the activations that timm fuses
    into its BatchNorm layers. PyTorch cannot share the statistics on a CPU.
    """

    def setup(self, trainer: L.Trainer, pl_module: L.LightningModule, stage: str) -> None:
        if getattr(trainer.strategy, "_layer_sync", None):
            raise PlantFusionError("Remove sync_batchnorm=True. DDPSync does that safely.")
        shared = trainer.world_size > 1 and trainer.strategy.root_device.type == "cuda"
        if stage == "fit" and shared:
            self.convert(pl_module)

    @staticmethod
    def convert(model: torch.nn.Module) -> None:
        modes = {name: module.training for name, module in model.named_modules()}
        convert_sync_batchnorm(model)
        for name, module in model.named_modules():
            module.training = modes.get(name, module.training)

    def on_train_epoch_end(self, trainer: L.Trainer, pl_module: L.LightningModule) -> None:
        if trainer.world_size == 1:
            return
        named = dict(pl_module.named_parameters())
        # Whole numbers add up to the same in any order, so equal weights give equal sums.
        sums = [each.detach().flatten().view(torch.int16).sum() for each in named.values()]
        ranks = trainer.strategy.all_gather(torch.stack(sums))
        differs = (ranks != ranks[0]).any(0).tolist()
        if drifted := [name for name, flag in zip(named, differs, strict=True) if flag]:
            raise PlantFusionError(
                f"The ranks' weights have drifted apart: {listed(drifted, 3)}. "
                "The usual cause is unfreezing parameters during a fit."
            )
