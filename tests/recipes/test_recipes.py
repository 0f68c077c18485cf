import pytest

from plantfusion import PlantFusionError
from plantfusion.recipes import Augmentation, load_recipe

GENTLE = Augmentation(brightness=0.15, contrast=0.05, horizontal_flip=True, rotation=15, blur=True)
POTATO = Augmentation(brightness=0.15, horizontal_flip=True, rotation=20, translation=0.2)


@pytest.mark.parametrize(
    ("crop", "shares", "batch", "dropout", "rate", "augment"),
    [
        ("potato", (81, 9, 10), 16, 0.3, 5e-6, POTATO),
        ("durian", (64, 16, 20), 32, 0.1, 3e-7, GENTLE),
        ("sesame", (64, 16, 20), 32, 0.5, 7e-7, GENTLE),
    ],
)
def test_the_papers_settings(crop, shares, batch, dropout, rate, augment):
    recipe = load_recipe(f"softmoe-{crop}")
    test, val = recipe.test_fraction, recipe.val_fraction * (1 - recipe.test_fraction)
    assert (100 * (1 - val - test), 100 * val, 100 * test) == pytest.approx(shares)
    assert (recipe.batch_size, recipe.dropout, recipe.refine_lr) == (batch, dropout, rate)
    assert recipe.augment == augment.model_copy(update={"interpolation": "nearest"})
    assert (recipe.lr, recipe.epochs, recipe.patience) == (1e-4, 100, 20)
    assert (recipe.refine_epochs, recipe.refine_patience) == (20, 5)
    assert recipe.weight_decay == recipe.label_smoothing == recipe.expert_loss == 0
    assert [expert.frozen for expert in recipe.experts] == [0, 0, 0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_changes_only_what_it_names(tmp_path, encoding):
    path = tmp_path / "mine.yaml"
    path.write_text("base: softmoe-potato\r\nlr: 3e-4\r\naugment: {rotation: 5}\r\n", encoding)
    recipe = load_recipe(path, epochs=2)
    assert (recipe.lr, recipe.epochs, recipe.patience) == (3e-4, 2, 20)
    assert (recipe.augment.rotation, recipe.augment.translation) == (5, 0.2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("epoch: 3", "'epoch'. Did you mean 'epochs'"),
        ("augment: {rotaton: 3}", "Did you mean 'rotation'"),
        ("experts: [{name: resnet18, frozn: 1}]", "Did you mean 'frozen'"),
        ("epochs: 3\nepochs: 4", "line 2: 'epochs' is set twice"),
        ("epochs: 0", "'epochs' is 0"),
        ("lr: 0,001", "'lr' is '0,001'"),
        ("model: single", "takes one expert"),
        ("base: potato", "no recipe 'potato'"),
        ("- a", "not a recipe"),
        ("a: !!python/object/apply:os.getcwd []", "line 1"),
    ],
)
def test_faults_are_named(tmp_path, text, message):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(PlantFusionError, match=message):
        load_recipe(tmp_path / "bad.yaml")
