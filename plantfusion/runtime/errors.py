"""The error that a user can fix, and helpers that word it."""

from collections.abc import Iterable
from difflib import get_close_matches


class PlantFusionError(ValueError):
    """Bad input or a missing resource. The command line prints it without a traceback."""


class Diverged(PlantFusionError):
    def __init__(self) -> None:
        super().__init__(
            "The model has diverged: its loss or its answers are no longer numbers. The likeliest "
            "cause is too high a rate: start a new run with a lower `lr`, or else with "
            "`precision: fp32`."
        )


def suggest(word: str, known: Iterable[str]) -> str:
    """Return a " Did you mean…?" sentence, or nothing if no known word is close."""
    close = get_close_matches(word, list(known), n=1)
    return f" Did you mean {close[0]!r}?" if close else ""


def listed(items: Iterable[object], most: int = 5) -> str:
    """Join the first few items, and count the rest."""
    names = [str(item) for item in items]
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest


def counted(count: int, noun: str) -> str:
    """Return "1 photo" or "2 photos"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
