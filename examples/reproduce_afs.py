"""AFS-PLDCNet: attention fusion against its baselines, on an external set, and after adaptation.

python examples/reproduce_afs.py DATA OUT [--external NEW_PHOTOS] [--cpu] [--random-split]

Tables go to OUT/tables, and figures to each run's figures/.
"""

import pandas as pd
import reproducing

import plantfusion


def external(run, photos, out):
    as_it_is = reproducing.evaluate(run, photos, out / "external")
    reproducing.publish(out, "external", reproducing.baselines(as_it_is, "AFS"))
    adapted = plantfusion.adapt(run, photos, out / "adapted")
    before = reproducing.evaluate(run, adapted.folder / "split.csv", out / "before-adapting")
    change = adapted.metrics["adaptation"]["new"]
    row = {"model": "AFS, adapted", "p_against_AFS": change["mcnemar_p"]}
    row |= {key: adapted.scores[key] for key in ("accuracy", "macro_f1")}
    table = pd.concat([reproducing.baselines(before, "AFS"), pd.DataFrame([row])])
    reproducing.publish(out, "adaptation", table)
    reproducing.publish(out, "adaptation-per-class", reproducing.per_class(adapted))


def main(options):
    recipe, out = reproducing.recipe_from(options, reproducing.laptop_version("afs")), options.out
    run = plantfusion.train(options.data, out / "afs", recipe)
    reproducing.publish(out, "hold-out", reproducing.baselines(run, "AFS"))
    reproducing.publish(out, "per-class", reproducing.per_class(run))
    keys = ["parameters", "gflops_thop", "latency_ms", "photos_a_second", "size_mb"]
    reproducing.publish(out, "cost", reproducing.costs(run, keys))
    if options.external:
        external(run, options.external, out)


if __name__ == "__main__":
    parser = reproducing.parser(__doc__, "afs-paper")
    parser.add_argument("--external", help="photos of the same classes from somewhere else")
    main(parser.parse_args())
