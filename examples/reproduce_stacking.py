"""The stacked ensemble: its members, votes and stacking, cross-validation and the ablation.

python examples/reproduce_stacking.py plantvillage:potato OUT [--cpu] [--random-split]

Tables go to OUT/tables, and figures to each run's figures/.
"""

import pandas as pd
import reproducing

import plantfusion
from plantfusion.recipes import Augmentation
from plantfusion.training.results import Result


def ablations(recipe):
    thawed = [expert.model_dump() | {"frozen": 0} for expert in recipe.experts]
    return {
        "no-augmentation": {"augment": Augmentation().model_dump()},
        "no-transfer-learning": {"pretrained": False, "experts": thawed, "head_epochs": 0},
    }


def over_folds(run):
    """The mean and sample deviation of each member and fusion rule."""
    folds = [Result.read(folder).scores["members"] for folder in run.folder.glob("folds/*/")]
    scores = pd.concat(pd.DataFrame(fold).T[["accuracy", "macro_f1"]] for fold in folds)
    table = scores.groupby(level=0, sort=False).agg(["mean", "std"])
    return table.set_axis(table.columns.map("_".join), axis=1).reset_index(names="model")


def main(options):
    reduced = reproducing.laptop_version("stacking")
    recipe, out = reproducing.recipe_from(options, reduced), options.out

    def train(name, **changes):
        return plantfusion.train(options.data, out / name, recipe, **changes)

    runs = {"stacking": train("stacking")}
    # The members' rows are also the ablation without ensembling.
    reproducing.publish(out, "members", reproducing.baselines(runs["stacking"], "the model"))
    reproducing.publish(out, "per-class", reproducing.per_class(runs["stacking"]))
    sizes = []
    for folder in sorted(out.glob("stacking/members/*/")):
        counts = [(p.numel(), p.requires_grad) for p in plantfusion.load(folder).parameters()]
        sizes.append((folder.name, sum(n for n, _ in counts), sum(n * on for n, on in counts)))
    reproducing.publish(out, "sizes", pd.DataFrame(sizes, columns=["model", "total", "trainable"]))
    if options.ablation:
        runs |= {name: train(name, **changes) for name, changes in ablations(recipe).items()}
    reproducing.publish(out, "ablation", reproducing.scores(runs))
    if options.folds:
        run = train("cross-validation", folds=options.folds)
        reproducing.publish(out, "cross-validation", over_folds(run))


if __name__ == "__main__":
    parser = reproducing.parser(__doc__, "stacking-paper")
    parser.add_argument("--folds", type=int, default=5, help="0 skips the cross-validation")
    parser.add_argument("--no-ablation", dest="ablation", action="store_false")
    main(parser.parse_args())
