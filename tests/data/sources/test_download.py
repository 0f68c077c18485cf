import hashlib
import json
import shutil
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from plantfusion import PlantFusionError
from plantfusion.cli import main
from plantfusion.data import (
    AppleDataModule,
    PlantVillageDataModule,
    PotatoDataModule,
    SesameDataModule,
)
from plantfusion.data.sources import download
from tests.helpers import touch

KINDS = [PotatoDataModule, SesameDataModule, AppleDataModule, PlantVillageDataModule]


CUT = 2**16 + 500


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.asked.append(self.path)
        body = next((body for end, body in server.pages.items() if self.path.endswith(end)), None)
        if body is None:
            return self.send_error(404)
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        fault = server.faults.pop(0) if server.faults and body.startswith(b"PK") else None
        if fault == "forbidden":
            return self.send_error(403)
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        start *= self.headers.get("If-Range", server.tag) == server.tag
        server.starts.append(start)
        body = body[start:]
        self.send_response(206 if start else 200)
        self.send_header("ETag", server.tag)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(
            {"cut": body[:CUT], "wrong": body[:10] + b"??" + body[12:]}.get(fault, body)
        )

    def log_message(self, *args):
        pass


@pytest.fixture
def site(leaves, tmp_path, monkeypatch):
    """A loopback stand-in for all three hosts."""
    archive = Path(shutil.make_archive(tmp_path / "served", "zip", leaves)).read_bytes()
    digest = hashlib.sha256(archive).hexdigest()
    server = ThreadingHTTPServer(("127.0.0.1", 0), Site)
    address = f"http://127.0.0.1:{server.server_port}"

    def entry(name):
        details = {"download_url": f"{address}/{name}", "sha256_hash": digest}
        return {"filename": name, "content_details": details}

    server.asked, server.faults, server.starts, server.tag = [], [], [], '"one"'
    server.pages = {
        "/folders/1": [{"id": "f1", "name": "Leaves"}],
        "c64jt5gkzm/files?folder_id=f1&version=1": [
            entry("Augmentation.zip"),
            entry("processed.zip"),
        ],
        "&version=1": [],
        "recursive=true": [{"path": "data.zip", "lfs": {"oid": digest}}],
        "leaf-map.json": {},
        ".zip": archive,
        "/download/1": archive,
    }
    for kind in KINDS:
        monkeypatch.setattr(kind, "host", replace(kind.host, site=address))
    monkeypatch.setattr(download, "RETRY_PAUSES", (0, 0))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize("kind", KINDS)
def test_prepare_data_downloads_once(site, tmp_path, kind):
    data = kind(tmp_path / "photos", find_duplicates=False)
    assert not site.asked
    data.prepare_data()
    assert len(data.split.rows) == 60
    assert not any("Augmentation" in path for path in site.asked)
    site.asked.clear()
    kind(tmp_path / "photos", find_duplicates=False).prepare_data()
    assert not site.asked


@pytest.mark.parametrize("kind", [SesameDataModule, PlantVillageDataModule])
@pytest.mark.parametrize("fault", ["cut", "wrong"])
def test_a_bad_download_is_retried_and_never_kept(site, tmp_path, kind, fault):
    site.faults = [fault] * 5
    data = kind(tmp_path / "photos")
    with pytest.raises(PlantFusionError) as failure:
        data.download()
    assert f"from {kind.host.page}. Put it in {data.source}" in str(failure.value)
    assert not data.source.exists()
    data.download()
    assert not site.faults
    assert len(data.manifest.rows) == 60


@pytest.mark.parametrize("changed", [False, True])
def test_a_download_goes_on_where_it_stopped_unless_the_file_has_changed(site, tmp_path, changed):
    site.faults = ["cut"] * 3
    with pytest.raises(PlantFusionError):
        AppleDataModule(tmp_path / "photos").download()
    site.tag = '"two"' if changed else site.tag
    data = AppleDataModule(tmp_path / "photos")
    data.download()
    assert site.starts == [0, 2**16, 2 * 2**16, 0 if changed else 3 * 2**16]
    assert len(data.manifest.rows) == 60
    assert not list(tmp_path.glob(".*.download"))


def test_a_site_that_turns_scripts_away_names_the_file_to_fetch(site, tmp_path):
    site.faults = ["forbidden"]
    data = SesameDataModule(tmp_path / "photos")
    with pytest.raises(PlantFusionError, match=r"403.*get processed\.zip from"):
        data.download()
    data.source.mkdir()
    shutil.copy(tmp_path / "served.zip", data.source / "processed.zip")
    assert len(data.manifest.rows) == 60


def test_only_plantvillages_colour_photos_are_unpacked(site, tmp_path):
    names = [f"raw/{kind}/Potato___healthy/1.JPG" for kind in ("color", "grayscale", "segmented")]
    archive = shutil.make_archive(tmp_path / "all", "zip", touch(tmp_path / "all", *names))
    site.pages |= {"recursive=true": [], ".zip": Path(archive).read_bytes()}
    PlantVillageDataModule(tmp_path / "photos").download()
    assert [path.parts[-3] for path in (tmp_path / "photos").rglob("*.JPG")] == ["color"]


def test_training_on_a_dataset_by_name(site, tmp_path, monkeypatch):
    monkeypatch.setenv("PLANTFUSION_CACHE", str(tmp_path / "cache"))
    line = "train potato --out run --recipe demo --epochs 1 --refine-epochs 0 --min-epoch-photos 0"
    assert main(line.split()) == 0
    assert json.loads(Path("run/metrics.json").read_text())["test"]["photos"] == 6
