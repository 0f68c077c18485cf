"""What the three `reproduce_` scripts share. Each resumes if it is run again."""

import argparse
import shutil
from pathlib import Path

import pandas as pd

import plantfusion
from plantfusion.evaluation.predictions import Predictions, named
from plantfusion.evaluation.statistics import holm, paired
from plantfusion.recipes import load_recipe
from plantfusion.report.tables import table_text, write_table
from plantfusion.training.results import METRICS_FILE, Result

SCORES = ["accuracy", "macro_precision", "macro_recall", "macro_f1", "roc_auc"]


def parser(description, published):
    options = argparse.ArgumentParser(description=description)
    options.add_argument("data")
    options.add_argument("out", type=Path)
    options.add_argument("--recipe", default=published, help="the published one by default")
    options.add_argument("--cpu", action="store_true", help="a reduced budget")
    options.add_argument(
        "--random-split",
        action="store_true",
        help="as in the paper, let edited copies and repeat shots fall on both sides",
    )
    return options


def recipe_from(options, reduced):
    recipe = load_recipe(options.recipe, find_duplicates=not options.random_split)
    return load_recipe(recipe, **reduced) if options.cpu else recipe


def laptop_version(name):
    """Return a built-in recipe's settings, as changes to the published one."""
    return load_recipe(name).model_dump(exclude={"find_duplicates"})


def evaluate(run, data, folder):
    if (folder / METRICS_FILE).exists():
        return Result.read(folder)
    shutil.rmtree(folder, ignore_errors=True)  # what an interruption left
    return plantfusion.evaluate(run, data, folder)


def scores(results, split="test"):
    """One row for each result, with its accuracy's 95% interval."""
    rows = []
    for name, result in results.items():
        found = result.metrics[split]
        low, high = found["intervals"]["accuracy"]
        rows.append(
            {"model": name} | {key: found[key] for key in SCORES} | {"low": low, "high": high}
        )
    return pd.DataFrame(rows)


def baselines(result, name):
    """Each member and fusion rule on the test photos, with McNemar's test against the model."""
    tested = Predictions.read(result.folder).only("test")
    groups = tested.rows.group
    rows = [
        {"model": other}
        | result.scores["members"][other]
        | {"p": paired(tested.right, (said == tested.rows.label).to_numpy(), groups)["mcnemar_p"]}
        for other, said in named(tested.rows, "by").items()
    ]
    for row, corrected in zip(rows, holm([row.pop("p") for row in rows]), strict=True):
        row["p_corrected"] = corrected
    own = {"model": name} | {key: result.scores[key] for key in ("accuracy", "macro_f1")}
    return pd.DataFrame([*rows, own])


def per_class(result):
    table = pd.DataFrame.from_dict(result.scores["per_class"], "index")
    return table[["photos", "precision", "recall", "f1"]].reset_index(names="class")


def costs(result, keys):
    """The cost of each expert, of the head, and of the whole model."""
    found = plantfusion.profile(result)
    parts = found["experts"] | {"head": found["head"], "total": found["total"]}
    return pd.DataFrame.from_dict(parts, "index")[keys].reset_index(names="model")


def publish(out, name, table):
    for suffix in (".csv", ".md", ".tex"):
        write_table(table, out / "tables" / f"{name}{suffix}")
    print(f"\n{name}\n{table_text(table, 'markdown')}")
