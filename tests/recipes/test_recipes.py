import pytest
import yaml

from plantfusion import PlantFusionError
from plantfusion.cli.parser import build_parser
from plantfusion.recipes import Augmentation, load_recipe, recipe_names
from plantfusion.training.run_folder import config_text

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


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("lr: 0.1\ncrop: 2024-13-45", "line 2: '2024-13-45' is not a valid date"),
        ("epochs: !!int many", "not a valid int"),
        ("pretrained: !!bool perhaps", "not a valid bool"),
        ("crop: " + "[" * 3000 + "]" * 3000, "nested too deeply"),
        ("experts: &loop [{name: a, arguments: {x: *loop}}]", "nested too deeply"),
        (LAUGHS, "too many values"),
    ],
    ids=["date", "int", "bool", "brackets", "loop", "aliases"],
)
def test_yaml_that_cannot_be_built_is_named(tmp_path, text, message):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(PlantFusionError, match=message):
        load_recipe(tmp_path / "bad.yaml")


@pytest.mark.parametrize("value", ["2024-13-45", "[" * 3000], ids=["date", "brackets"])
def test_an_option_that_cannot_be_built_is_named(value, capsys):
    with pytest.raises(SystemExit):
        build_parser().parse_args(["train", "data", "--out", "run", "--epochs", value])
    assert "--epochs: invalid value" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("recipe", "settings", "named"),
    [
        ("quick", {"model": "probe", "class_weights": True, "epochs": 2}, "'class_weights', 'ep"),
        ("quick", {"model": "probe", "augment": {"rotation": 5}}, "'augment'"),
        ("quick", {"resolutions": [0.5]}, "'resolutions'"),
        ("quick", {"lr": 0.1}, "'lr'"),
        ("finetune", {"views": 2}, "'views'"),
        ("quick", {"experts": [{"name": "resnet18", "frozen": 0.5}]}, "`frozen`"),
        ("quick", {"model": "probe", "precision": "fp16"}, "only for training"),
        ("student", {"hidden": 128}, "'hidden'"),
        ("default", {"head_epochs": 2}, "'head_epochs'"),
        ("default", {"refine_lr": 1e-5}, "'refine_lr' without `refine_epochs`"),
        ("default", {"member_folds": 3}, "'member_folds'"),
        ("stacking", {"vote": "hard"}, "'vote'"),
        ("stacking", {"members": ["a", "b"], "lr": 0.1}, "trained members does not use 'lr'"),
        ("stacking", {"experts": ["a", {"name": "b", "settings": {"crop": "x"}}]}, "'crop'"),
    ],
)
def test_a_setting_that_the_model_would_ignore_is_refused(tmp_path, recipe, settings, named):
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump({"base": recipe} | settings))
    with pytest.raises(PlantFusionError, match=named):
        load_recipe(recipe, **settings)
    with pytest.raises(PlantFusionError, match=named):
        load_recipe(tmp_path / "mine.yaml")


def test_a_config_of_format_1_is_still_a_recipe(tmp_path):
    everything = load_recipe("quick", model="probe").model_dump(mode="json") | {
        "epochs": 20,
        "class_weights": True,
    }
    (tmp_path / "config.yaml").write_text(yaml.safe_dump(everything))
    assert load_recipe(tmp_path / "config.yaml").model == "probe"


@pytest.mark.parametrize("name", recipe_names())
def test_a_config_holds_only_what_was_used_and_reads_back(tmp_path, name):
    (tmp_path / "config.yaml").write_text(config_text(load_recipe(name)))
    assert config_text(load_recipe(tmp_path / "config.yaml")) == config_text(load_recipe(name))
    written = yaml.safe_load((tmp_path / "config.yaml").read_text())
    assert ("epochs" in written, "vote" in written) == (True, False)
