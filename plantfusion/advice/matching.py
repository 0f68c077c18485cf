"""Matching class names to the advice file's crops and diseases."""

import re
from collections.abc import Sequence
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from plantfusion.recipes.reading import read_yaml
from plantfusion.recipes.settings import Settings
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.files import StrPath, absolute


class Claim(Settings):
    text: str
    source: str
    checked: bool = False

    def __str__(self) -> str:
        return f"{self.text} (Source{'' if self.checked else ', not checked'}: {self.source})"


class Disease(Settings):
    aliases: tuple[str, ...] = ()
    claims: list[Claim]


Book = dict[str, dict[str, Disease]]


def advice_for(
    classes: Sequence[str], crop: str | None = None, extra: StrPath | None = None
) -> dict[str, list[str]]:
    """Return the advice for each class whose crop and disease are both known.

    A class that starts with a crop's name belongs to that crop, and any other to `crop`.
    """
    books = _books(extra)
    found = {}
    for label in classes:
        for book in books:
            own = _leading_crop(label, book) or _words(crop or "")
            for name, disease in book.get(own, {}).items():
                if _words(label).removeprefix(f"{own} ") in map(_words, [name, *disease.aliases]):
                    found[label] = [str(claim) for claim in disease.claims]
    return found


def crop_named_in(classes: Sequence[str], extra: StrPath | None = None) -> str | None:
    """Return the known crop that every class name starts with, if there is one."""
    crops: Book = {crop: {} for book in _books(extra) for crop in book}
    named = {_leading_crop(label, crops) for label in classes}
    return named.pop() if len(named) == 1 else None


def _leading_crop(label: str, book: Book) -> str | None:
    return next((crop for crop in book if _words(label).startswith(f"{crop} ")), None)


def _words(name: str) -> str:
    return re.sub(r"[\W_]+", " ", name).strip().casefold()


def _books(extra: StrPath | None) -> list[Book]:
    paths = [Path(__file__).with_name("advice.yaml"), *([absolute(extra)] if extra else [])]
    return [_read(path) for path in paths]


def _read(path: Path) -> Book:
    try:
        book = TypeAdapter(Book).validate_python(read_yaml(path))
    except ValidationError as error:
        fault = error.errors()[0]
        where = " > ".join(map(str, fault["loc"])) or "the top"
        raise PlantFusionError(f"{path} is not advice: at {where}, {fault['msg']}.") from None
    return {_words(crop): diseases for crop, diseases in book.items()}
