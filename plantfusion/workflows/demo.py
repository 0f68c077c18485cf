"""`demo`: train, evaluate and predict on generated leaves, with no download."""

from plantfusion.data.cache import cache_folder
from plantfusion.data.generated import draw_leaves
from plantfusion.data.sources.archives import building
from plantfusion.runtime.files import StrPath
from plantfusion.runtime.finding import find_photos
from plantfusion.runtime.predictor import Diagnosis
from plantfusion.training.results import METRICS_FILE, Result
from plantfusion.workflows.evaluate import evaluate
from plantfusion.workflows.predict import predict
from plantfusion.workflows.train import train

CAVEAT = "These leaves are generated, so the score proves nothing about real photos."


def demo(out: StrPath = "plantfusion-demo") -> tuple[Result, list[Diagnosis]]:
    """Leave a run in `out`. Return its scores on new leaves, and a few diagnoses."""
    leaves = cache_folder() / "datasets" / "generated-leaves"
    with building(leaves) as staging:
        if staging:
            draw_leaves(staging / "first", per_class=60, seed=0)
            draw_leaves(staging / "second", per_class=20, seed=1)
    run = train(leaves / "first", out, "demo")
    scores = run.folder / "evaluation"
    if not (scores / METRICS_FILE).exists():
        evaluate(run, leaves / "second", scores)
    return Result.read(scores), predict(run, find_photos(leaves / "second")[::10])
