"""The sites that public datasets live on, and how each lists its files."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import requests

TIMEOUT = 30


class Remote(NamedTuple):
    name: str
    url: str
    sha256: str | None = None


class Host(Protocol):
    @property
    def page(self) -> str:
        """Where a person can download the dataset."""

    @property
    def by_hand(self) -> str:
        """The one file for a person to fetch from that page."""

    def files(self) -> list[Remote]: ...


def _get_json(url: str, accept: str = "application/json") -> Any:
    response = requests.get(url, headers={"Accept": accept}, timeout=TIMEOUT)
    response.raise_for_status()
    return response.json()


@dataclass(frozen=True)
class Mendeley:
    dataset: str
    only: str | None = None
    version: int = 1
    site: str = "https://data.mendeley.com"

    @property
    def page(self) -> str:
        return f"{self.site}/datasets/{self.dataset}/{self.version}"

    @property
    def by_hand(self) -> str:
        return self.only or 'the zip behind "Download All"'

    def files(self) -> list[Remote]:
        """Prefer the authors' own archives, which have checksums, to a zip of everything."""
        folders = ["root", *(folder["id"] for folder in self._list(f"folders/{self.version}"))]
        archives = [
            Remote(file["filename"], details["download_url"], details.get("sha256_hash"))
            for folder in folders
            for file in self._list(f"files?folder_id={folder}&version={self.version}")
            if file["filename"].lower().endswith(self.only or ".zip")
            for details in [file["content_details"]]
        ]
        if self.only and not archives:
            raise ValueError(f"the site lists no {self.only}")
        whole = f"{self.site}/public-api/zip/{self.dataset}/download/{self.version}"
        return archives or [Remote(f"{self.dataset}.zip", whole)]

    def _list(self, what: str) -> Any:
        url = f"{self.site}/public-api/datasets/{self.dataset}/{what}"
        return _get_json(url, "application/vnd.mendeley-public-dataset.1+json")


@dataclass(frozen=True)
class HuggingFace:
    repository: str
    names: tuple[str, ...]
    site: str = "https://huggingface.co"

    @property
    def page(self) -> str:
        return f"{self.site}/datasets/{self.repository}"

    @property
    def by_hand(self) -> str:
        return self.names[0]

    def files(self) -> list[Remote]:
        listing = _get_json(f"{self.site}/api/datasets/{self.repository}/tree/main?recursive=true")
        digests = {entry["path"]: entry["lfs"]["oid"] for entry in listing if entry.get("lfs")}
        return [
            Remote(name, f"{self.page}/resolve/main/{name}", digests.get(name))
            for name in self.names
        ]


@dataclass(frozen=True)
class GitHub:
    repository: str
    site: str = "https://github.com"
    by_hand: str = 'the zip behind "Code", "Download ZIP"'

    @property
    def page(self) -> str:
        return f"{self.site}/{self.repository}"

    def files(self) -> list[Remote]:
        return [Remote("repository.zip", f"{self.page}/archive/HEAD.zip")]
