import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from gradio_client import Client, handle_file
from lightning.fabric.plugins.environments.lightning import find_free_network_port

import plantfusion


@pytest.fixture
def server(calibrated, tmp_path):
    port = find_free_network_port()
    line = [sys.executable, "-m", "plantfusion", "serve", calibrated, "--port", str(port)]
    env = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True, env=env) as process:
        try:
            assert any(f"Open http://127.0.0.1:{port}" in said for said in process.stderr)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def test_clients_get_their_own_answers_and_nothing_is_kept(server, calibrated, leaves, tmp_path):
    def ask(path):
        client = Client(server, verbose=False, analytics_enabled=False)
        return client.predict(handle_file(str(path)), api_name="/diagnose")[0]

    photos = sorted(leaves.glob("*/*"))[::8]
    Path("notes.txt").write_text("<script>")
    with ThreadPoolExecutor(12) as pool:
        *cards, refusal = pool.map(ask, [*photos, *photos[:3], "notes.txt"])
    for card, answer in zip(
        cards, plantfusion.predict(calibrated, photos + photos[:3]), strict=True
    ):
        assert f"<b>{answer.status}</b>. Likeliest: {answer.label}, {answer.confidence:.1%}" in card
        assert "Where the model looked" in card
    assert "Not a photo" in refusal
    [uploads] = tmp_path.glob("plantfusion-uploads-*")
    assert [path for path in uploads.rglob("*") if path.is_file()] == []
