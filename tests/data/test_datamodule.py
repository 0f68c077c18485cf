import pickle

import numpy as np
import pytest
import torch

from plantfusion.data import LeafDataModule
from plantfusion.data.augmentation import build_augmentation
from plantfusion.data.dataset import EpochSampler
from plantfusion.recipes import Augmentation, load_recipe


def epoch(loader):
    return torch.cat([images for images, _ in loader])


def test_batches_are_unit_range_rgb(leaves):
    data = LeafDataModule(leaves, image_size=48, batch_size=5)
    assert data.classes == ["blight", "healthy", "rust"]
    images, labels = next(iter(data.train_dataloader()))
    assert (images.shape, images.dtype, labels.dtype) == (
        (5, 3, 48, 48),
        torch.float32,
        torch.int64,
    )
    assert 0 <= images.min() < 0.5 < images.max() <= 1
    assert torch.equal(epoch(data.val_dataloader()), epoch(data.val_dataloader()))


def test_augmentation_never_repeats_and_does_not_depend_on_the_workers(leaves):
    def two_epochs(workers):
        data = LeafDataModule(leaves, image_size=32, workers=workers, min_epoch_photos=128)
        loader = data.train_dataloader()
        return torch.cat([epoch(loader), epoch(loader)])

    alone = two_epochs(0)
    assert len(alone.flatten(1).unique(dim=0)) == 256
    assert torch.equal(two_epochs(2), alone)


def test_a_dataset_survives_pickling_for_spawned_workers(leaves):
    dataset = LeafDataModule(leaves, image_size=32).train_dataloader().dataset
    assert torch.equal(pickle.loads(pickle.dumps(dataset))[3, 7][0], dataset[3, 7][0])


def test_ranks_share_an_epoch_out(leaves):
    dataset = LeafDataModule(leaves, image_size=32).train_dataloader().dataset
    draws = [list(EpochSampler(dataset.labels, seed=0, rank=rank, ranks=2)) for rank in range(2)]
    assert len(draws[0]) == len(draws[1])
    assert {index for each in draws for index, _ in each} == set(range(len(dataset)))
    assert not {seed for _, seed in draws[0]} & {seed for _, seed in draws[1]}


def test_balanced_sampling(own_leaves):
    for path in sorted(own_leaves.glob("rust/*"))[4:]:
        path.unlink()
    data = LeafDataModule(own_leaves, balanced_sampling=True, min_epoch_photos=3000)
    loader = data.train_dataloader()
    drawn = np.bincount([loader.dataset.labels[index] for index, _ in loader.sampler])
    assert data.class_counts[2] == 2
    assert drawn.tolist() == pytest.approx([1000] * 3, rel=0.1)


@pytest.mark.parametrize(
    "name", sorted(set(Augmentation.model_fields) - {"interpolation", "warp_share"})
)
def test_each_augmentation_does_something(name):
    value = {"rotation": 20, "shear": 20}.get(name, 0.3)
    value = True if Augmentation.model_fields[name].annotation is bool else value
    photo = np.random.default_rng(0).integers(0, 255, (32, 32, 3), np.uint8)
    for settings, changes in ((Augmentation(), False), (Augmentation(**{name: value}), True)):
        augment = build_augmentation(settings, (32, 32))
        augment.set_random_seed(0)
        assert any((augment(image=photo)["image"] != photo).any() for _ in range(9)) == changes


@pytest.mark.parametrize("recipe", ["default", "softmoe-potato", "afs-paper", "student"])
def test_warps_keep_more_detail_than_linear_ones(recipe):
    photo = np.random.default_rng(0).integers(0, 255, (64, 64, 3), np.uint8)

    def detail(**changes):
        plain = dict.fromkeys(["brightness", "contrast", "saturation", "colour_cast"], 0)
        augment = build_augmentation(load_recipe(recipe, augment=plain | changes).augment, (64, 64))
        augment.set_random_seed(0)
        return np.mean([augment(image=photo)["image"].std() for _ in range(20)]) / photo.std()

    assert detail() > 1.2 * detail(interpolation="linear", warp_share=1)
