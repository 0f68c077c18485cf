import io
import json
import os
import shutil
import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pandas as pd
import pytest
import yaml
from packaging.requirements import Requirement

from plantfusion.cli import main
from plantfusion.cli.commands import COMMANDS
from plantfusion.cli.parser import build_parser
from tests.helpers import ROOT, command, put_photos


def test_help_needs_no_torch():
    script = (
        "import sys; from plantfusion.cli import build_parser; build_parser().format_help();"
        "print({'torch', 'pandas', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_a_command_still_collects_its_own_garbage():
    script = "import gc; from plantfusion.cli import main; print(main(), gc.isenabled())"
    line = [sys.executable, "-c", script, "predict", "no-run", "no-leaf.jpg"]
    assert subprocess.check_output(line, text=True) == "1 True\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    assert f"usage: plantfusion {name}" in capsys.readouterr().out


def test_a_moved_run_predicts_its_reported_accuracy_in_a_new_process(run, tmp_path):
    moved = shutil.copytree(run, tmp_path / "moved é")
    test = pd.read_csv(moved / "split.csv").query("split == 'test'")
    output = command("predict", moved, *test.path, env=os.environ | {"HF_HUB_OFFLINE": "1"})
    answers = pd.read_csv(io.StringIO(output.stdout))
    assert list(answers)[:4] == ["path", "label", "confidence", "status"]
    assert list(answers.path) == list(test.path)
    assert (answers.label.values == test.label.values).mean() == run.metrics["test"]["accuracy"]


def test_overrides_and_an_imported_expert(leaves, capsys):
    Path("mine.py").write_text(
        "from torch import nn\nfrom plantfusion.experts import register_expert\n"
        "register_expert('from_file')(lambda: nn.Conv2d(3, 4, 3))\n"
    )
    options = (
        "--recipe demo --import mine.py --experts from_file,small_cnn --image_size 16 --epochs 1 "
        "--lr 3e-4 --augment.rotation 5 --balanced-sampling --class-weights --min-epoch-photos 0"
    )
    assert main(["train", str(leaves), "--out", "run", *options.split()]) == 0
    printed = capsys.readouterr()
    assert "Accuracy" in printed.out
    assert "Epoch 1/3" in printed.err
    config = yaml.safe_load(Path("run/config.yaml").read_text())
    assert (config["lr"], config["balanced_sampling"], config["class_weights"]) == (
        3e-4,
        True,
        True,
    )
    assert (config["augment"]["rotation"], config["augment"]["quarter_turns"]) == (5, True)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("train nowhere --out run", "nowhere does not exist"),
        ("train empty --out run", "no photos in"),
        ("train one --out run", "only one: rust"),
        ("train two --out run --experts resnet81", "Unknown expert 'resnet81'"),
        ("train two --out run --recipe typo.yaml", "Did you mean 'epochs'"),
        ("train two --out run --recipe defualt", "Did you mean 'default'"),
        ("train two --out run --import nothing_here", "Could not import"),
        ("train two --out one", "already holds other work"),
        ("train two --out typo.yaml", "already holds other work"),
        ("train two --out run --recipe demo --members one,two", "need an ensemble"),
        ("train two --out run --recipe stacking --members one,two", "not a finished run"),
        ("train two --out run --advice typo.yaml", "is not advice"),
        ("compare one two", "not a finished run"),
        ("export two --out model.txt", "must end in .onnx"),
        ("predict gone.onnx one", "does not exist"),
        ("adapt two one --out run --map rust", "NEW_NAME=MODEL_NAME"),
        ("predict two one", "not a finished run"),
        ("predict two gone.jpg", "No such photo"),
        ("audit typo.yaml", "not a folder, a zip or tar archive"),
    ],
)
def test_faults_give_one_line_and_leave_nothing(line, message, capsys):
    put_photos(".", "one/rust/1.jpg", "two/rust/1.jpg", "two/scab/1.jpg")
    Path("empty").mkdir()
    Path("typo.yaml").write_text("epochz: 1")
    before = sorted(Path().rglob("*"))
    assert main(line.split()) == 1
    [error] = capsys.readouterr().err.splitlines()
    assert message in error
    assert sorted(Path().rglob("*")) == before


def test_a_misspelt_option(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["train", "x", "--out", "run", "--epocs", "3"])
    assert "Did you mean '--epochs'?" in capsys.readouterr().err


def test_unreachable_weights_are_never_replaced_by_random_ones(leaves, tmp_path):
    no_weights = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    output = command("train", leaves, "--out", "run", env=os.environ | no_weights)
    *_, error = output.stderr.splitlines()
    assert "Traceback" not in output.stderr
    assert "Could not get the pretrained weights of 'convnext_tiny.fb_in22k'" in error
    assert output.returncode == 1
    assert not Path("run").exists()


def test_audit_prints_json_or_a_summary(leaves, capsys):
    assert main(["audit", str(leaves), "--json", "--expert", "none"]) == 0
    assert json.loads(capsys.readouterr().out)["classes"] == {
        "blight": 20,
        "healthy": 20,
        "rust": 20,
    }
    assert main(["audit", str(leaves), "--expert", "none"]) == 0
    assert "60 readable photos in 3 classes" in capsys.readouterr().out


def test_the_demo_works_offline_and_twice(capsys, offline):
    for _ in range(2):
        assert main(["demo"]) == 0
        assert "proves nothing" in capsys.readouterr().out
    scores = json.loads(Path("plantfusion-demo/evaluation/metrics.json").read_text())
    assert scores["test"]["accuracy"] > 0.8


def test_wildcards_are_expanded_where_the_shell_does_not(run, capsys):
    put_photos("field [1]", "b.jpg", "a.jpg", "c.png")
    assert main(["predict", str(run.folder), "field [1]/*.jpg"]) == 0
    rows = capsys.readouterr().out.splitlines()[1:]
    assert [Path(row.partition(",")[0]).name for row in rows] == ["a.jpg", "b.jpg"]


def test_audit_takes_an_accelerator():
    line = ["audit", "data", "--accelerator", "cpu"]
    assert build_parser().parse_args(line).accelerator == "cpu"


def test_offline_tests_may_use_local_sockets(offline):
    with socket.socket(socket.AF_UNIX) as client, pytest.raises(FileNotFoundError):
        client.connect("absent")


def test_the_openvino_extra_admits_no_telemetry_that_ignores_the_opt_out():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    admitted = {each.name: each.specifier for each in map(Requirement, extras["openvino"])}
    assert "2025.2.0" not in admitted["openvino-telemetry"]
