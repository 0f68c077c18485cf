import lightning as L
import pytest
import torch
from lightning.pytorch.callbacks import ModelCheckpoint

from plantfusion import PlantFusionError
from plantfusion.callbacks import RefinementRestart
from plantfusion.experts import Expert
from plantfusion.models import SingleExpert
from tests.helpers import MapExpert, colour_loader, trainer


class Scripted(SingleExpert):
    """Reports the given score at each epoch, and records what each epoch began and ended with."""

    def __init__(self, scores, expert=None, **training):
        torch.manual_seed(0)
        super().__init__(3, expert or MapExpert(), dropout=0, lr=1e-2, **training)
        self.scores, self.began, self.ended, self.used, self.fresh = scores, {}, {}, {}, {}

    def weights(self):
        return torch.cat([each.detach().flatten() for each in self.parameters()])

    def on_before_optimizer_step(self, optimizer):
        self.began.setdefault(self.current_epoch, self.weights())
        self.fresh.setdefault(self.current_epoch, not optimizer.state)
        self.used[self.current_epoch] = sorted({group["lr"] for group in optimizer.param_groups})

    def on_validation_epoch_end(self):
        self.ended[self.current_epoch] = self.weights()
        self.log("score", float(self.scores[self.current_epoch]))


def fit(model, *others, epochs=30, resume=None, **options):
    options = {"patience": 2, "refine_patience": 2, "monitor": "score"} | options
    callbacks = [RefinementRestart(**options), *others]
    fitter = trainer(max_epochs=epochs, callbacks=callbacks, enable_checkpointing=bool(others))
    fitter.fit(model, colour_loader(16), colour_loader(8), ckpt_path=resume)
    return model


@pytest.mark.parametrize("schedule", ["constant", "cosine"])
def test_stage_two_restarts_from_the_best_weights(schedule):
    model = fit(Scripted([1, 5, 2, 3, 4, 6, 1, 1], schedule=schedule, head_lr=1e-1), lr=1e-4)
    assert list(model.began) == list(range(8))
    assert torch.equal(model.began[4], model.ended[1])
    assert [epoch for epoch, fresh in model.fresh.items() if fresh] == [0, 4]
    assert all(model.used[epoch] == pytest.approx([1e-4, 1e-3]) for epoch in range(4, 8))
    assert torch.equal(model.weights(), model.ended[5])


@pytest.mark.parametrize("second_stage", [[4, 4], [5, 5], [float("nan")] * 2])
def test_it_never_ends_worse_than_stage_one(second_stage):
    model = fit(Scripted([1, 5, 2, 3, *second_stage]))
    assert model.used[5] == pytest.approx([5e-4])
    assert torch.equal(model.weights(), model.ended[1])


def test_lower_can_be_better():
    model = fit(Scripted([3, 1, 2, 2]), mode="min", refine_epochs=0)
    assert len(model.began) == 4
    assert torch.equal(model.weights(), model.ended[1])


@pytest.mark.parametrize(("epochs", "restart"), [(2, 1), (12, 10), (120, 100)])
def test_a_score_that_keeps_rising_still_gets_its_second_stage(epochs, restart):
    model = fit(Scripted(range(epochs)), epochs=epochs)
    assert [epoch for epoch, fresh in model.fresh.items() if fresh] == [0, restart]
    assert len(model.began) == epochs


def test_resuming_from_any_epoch_ends_the_same(tmp_path):
    scores = [1, 5, 2, 3, 4, 6, 1, 1]
    whole = fit(Scripted(scores), ModelCheckpoint(tmp_path, "{epoch}", save_top_k=-1))
    for epoch in range(len(scores)):
        resumed = fit(Scripted(scores), resume=tmp_path / f"epoch={epoch}.ckpt")
        assert list(resumed.began) == list(range(epoch + 1, len(scores)))
        assert torch.equal(resumed.weights(), whole.weights())


def test_it_needs_validation_and_a_logged_score():
    with pytest.raises(PlantFusionError, match="needs validation"):
        L.Trainer(max_epochs=2, callbacks=[RefinementRestart()]).fit(Scripted([]), colour_loader())
    with pytest.raises(PlantFusionError, match="'f1' is not logged"):
        fit(Scripted([1]), monitor="f1")


@pytest.mark.parametrize(
    ("options", "sides"),
    [
        ({"refine_epochs": 0}, [100, 100, 100, 200, 200, 200]),
        ({"refine_epochs": 0, "epochs": 2}, [100, 200]),
        ({"refine_epochs": 1, "epochs": 2}, [100, 100, 200]),
    ],
)
def test_training_never_ends_on_small_photos(options, sides):
    expert = Expert("test_resnet", pretrained=False, image_size=200)
    model, seen = Scripted([9, 1, 1, 2, 1, 1], expert, resolutions=[0.5, 1.0]), {}

    def note(expert, inputs):
        if expert.training:
            seen[model.current_epoch] = inputs[0].shape[-1]

    model.expert.register_forward_pre_hook(note)
    stages = RefinementRestart(patience=2, monitor="score", **options)
    trainer(max_epochs=100, callbacks=[stages]).fit(model, *[colour_loader(8, side=200)] * 2)
    assert list(seen.values()) == sides
    assert torch.equal(model.weights(), model.ended[sides.index(200)])
