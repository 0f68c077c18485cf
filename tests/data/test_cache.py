import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image

from plantfusion.data import LeafDataModule, cache
from plantfusion.data.cache import PhotoCache
from plantfusion.runtime.photos import decode

SIZE = (32, 32)


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PLANTFUSION_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def decodes(monkeypatch):
    calls = []
    monkeypatch.setattr(cache, "decode", lambda *args: calls.append(1) or decode(*args))
    return calls


def serve(paths):
    store = PhotoCache()
    digests = [store.add(path, SIZE) for path in paths]
    return np.stack([store.pixels(*pair, SIZE) for pair in zip(paths, digests, strict=True)])


def direct(paths):
    return np.stack([decode(path.read_bytes(), SIZE) for path in paths])


def entries():
    return list(PhotoCache().folder.glob("*/*"))


def test_each_photo_is_decoded_once(leaves, decodes):
    for _ in range(2):
        data = LeafDataModule(leaves)
        for loader in (data.train_dataloader(), data.val_dataloader(), data.test_dataloader()):
            assert list(loader)
    assert len(decodes) == 60


def test_an_edit_is_seen_even_with_the_same_size_and_date(tmp_path):
    path = tmp_path / "leaf.bmp"
    for shade in (10, 200):
        Image.new("L", SIZE, shade).save(path)
        os.utime(path, (0, 0))
        assert serve([path]).max() == shade


def test_damaged_entries_are_made_again(leaves):
    paths = sorted(leaves.glob("rust/*"))[:3]
    serve(paths)
    for entry, size in zip(entries(), (0, 100, 3076), strict=True):
        entry.write_bytes(bytes(size))
    assert np.array_equal(serve(paths), direct(paths))


def test_the_limit_holds_and_old_entries_make_room(leaves, monkeypatch, decodes):
    monkeypatch.setenv("PLANTFUSION_CACHE_GB", "0.00003")  # nine entries
    old, new = sorted(leaves.glob("rust/*")), sorted(leaves.glob("blight/*"))[:5]
    assert np.array_equal(serve(old), direct(old))
    decodes.clear()
    serve(new)
    serve(new)
    assert len(decodes) == 5
    assert len(entries()) == 9


def test_jobs_share_it_while_evicting_one_another(leaves, monkeypatch):
    monkeypatch.setenv("PLANTFUSION_CACHE_GB", "0.00005")
    paths = sorted(leaves.glob("*/*"))
    jobs = [paths[start : start + 30] for start in (0, 10, 20, 30)] * 3
    with ThreadPoolExecutor(4) as pool:
        assert all(map(np.array_equal, pool.map(serve, jobs), map(direct, jobs)))


def test_it_works_where_it_cannot_write(leaves, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    paths = sorted(leaves.glob("rust/*"))
    assert np.array_equal(serve(paths), direct(paths))


def test_the_users_folder_is_not_written_to(leaves, tmp_path):
    folder = shutil.copytree(leaves, tmp_path / "mine")

    def state():
        return {path: path.stat().st_mtime_ns for path in [folder, *folder.rglob("*")]}

    before = state()
    LeafDataModule(folder).setup()
    assert state() == before
