"""An epoch of the paper's model: plantfusion against a plain fp32 PyTorch loop.

    python examples/benchmarks/training_speed.py CLASS_FOLDERS [--steps 10] [--no-cuda-graphs]

Both sides read the same photos with the paper's augmentation, in batches of 16. Without --steps
each runs a whole epoch. Three warm-up steps are not timed, and the weights are random.
"""

import argparse
import time

import lightning as L
import timm
import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision import datasets, transforms

from plantfusion.callbacks import CudaGraphs
from plantfusion.data import LeafDataModule
from plantfusion.models import SoftMoE, fast_precision
from plantfusion.models.hardware import pick_accelerator
from plantfusion.models.soft_moe import PAPER_EXPERTS
from plantfusion.recipes import load_recipe
from plantfusion.runtime.allocator import keep_freed_memory

BATCH = 16
WARM_UP = 3
DEVICE = torch.device(pick_accelerator())


class PlainMoE(nn.Module):
    def __init__(self, classes):
        super().__init__()
        self.nets = nn.ModuleList(timm.create_model(name, num_classes=0) for name in PAPER_EXPERTS)
        self.convs = nn.ModuleList(nn.Conv2d(net.num_features, 512, 1) for net in self.nets)
        self.norms = nn.ModuleList(nn.LayerNorm(512) for _ in self.nets)
        self.router = nn.Sequential(
            nn.Linear(512, 256), nn.ReLU(), nn.Linear(256, 3), nn.Softmax(1)
        )
        self.head = nn.Sequential(nn.Dropout(0.3), nn.Linear(512, classes))

    def forward(self, images):
        maps = [net.forward_features(images) for net in self.nets]
        maps[2] = maps[2].permute(0, 3, 1, 2)
        parts = zip(maps, self.convs, self.norms, strict=True)
        aligned = torch.stack(
            [norm(conv(each).permute(0, 2, 3, 1)) for each, conv, norm in parts], 1
        )
        weights = self.router(aligned.mean((2, 3)).sum(1))
        return self.head((weights[:, :, None, None, None] * aligned).sum(1).mean((1, 2)))


class Clock(L.Callback):
    def __init__(self):
        self.times = []

    def on_train_batch_end(self, *_):
        if DEVICE.type != "cpu":
            torch.accelerator.synchronize()
        self.times.append(time.perf_counter())

    def photos_a_second(self):
        timed = self.times[WARM_UP - 1 :]
        return BATCH * (len(timed) - 1) / (timed[-1] - timed[0])


def plain(folder, steps):
    augment = [
        transforms.Resize((224, 224)),
        transforms.RandomHorizontalFlip(),
        transforms.RandomAffine(20, (0.2, 0.2)),
        transforms.ColorJitter(0.15),
        transforms.ToTensor(),
        transforms.Normalize(timm.data.IMAGENET_DEFAULT_MEAN, timm.data.IMAGENET_DEFAULT_STD),
    ]
    photos = datasets.ImageFolder(folder, transforms.Compose(augment))
    model, clock = PlainMoE(len(photos.classes)).to(DEVICE), Clock()
    optimizer = torch.optim.Adam(model.parameters(), 1e-4)
    for _, (images, labels) in zip(
        range(steps), DataLoader(photos, BATCH, shuffle=True), strict=False
    ):
        optimizer.zero_grad()
        nn.functional.cross_entropy(model(images.to(DEVICE)), labels.to(DEVICE)).backward()
        optimizer.step()
        clock.on_train_batch_end()
    return clock.photos_a_second()


def ours(data, steps, graphs):
    keep_freed_memory()  # as the `train` command does
    clock = Clock()
    L.Trainer(
        max_steps=steps,
        devices=1,
        precision=fast_precision(),
        limit_val_batches=0,
        callbacks=[CudaGraphs(), clock] if graphs else [clock],
        logger=False,
        enable_checkpointing=False,
    ).fit(SoftMoE(data.classes, pretrained=False), data)
    return clock.photos_a_second()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--steps", type=int)
    parser.add_argument("--no-cuda-graphs", dest="graphs", action="store_false")
    options = parser.parse_args()
    augment = load_recipe("softmoe-potato").augment
    data = LeafDataModule(options.folder, augment=augment, find_duplicates=False)
    steps = WARM_UP + (options.steps or len(data.train_dataloader()))
    slow, fast = plain(options.folder, steps), ours(data, steps, options.graphs)
    print(f"Plain fp32 loop on {DEVICE}: {slow:.2f} photos a second")
    print(f"plantfusion, {fast_precision()}: {fast:.2f} photos a second, {fast / slow:.2f}×")


if __name__ == "__main__":
    main()
