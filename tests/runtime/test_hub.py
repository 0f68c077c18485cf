"""Sharing a run: its model card, and loading it from a stand-in for the Hub."""

import hashlib
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import ModelCard

import plantfusion
from plantfusion import PlantFusionError
from tests.helpers import command


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        name = self.path.rpartition("/")[2]
        self.server.asked.add(name)
        if not self.path.startswith("/grower/leaves/resolve/"):
            return self.send_error(404)
        body = (self.server.folder / name).read_bytes()
        self.send_response(200)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD() or b"")

    def log_message(self, *args):
        pass


def test_a_run_loads_from_the_hub_and_then_without_it(run, leaves, tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.folder, server.asked = run.folder, set()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    local = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "NO_PROXY": "127.0.0.1"}
    env = os.environ | local | {"HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    photos = leaves / "rust"
    try:
        online = command("predict", "hf://grower/leaves", photos, env=env)
        absent = command("predict", "hf://grower/other", photos, env=env)
    finally:
        server.shutdown()
        server.server_close()
    labels = [row.split(",")[1] for row in online.stdout.splitlines()[1:]]
    assert labels == [each.label for each in plantfusion.predict(run, photos)], online.stderr
    assert server.asked == {"model.json", "model.safetensors"}
    assert "Could not get model.json" in absent.stderr
    offline = command("predict", "hf://grower/leaves", photos, env=env | {"HF_HUB_OFFLINE": "1"})
    assert offline.stdout == online.stdout


def test_a_wrong_address():
    with pytest.raises(PlantFusionError, match="is not hf://USER/MODEL"):
        plantfusion.load("hf://leaves")


def test_the_model_card(calibrated, many_leaves):
    card = ModelCard.load(calibrated.folder / "README.md")
    assert card.data.pipeline_tag == "image-classification"
    counts = calibrated.metrics["data"]["classes"]["Early_blight"]
    assert "| Early\\_blight | {train} | {val} | {test} |".format(**counts) in card.text
    assert calibrated.verdict in card.text
    assert "were not searched for" in card.text
    assert str(many_leaves.parent) not in card.text
