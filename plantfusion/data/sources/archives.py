"""Unpacking zip and tar archives, within limits and never outside their folder."""

import hashlib
import lzma
import re
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from gzip import BadGzipFile
from pathlib import Path, PureWindowsPath
from typing import IO, NamedTuple

from filelock import FileLock

from plantfusion.data.cache import cache_folder
from plantfusion.runtime.console import track
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.files import file_sha256, naming_a_full_disk
from plantfusion.runtime.finding import is_photo

MAX_BYTES = 50 * 10**9
MAX_FILES = 1_000_000
_SUFFIX = re.compile(r"\.(zip|tar|tgz|tbz2?|txz|tar\.(gz|bz2|xz))$", re.IGNORECASE)
_UTF8_FLAG = 0x800
_DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, BadGzipFile, EOFError)


class _Member(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes]]


def is_archive(path: Path) -> bool:
    return bool(_SUFFIX.search(path.name))


def archive_stem(path: Path) -> str:
    return _SUFFIX.sub("", path.name)


def unpacked(archive: Path, only_folder: str | None = None) -> Path:
    """Return a folder in the cache with the archive's contents."""
    name = hashlib.sha256((_identity(archive) + (only_folder or "")).encode()).hexdigest()[:16]
    folder = cache_folder() / "archives" / name / (archive_stem(archive) or "archive")
    with naming_a_full_disk(folder), building(folder) as staging:
        if staging:
            unpack(archive, staging, only_folder)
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


def unpack(archive: Path, folder: Path, only_folder: str | None = None) -> None:
    """If some photos lie in a folder named `only_folder`, leave the other photos packed."""
    with _opened(archive) as listing:
        members = [
            (_relative_path(archive, each.name), each) for each in _limited(archive, listing)
        ]
        wanted = {
            path for path, _ in members if only_folder in path.parent.as_posix().lower().split("/")
        }
        if wanted:
            members = [pair for pair in members if pair[0] in wanted or not is_photo(pair[0].name)]
        for path, member in track(members, f"Unpacking {archive.name}"):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with member.open() as source, (folder / path).open("wb") as copy:
                shutil.copyfileobj(source, copy)


def _identity(archive: Path) -> str:
    """Return text that changes when the archive is edited, so that it gets a new folder."""
    if archive.suffix.lower() == ".zip":
        with _naming_faults(archive), zipfile.ZipFile(archive) as opened:
            return repr([(each.filename, each.CRC, each.file_size) for each in opened.infolist()])
    _check_limits(archive, 0, archive.stat().st_size)
    return file_sha256(archive)


def _limited(archive: Path, members: Iterator[_Member]) -> Iterator[_Member]:
    size = 0
    for count, member in enumerate(members, 1):
        size += member.size
        _check_limits(archive, count, size)
        yield member


def _check_limits(archive: Path, count: int, size: int) -> None:
    if count > MAX_FILES or size > MAX_BYTES:
        raise PlantFusionError(
            f"{archive} is past the limit of {MAX_BYTES // 10**9} GB or {MAX_FILES:,} files. "
            "Unpack it yourself, and name the folder."
        )


@contextmanager
def _opened(archive: Path) -> Iterator[Iterator[_Member]]:
    with _naming_faults(archive):
        if archive.suffix.lower() == ".zip":
            with zipfile.ZipFile(archive) as zipped:
                yield _zip_members(zipped)
        else:
            with tarfile.open(archive) as tarred:
                yield _tar_members(archive, tarred)


@contextmanager
def _naming_faults(archive: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        reason = str(error).splitlines()[0].rstrip(":") if str(error) else "it ends too soon"
        raise PlantFusionError(f"{archive} is damaged or incomplete: {reason}.") from error
    except RuntimeError as error:  # a password, or a compression method that Python lacks
        raise PlantFusionError(
            f"Unpack {archive} yourself, and name the folder: {error}."
        ) from error


def _zip_members(opened: zipfile.ZipFile) -> Iterator[_Member]:
    for member in opened.infolist():
        name = member.filename
        if not member.flag_bits & _UTF8_FLAG:
            with suppress(UnicodeError):  # macOS writes UTF-8 names without saying so
                name = name.encode("cp437").decode()
        if not member.is_dir():
            yield _Member(name, member.file_size, partial(opened.open, member))


def _tar_members(archive: Path, opened: tarfile.TarFile) -> Iterator[_Member]:
    """Yield the files. A hard link, which tar makes of a repeated file, is unpacked as a copy."""
    files: dict[str, tarfile.TarInfo] = {}
    for member in opened:
        original = member if member.isfile() else member.islnk() and files.get(member.linkname)
        if original:
            files[member.name] = original
            yield _Member(member.name, original.size, partial(opened.extractfile, original))  # type: ignore[arg-type]
        elif not member.isdir():
            raise PlantFusionError(
                f"{archive} was refused: {member.name!r} is a link or a device, not a file. "
                "Unpack it yourself, and name the folder."
            )
    # tarfile takes an archive that is cut between two files for a whole one.
    opened.fileobj.seek(opened.offset)
    if opened.fileobj.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
        raise EOFError


def _relative_path(archive: Path, name: str) -> Path:
    path = PureWindowsPath(name)  # splits at either slash, and knows drives
    if path.anchor or ".." in path.parts:
        raise PlantFusionError(f"{archive} was refused: {name!r} would lie outside its folder.")
    return Path(*path.parts)
