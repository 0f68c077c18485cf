import shutil
import tarfile
import zipfile

import pytest

from plantfusion import PlantFusionError
from plantfusion.data import LeafDataModule
from plantfusion.data.sources import archives, read_source
from tests.helpers import listing, put_photos


def labels(root):
    return {path: label for path, (label, _) in listing(read_source(root), root).items()}


@pytest.mark.parametrize(
    ("train", "val", "test"),
    [
        ("train", "valid", "test"),
        ("Train", "Validation", "testing"),
        ("training_set", "val", "Test Data"),
    ],
)
@pytest.mark.parametrize(
    "layout", ["{split}/{label}", "{label}/{split}", "a/{split}/{split}/{label}"]
)
def test_split_folders(tmp_path, layout, train, val, test):
    expected = {
        f"{layout.format(split=folder, label=label)}/1.jpg": (label, split)
        for folder, split in ((train, "train"), (val, "val"), (test, "test"))
        for label in ("rust", "scab")
    }
    assert listing(read_source(put_photos(tmp_path, *expected)), tmp_path) == expected


def test_a_wrapper_in_one_split_only(tmp_path):
    put_photos(
        tmp_path,
        "train/all/rust/1.jpg",
        "train/all/scab/1.jpg",
        "test/rust/2.jpg",
        "test/scab/2.jpg",
    )
    assert read_source(tmp_path).classes == ["rust", "scab"]


def test_classes_match_by_name_across_splits(tmp_path):
    training = [
        f"train/{label}/{n}.jpg" for label in ("Blight", "Leaf_Rust", "Scab") for n in range(4)
    ]
    data = LeafDataModule(
        put_photos(tmp_path, *training, "test/leaf rust/9.jpg", "test/SCAB/9.jpg")
    )
    assert data.classes == ["Blight", "Leaf_Rust", "Scab"]
    assert data.test_dataloader().dataset.labels == [2, 1]


def test_clutter_is_ignored(tmp_path):
    clutter = [".ipynb_checkpoints/1.jpg", "__MACOSX/rust/1.jpg", "rust/._1.jpg", "rust/Thumbs.db"]
    put_photos(tmp_path, "rust/1.jpg", "scab/é?.JPG", "scab/README.md", "docs/README.txt", *clutter)
    assert labels(tmp_path) == {"rust/1.jpg": "rust", "scab/é?.JPG": "scab"}


def test_wrappers_subfolders_and_stray_photos(tmp_path):
    inside = {
        f"a/b/{label}/{day}/1.jpg": label for label in ("rust", "scab") for day in ("may", "june")
    }
    put_photos(tmp_path, *inside, "cover.jpg", "a/b/figure.png")
    assert labels(tmp_path) == inside
    assert "Ignored 2 photos" in read_source(tmp_path).notes[-1]


@pytest.mark.parametrize("unlabelled", ["test/9.jpg", "test/test/9.jpg", "test/unknown/9.jpg"])
def test_unlabelled_test_photos_are_no_class(tmp_path, unlabelled):
    put_photos(tmp_path, "train/rust/1.jpg", "train/scab/1.jpg", unlabelled)
    assert labels(tmp_path) == {"train/rust/1.jpg": "rust", "train/scab/1.jpg": "scab"}


@pytest.mark.parametrize("places", [("Leaves", "leaves2/Leaves"), (".", "Leaves")])
def test_the_same_tree_twice(leaves, tmp_path, places):
    for place in places:
        shutil.copytree(leaves, tmp_path / place, dirs_exist_ok=True)
    data = LeafDataModule(tmp_path, find_duplicates=False)
    assert data.classes == ["blight", "healthy", "rust"]
    assert data.split.rows.groupby("group").size().tolist() == [2] * 60


@pytest.mark.parametrize(
    "versions", [("color", "grayscale", "segmented"), ("Original Dataset", "Augmented Dataset")]
)
def test_versions_of_the_same_leaves_are_not_classes(tmp_path, versions):
    put_photos(
        tmp_path, *(f"{each}/{label}/1.jpg" for each in versions for label in ("rust", "scab"))
    )
    assert labels(tmp_path) == {f"{versions[0]}/{label}/1.jpg": label for label in ("rust", "scab")}


def test_linked_folders_are_followed_but_not_in_circles(tmp_path):
    put_photos(tmp_path, "data/rust/1.jpg", "elsewhere/1.jpg")
    (tmp_path / "data/scab").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "data/rust/loop").symlink_to(tmp_path / "data")
    assert labels(tmp_path / "data") == {"rust/1.jpg": "rust", "scab/1.jpg": "scab"}


def test_a_competition_download_uses_its_table(tmp_path):
    put_photos(tmp_path, "train_images/1.jpg", "train_images/2.jpg", "test_images/1.jpg")
    (tmp_path / "train.csv").write_text("image_id,label\n1.jpg,10\n2.jpg,9\n")
    (tmp_path / "sample_submission.csv").write_text("image_id,label\n1.jpg,4\n")
    assert labels(tmp_path) == {"train_images/1.jpg": "10", "train_images/2.jpg": "9"}
    assert read_source(tmp_path).classes == ["9", "10"]


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar"])
def test_an_archive_splits_as_its_folder_does_and_is_never_stale(own_leaves, tmp_path, kind):
    def split(source):
        rows = LeafDataModule(source, find_duplicates=False).split.rows
        return set(zip(rows.digest, rows.label, rows.split, strict=True))

    for _ in range(2):
        assert split(shutil.make_archive(tmp_path / "all", kind, tmp_path, "leaves")) == split(
            own_leaves
        )
        put_photos(own_leaves, "rust/rust_0.jpg")


def zipped(path, name):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(name, bytes(100))
    return path


@pytest.mark.parametrize(
    "name", ["../out.jpg", "a\\..\\..\\out.jpg", "{root}/out.jpg", "C:/out.jpg"]
)
def test_an_archive_cannot_write_outside_its_folder(tmp_path, name):
    archive = zipped(tmp_path / "bad.zip", name.format(root=tmp_path))
    with pytest.raises(PlantFusionError, match="outside its folder"):
        archives.unpack(archive, tmp_path / "inside")
    assert list(tmp_path.iterdir()) == [archive]


def test_large_and_damaged_archives_are_refused(tmp_path, monkeypatch):
    archive = zipped(tmp_path / "a.zip", "rust/1.jpg")
    monkeypatch.setattr(archives, "MAX_BYTES", 99)
    with pytest.raises(PlantFusionError, match="past the limit"):
        read_source(archive)
    archive.write_bytes(archive.read_bytes()[:80])
    with pytest.raises(PlantFusionError, match="damaged or incomplete"):
        read_source(archive)


def tarred(path, *members):
    with tarfile.open(path, "w") as archive:
        for name, kind in members:
            member = tarfile.TarInfo(name)
            member.type, member.linkname = kind, "rust/1.jpg" * (kind != tarfile.REGTYPE)
            archive.addfile(member)
    return path


def test_a_tar_has_the_zips_limits(tmp_path, monkeypatch):
    photo, archive = ("rust/1.jpg", tarfile.REGTYPE), tmp_path / "a.tar"
    with pytest.raises(PlantFusionError, match="outside its folder"):
        read_source(tarred(archive, ("../1.jpg", tarfile.REGTYPE)))
    with pytest.raises(PlantFusionError, match="a link or a device"):
        read_source(tarred(archive, photo, ("scab/1.jpg", tarfile.SYMTYPE)))
    tarred(archive, photo, ("scab/1.jpg", tarfile.LNKTYPE))
    with monkeypatch.context() as patch:
        patch.setattr(archives, "MAX_FILES", 1)
        with pytest.raises(PlantFusionError, match="past the limit"):
            read_source(archive)
    assert read_source(archive).classes == ["rust", "scab"]
    archive.write_bytes(archive.read_bytes()[: tarfile.BLOCKSIZE])
    with pytest.raises(PlantFusionError, match="damaged or incomplete"):
        read_source(archive)
