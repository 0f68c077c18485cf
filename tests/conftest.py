import os
import shutil
import socket
from pathlib import Path

import pytest

import plantfusion
from plantfusion.data.generated import draw_leaves
from tests.helpers import TINY


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PLANTFUSION_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path_factory.mktemp("cwd"))


@pytest.fixture(scope="session")
def leaves(tmp_path_factory):
    """Three class folders of 20 drawn leaves. Tests must not change them."""
    folder = tmp_path_factory.mktemp("drawn") / "leaves"
    draw_leaves(folder, per_class=20, seed=0)
    return folder


@pytest.fixture
def own_leaves(leaves, tmp_path):
    return Path(shutil.copytree(leaves, tmp_path / "leaves"))


@pytest.fixture(scope="session")
def run(leaves, tmp_path_factory):
    return plantfusion.train(leaves, tmp_path_factory.mktemp("runs") / "run", **TINY)


@pytest.fixture(scope="session")
def real():
    if not os.environ.get("PLANTFUSION_DATA"):
        pytest.skip("set PLANTFUSION_DATA to the folder of real photos")
    return Path(_STARTED_IN, os.environ["PLANTFUSION_DATA"]).resolve()


@pytest.fixture
def offline(monkeypatch):
    """Fail on any connection, and on any request for weights, even cached ones."""

    def refuse(*args, **kwargs):
        pytest.fail("the network was needed")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr("timm.models._builder.load_pretrained", refuse)


_STARTED_IN = Path.cwd()
