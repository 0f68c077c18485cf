"""The soft MoE paper: single backbones, the mixture, its ablations and its routing.

python examples/reproduce_soft_moe.py potato OUT [--cpu] [--random-split]

For the other crops, use `durian --recipe softmoe-durian` or `sesame --recipe softmoe-sesame`.
Tables go to OUT/tables, Grad-CAM to OUT/grad-cam, and other figures to each run's figures/.
"""

import pandas as pd
import reproducing

import plantfusion
from plantfusion.workflows.select import CANDIDATES

REDUCED = {
    "schedule": "cosine",
    "epochs": 8,
    "patience": None,
    "refine_epochs": 0,
    "lr": 2e-4,
    "head_lr": 1e-3,
    "weight_decay": 0.05,
    "label_smoothing": 0.1,
    # On a short schedule, the gate would settle on whichever expert learns first.
    "router_lr": 1e-5,
    "expert_loss": 1.0,
}
ABLATIONS = {
    **{
        f"hidden-{width}-dropout-{share}": {"hidden": width, "dropout": share}
        for width in (384, 256, 128)
        for share in (0.3, 0.5)
    },
    "weighted-loss": {"class_weights": True},
    "batch-norm": {"norm": "batch"},
}


def routing(mixture, out):
    found = mixture.scores["routing"]
    overall = pd.DataFrame({key: found[key] for key in ("mean_weight", "top1_share")})
    overall = overall.assign(gate_entropy=found["entropy"])
    reproducing.publish(out, "routing", overall.reset_index(names="expert"))
    by_class = pd.DataFrame(found["by_class"]).T
    reproducing.publish(out, "routing-by-class", by_class.reset_index(names="class"))
    tested = pd.read_csv(mixture.folder / "split.csv").query("split == 'test'")
    for photo in tested.groupby("label").path.first()[len(list(out.glob("grad-cam/*.png"))) :]:
        plantfusion.explain(mixture, photo, out / "grad-cam")


def main(options):
    recipe, out = reproducing.recipe_from(options, REDUCED), options.out

    def train(name, **changes):
        return plantfusion.train(options.data, out / name, recipe, **changes)

    mixture = train("mixture")
    reproducing.publish(out, "per-class", reproducing.per_class(mixture))
    routing(mixture, out)
    keys = ["parameters", "gflops_thop", "gflops", "latency_ms"]
    reproducing.publish(out, "cost", reproducing.costs(mixture, keys))
    runs = {name: train(name, model="single", experts=[name]) for name in options.singles}
    for split in ("val", "test"):
        table = reproducing.scores(runs | {"soft MoE": mixture}, split)
        reproducing.publish(out, f"backbones-{split}", table)
    runs = {name: train(name, **ABLATIONS[name]) for name in options.ablations}
    reproducing.publish(out, "ablations", reproducing.scores(runs | {"plain": mixture}, "val"))


if __name__ == "__main__":
    parser = reproducing.parser(__doc__, "softmoe-potato")
    some = {"nargs": "*", "metavar": "NAME", "help": "all of the paper's, unless you list fewer"}
    parser.add_argument("--singles", default=CANDIDATES, **some)
    parser.add_argument("--ablations", default=list(ABLATIONS), choices=ABLATIONS, **some)
    main(parser.parse_args())
