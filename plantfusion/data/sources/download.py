"""Downloading a public dataset into a folder that appears only when it is whole."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import TypeVar

import pooch

from plantfusion.data.sources.archives import building, unpack
from plantfusion.data.sources.hosts import TIMEOUT, Host, Remote
from plantfusion.runtime.console import console
from plantfusion.runtime.errors import PlantFusionError

T = TypeVar("T")
RETRY_PAUSES = (1, 4)  # seconds


def is_vacant(folder: Path) -> bool:
    """Say whether this is a place to download to: an empty folder, or a name for a new one."""
    return not any(folder.iterdir()) if folder.is_dir() else not (folder.exists() or folder.suffix)


def download(host: Host, folder: Path, credit: str) -> None:
    console.print(f"Downloading {host.page} to {folder}. {credit}")
    try:
        with building(folder) as staging:
            if staging:
                for remote in _retried(host.files):
                    _retried(partial(_fetch, remote, staging))
    except (OSError, ValueError, KeyError, TypeError) as error:  # the last two: an odd listing
        raise PlantFusionError(
            f"The download failed ({str(error)[:200]}). Get the dataset from {host.page}, "
            f"and unpack it into {folder}."
        ) from error


def _fetch(remote: Remote, folder: Path) -> None:
    name = PureWindowsPath(remote.name).name  # the site does not get to choose a folder
    pooch.get_logger().setLevel("WARNING")
    downloader = pooch.HTTPDownloader(
        progressbar=console.is_terminal, timeout=TIMEOUT, chunk_size=2**18
    )
    path = Path(pooch.retrieve(remote.url, remote.sha256, name, folder, downloader=downloader))
    if path.suffix.lower() == ".zip":
        try:
            unpack(path, folder / path.stem)
        finally:
            path.unlink()


def _retried(attempt: Callable[[], T]) -> T:
    for pause in RETRY_PAUSES:
        try:
            return attempt()
        except (OSError, ValueError):  # a broken connection, or a wrong checksum
            time.sleep(pause)
    return attempt()
