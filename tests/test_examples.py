from pathlib import Path

from plantfusion.data.generated import draw_leaves
from tests.helpers import run_example


def test_the_papers_model_with_a_plain_trainer(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("timm.models._builder.load_pretrained", lambda *args, **kwargs: None)
    draw_leaves(tmp_path / "few", per_class=3, seed=0)
    run_example("train_with_lightning.py", tmp_path / "few", "model", 2)
    assert capsys.readouterr().out.count("status='uncalibrated'") == 3


def test_the_ensemble_adaptation_and_selection_examples(run, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("timm.models._builder.load_pretrained", lambda *args, **kwargs: None)
    draw_leaves(Path("few"), per_class=4, seed=8)
    Path("afs.yaml").write_text(
        "{base: demo, model: afs, epochs: 1, refine_epochs: 0, image_size: 16}"
    )
    run_example("afs_fusion.py", "few", "afs", "afs.yaml")
    run_example("stacked_ensemble.py", "few", "stacked", 1)
    run_example("adapt_to_new_farm.py", run.folder, "few", "adapted", "rust=rust")
    run_example("select_experts.py", "few", "team", 5000, "test_resnet", "test_vit")
    printed = capsys.readouterr().out
    for text in ("AFS: Accuracy", "StackedEnsemble: ", "The old photos", "recipe.yaml --out"):
        assert text in printed


def test_the_custom_expert(capsys, offline):
    run_example("custom_expert.py")
    assert "Logits: (2, 7) Gate weights: (2, 3)" in capsys.readouterr().out
