import lightning as L
import pytest
import torch

from plantfusion.callbacks import CudaGraphs
from plantfusion.models import SoftMoE
from tests.helpers import MapExpert, colour_loader, trainer

cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
EXPERTS = ["test_efficientnet", "test_convnext", {"name": "test_vit", "frozen": 0.5}]


class Witness(L.Callback):
    def __init__(self, graphs):
        self.graphs, self.losses, self.recorded = graphs, [], []

    def on_train_batch_end(self, trainer, model, outputs, *_):
        self.losses.append(outputs["loss"].item())
        self.recorded.append(sum(each.recording is not None for each in self.graphs.players))


def fitted(replay, accelerator="cuda", prepare=lambda model: None, **options):
    torch.manual_seed(0)
    settings = {"pretrained": False, "image_size": 128, "dropout": 0, "resolutions": [0.5, 1.0]}
    model, graphs = SoftMoE(3, [*EXPERTS, MapExpert()], **settings), CudaGraphs()
    prepare(model)
    witness = Witness(graphs)
    callbacks = [graphs, witness] if replay else [witness]
    options |= {"accelerator": accelerator, "devices": 1, "max_epochs": 4, "callbacks": callbacks}
    trainer(**options).fit(model, colour_loader(36, 128), colour_loader(8, 128))
    return model, witness


@cuda
@pytest.mark.parametrize("precision", ["32-true", "bf16-mixed", "16-mixed"])
def test_replays_learn_what_ordinary_passes_do(precision):
    plain, expected = fitted(False, precision=precision)
    model, found = fitted(True, precision=precision)
    assert found.recorded == [0] + [3] * 19
    assert found.losses == pytest.approx(expected.losses, abs=0.02)
    assert expected.losses[-2] < expected.losses[0] - 0.2
    torch.testing.assert_close(model.state_dict(), plain.state_dict(), atol=5e-3, rtol=0.02)


@cuda
def test_an_expert_that_waits_for_the_cpu_runs_as_usual():
    def prepare(model):
        def read(_module, inputs):
            inputs[0].sum().item()

        model.experts[0].backbone.net.conv_stem.register_forward_pre_hook(read)

    assert fitted(True, prepare=prepare)[1].recorded[-1] == 2


@cuda
def test_accumulated_gradients_are_not_replayed():
    assert not any(fitted(True, accumulate_grad_batches=2)[1].recorded)


def test_it_changes_nothing_on_a_cpu():
    assert fitted(True, "cpu")[1].losses == fitted(False, "cpu")[1].losses
