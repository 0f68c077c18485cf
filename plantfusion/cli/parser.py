"""The commands' arguments. Each recipe setting becomes an option of `train`."""

import argparse
from typing import Any, NoReturn

import yaml

from plantfusion import __version__
from plantfusion.recipes import Augmentation, Recipe, recipe_names
from plantfusion.runtime.errors import suggest

_DATA = (
    "a folder, a zip, a label table, or a public dataset: "
    "potato, durian, sesame, apple, plantvillage or plantvillage:CROP"
)
_RUN = "a run folder or a saved model"


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, argument_default=argparse.SUPPRESS, **options)

    def error(self, message: str) -> NoReturn:
        unknown = message.partition("unrecognized arguments: ")[2].split(" ")[0]
        hint = suggest(unknown, map(_flag, Recipe.model_fields)) if unknown else ""
        self.exit(2, f"{self.prog}: {message}.{hint} See --help.\n")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="plantfusion", description="Turn leaf photos into a disease classifier.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, **positionals: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        for argument, meaning in positionals.items():
            many = "+" if argument == "photos" else None
            added.add_argument(argument, metavar=argument.upper(), nargs=many, help=meaning)
        return added

    demo = command("demo", "Train, evaluate and predict on generated leaves.")
    demo.add_argument("--out", help="the run folder (default: plantfusion-demo)")

    audit = command(
        "audit", "Find unreadable files, copies, leaks and doubtful labels.", data=_DATA
    )
    audit.add_argument(
        "--json", action="store_true", dest="as_json", help="print everything as JSON"
    )
    audit.add_argument("--out", metavar="PAGE.html", help="also write a page with thumbnails")
    audit.add_argument("--expert", help="the network that ranks doubtful labels, or `none`")

    train = command("train", "Train a model, or resume its training.", data=_DATA)
    train.add_argument("--out", required=True, metavar="RUN", help="the run folder")
    train.add_argument("--recipe", help=f"a YAML file, or one of: {', '.join(recipe_names())}")
    _add_settings(train)

    predict = command("predict", "Diagnose photos.", run=_RUN, photos="photos, or folders of them")
    evaluate = command("evaluate", "Score a model on labelled photos.", run=_RUN, data=_DATA)
    evaluate.add_argument("--out", required=True, metavar="DIR", help="a new folder for the scores")
    for each in (predict, evaluate):
        each.add_argument("--accelerator", choices=["auto", "cpu", "cuda", "mps"])
    for each in (audit, train, predict, evaluate):
        each.add_argument(
            "--import",
            action="append",
            dest="imports",
            metavar="MODULE_OR_FILE",
            help="code that registers your own experts",
        )
    return parser


def _add_settings(train: argparse.ArgumentParser) -> None:
    group = train.add_argument_group("recipe settings", "Each value is YAML: 5, true, [a, b]")
    fields = Recipe.model_fields | {
        f"augment.{name}": field for name, field in Augmentation.model_fields.items()
    }
    for name, field in fields.items():
        flags = dict.fromkeys([_flag(name), f"--{name}"])
        switch: dict[str, Any] = {}
        if isinstance(field.default, bool):
            switch = {"nargs": "?", "const": True}
        group.add_argument(
            *flags, dest=name, type=value, metavar="X", help=field.description, **switch
        )


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def value(text: str) -> Any:
    """Parse an option. argparse names this function in its message, hence the name."""
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise ValueError from error
