"""Timing a fit, and profiling the model that it leaves."""

import time
from typing import Any

import lightning as L

from plantfusion.evaluation.cost import RUNS, profile_model
from plantfusion.runtime.console import console


class TrainingClock(L.Callback):
    """Add up the time spent training, and waiting for data. It carries over a resume."""

    def __init__(self) -> None:
        self.seconds = self.waiting = 0.0

    @property
    def figures(self) -> dict[str, float]:
        return {"seconds": self.seconds, "data_wait_share": self.waiting / (self.seconds or 1)}

    def state_dict(self) -> dict[str, Any]:
        return {"seconds": self.seconds, "waiting": self.waiting}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self.seconds, self.waiting = state_dict["seconds"], state_dict["waiting"]

    def on_train_start(self, *_: Any) -> None:
        self._last = time.perf_counter()

    def on_train_batch_start(self, *_: Any) -> None:
        self.waiting += self._tick()

    def _tick(self, *_: Any) -> Any:
        elapsed = time.perf_counter() - self._last
        self._last += elapsed
        self.seconds += elapsed
        return elapsed

    on_train_epoch_start = on_train_batch_end = on_train_epoch_end = _tick  # type: ignore[assignment]


class EfficiencyProfiler(TrainingClock):
    """After `fit`, `results` holds what `plantfusion profile` reports. The totals are logged.

    Args:
        runs: How many single photos are timed.
    """

    def __init__(self, runs: int = RUNS) -> None:
        super().__init__()
        self.runs = runs
        self.results: dict[str, Any] = {}

    def on_train_end(self, trainer: L.Trainer, pl_module: Any) -> None:
        if not trainer.is_global_zero:
            return
        self.results = profile_model(pl_module, self.runs) | {"training": self.figures}
        total = self.results["total"]
        for logger in trainer.loggers:
            figures = {f"efficiency/{key}": value for key, value in (total | self.figures).items()}
            logger.log_metrics(figures, trainer.global_step)
        console.print(
            "{parameters:,} parameters, {gflops:.2f} GFLOPs and {latency_ms:.1f} ms a photo. "
            "Training took {seconds:.0f} s, {data_wait_share:.0%} of it waiting for data.".format(
                **total, **self.figures
            )
        )
