"""Results on standard output."""

import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from rich import box
from rich.console import Console
from rich.table import Column, Table

from plantfusion.runtime.errors import listed
from plantfusion.runtime.spreadsheet import write_rows

if TYPE_CHECKING:
    from plantfusion.runtime.predictor import Diagnosis
    from plantfusion.workflows.results import Result

_out = Console(markup=False, highlight=False, emoji=False)


def say(text: str) -> None:
    _out.print(text, soft_wrap=True)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(*(Column(name, overflow="fold") for name in header), box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*row)
    _out.print(table)


def show_diagnoses(diagnoses: "list[Diagnosis]") -> None:
    """Print a table in a terminal, and CSV anywhere else."""
    if sys.stdout.isatty():
        return show_table_of(diagnoses)
    rows = (
        (
            each.path,
            each.label,
            each.confidence and round(each.confidence, 4),
            each.status,
            each.problem,
        )
        for each in diagnoses
    )
    write_rows(sys.stdout, ["path", "label", "confidence", "status", "problem"], rows)


def show_table_of(diagnoses: "list[Diagnosis]") -> None:
    rows = (
        (
            each.path,
            each.label or each.problem,
            f"{each.confidence:.0%}" if each.label else "",
            each.status,
        )
        for each in diagnoses
    )
    _table(["Photo", "Diagnosis", "Confidence", "Status"], rows)


def show_scores(result: "Result") -> None:
    rows = (
        (name, str(row["photos"]), *(f"{row[key]:.1%}" for key in ("precision", "recall", "f1")))
        for name, row in result.scores["per_class"].items()
    )
    _table(["Class", "Photos", "Precision", "Recall", "F1"], rows)
    say(f"{result.verdict}\nReport: {result.folder / 'report.html'}")


def show_audit(result: dict[str, Any]) -> None:
    from plantfusion.workflows.audit import findings

    columns = {"All": result["classes"]} | result["splits"]
    rows = ((name, *(str(each[name]) for each in columns.values())) for name in result["classes"])
    _table(["Class", *columns], rows)
    for line in [*findings(result), *result["notes"]]:
        say(line)
    details = {
        "Unreadable": [f"{path} ({why})" for path, why in result["why_unreadable"].items()],
        "More than one label": [listed(paths, 3) for paths in result["conflicts"]],
        "On both sides of the split": [listed(paths, 3) for paths in result["leaks"]],
        "Labels worth a second look": [
            "{path}: {label}, or {suggested}?".format(**row)
            for row in result["suspect_labels"] or []
        ],
    }
    for heading, lines in details.items():
        if lines:
            more = [f"and {len(lines) - 10:,} more, which --json lists"] * (len(lines) > 10)
            say("\n  ".join([f"\n{heading}:", *lines[:10], *more]))
