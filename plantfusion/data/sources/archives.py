"""Unpacking zips, within limits and never outside their folder."""

import hashlib
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

from filelock import FileLock

from plantfusion.data.cache import cache_folder
from plantfusion.runtime.console import track
from plantfusion.runtime.errors import PlantFusionError

MAX_BYTES = 50 * 10**9
MAX_FILES = 1_000_000
_UTF8_FLAG = 0x800


def unpacked(archive: Path) -> Path:
    """Return a folder in the cache with the archive's contents."""
    with _opened(archive) as opened:
        # Each member's CRC is in the listing, so an edited archive gets a new folder.
        listing = repr([(each.filename, each.CRC, each.file_size) for each in opened.infolist()])
    name = hashlib.sha256(listing.encode()).hexdigest()[:16]
    folder = cache_folder() / "archives" / name / archive.stem
    with building(folder) as staging:
        if staging:
            unpack(archive, staging)
    return folder


@contextmanager
def building(folder: Path) -> Iterator[Path | None]:
    """Yield a hidden folder that becomes `folder` once it is whole, or None if that is done."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f".{folder.name}.lock")):
        if any(folder.glob("*")):
            yield None
            return
        for abandoned in folder.parent.glob(".*.unpacking"):
            if abandoned.name.startswith(f".{folder.name}."):
                shutil.rmtree(abandoned)
        with tempfile.TemporaryDirectory(
            ".unpacking", f".{folder.name}.", folder.parent
        ) as scratch:
            staging = Path(scratch, "contents")
            staging.mkdir()
            yield staging
            with suppress(FileNotFoundError):
                folder.rmdir()
            staging.rename(folder)


def unpack(archive: Path, folder: Path) -> None:
    with _opened(archive) as opened:
        members = [member for member in opened.infolist() if not member.is_dir()]
        if len(members) > MAX_FILES or sum(member.file_size for member in members) > MAX_BYTES:
            raise PlantFusionError(
                f"{archive} is past the limit of {MAX_BYTES // 10**9} GB or {MAX_FILES:,} files. "
                "Unpack it yourself, and name the folder."
            )
        targets = [folder / _relative_path(archive, member) for member in members]
        for member, target in track(
            zip(members, targets, strict=True), f"Unpacking {archive.name}", len(members)
        ):
            target.parent.mkdir(parents=True, exist_ok=True)
            with opened.open(member) as source, target.open("wb") as copy:
                shutil.copyfileobj(source, copy)


@contextmanager
def _opened(archive: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(archive) as opened:
            yield opened
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise PlantFusionError(f"{archive} is damaged or incomplete: {error}.") from error
    except RuntimeError as error:  # a password, or a compression method that Python lacks
        raise PlantFusionError(
            f"Unpack {archive} yourself, and name the folder: {error}."
        ) from error


def _relative_path(archive: Path, member: zipfile.ZipInfo) -> Path:
    name = member.filename
    if not member.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):  # macOS writes UTF-8 names without saying so
            name = name.encode("cp437").decode()
    path = PureWindowsPath(name)  # splits at either slash, and knows drives
    if path.anchor or ".." in path.parts:
        raise PlantFusionError(f"{archive} was refused: {name!r} would lie outside its folder.")
    return Path(*path.parts)
