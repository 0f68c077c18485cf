import lightning as L
import numpy as np
import pytest
import torch
from sklearn.metrics import accuracy_score, f1_score
from sklearn.utils.class_weight import compute_class_weight
from torch.utils.data import DataLoader, TensorDataset

from plantfusion import PlantFusionError
from plantfusion.data import LeafDataModule
from plantfusion.experts import Expert
from plantfusion.models import SingleExpert, SoftMoE, fast_precision
from tests.helpers import MapExpert, VectorExpert, colour_loader, trainer


@pytest.mark.parametrize(
    "options",
    [{}, {"precision": "bf16-mixed"}, {"precision": "bf16-mixed", "gradient_clip_val": 1}],
)
def test_a_plain_trainer_with_own_loader_and_experts(options):
    torch.manual_seed(0)
    model = SoftMoE(3, [MapExpert(), VectorExpert()], lr=1e-2)
    fitter = trainer(max_epochs=3, **options)
    fitter.fit(model, colour_loader())
    assert fitter.test(model, colour_loader(seed=1), verbose=False)[0]["test_accuracy"] == 1
    assert model.input_size == (16, 16)


def test_metrics_match_scikit_learn():
    torch.manual_seed(0)
    labels = torch.tensor([0] * 20 + [1] * 6 + [2] * 3)  # class 3 is absent
    images = torch.rand(29, 3, 1, 1)
    model = SingleExpert(4, torch.nn.Flatten(), image_size=1).eval()
    model.head[-1].load_state_dict({"weight": torch.eye(4, 3), "bias": torch.zeros(4)})
    [scores] = trainer().test(model, DataLoader(TensorDataset(images, labels), 8), verbose=False)
    predicted = images.flatten(1).argmax(1)
    assert scores["test_accuracy"] == pytest.approx(accuracy_score(labels, predicted))
    assert scores["test_macro_f1"] == pytest.approx(f1_score(labels, predicted, average="macro"))


def test_class_weights_match_scikit_learn(own_leaves):
    for path in sorted((own_leaves / "rust").iterdir())[6:]:
        path.unlink()
    data = LeafDataModule(own_leaves, image_size=32)
    model = SoftMoE(3, [MapExpert()], class_weights=True)
    trainer(max_steps=1).fit(model, data)
    assert model.classes == ["blight", "healthy", "rust"]
    labels = data.rows("train").label.to_numpy()
    expected = compute_class_weight("balanced", classes=np.array(data.classes), y=labels)
    assert model.task.class_weights.tolist() == pytest.approx(expected)
    logits, targets = torch.randn(3, 3), torch.arange(3)
    by_hand = -(logits.log_softmax(1).diag().numpy() * expected).sum() / expected.sum()
    assert model.task.loss(logits, targets).item() == pytest.approx(by_hand.item())


def test_classes_in_another_order_are_refused(leaves):
    model = SoftMoE(["rust", "healthy", "blight"], [MapExpert()])
    with pytest.raises(PlantFusionError, match=r"classes=data\.classes"):
        trainer(max_steps=1).fit(model, LeafDataModule(leaves, image_size=32))


@pytest.mark.parametrize("scale", [255, -2])
def test_input_that_is_not_in_the_unit_range_is_refused(scale):
    images, labels = colour_loader().dataset.tensors
    with pytest.raises(PlantFusionError, match=r"\[0, 1\]"):
        trainer(max_steps=1).fit(
            SoftMoE(3, [MapExpert()]), DataLoader(TensorDataset(images * scale, labels), 8)
        )


def test_rates_by_layer_and_the_fused_optimiser():
    expert = Expert("test_vit", pretrained=False, image_size=32, frozen=0.5, lr_scale=0.5)
    model = SoftMoE(3, [expert], lr=1e-3, head_lr=1e-2, layer_decay=0.5, weight_decay=0.1)
    optimizer = model.configure_optimizers()
    group = {each: group for group in optimizer.param_groups for each in group["params"]}
    assert set(group) == {each for each in model.parameters() if each.requires_grad}
    assert [group[layer[0]]["lr"] for layer in expert.layers()[-2:]] == [2.5e-4, 5e-4]
    linear = model.head.classifier[-1]
    assert (group[linear.weight]["lr"], group[model.head.router[0].weight]["lr"]) == (1e-2, 1e-3)
    assert (group[linear.weight]["weight_decay"], group[linear.bias]["weight_decay"]) == (0.1, 0)
    assert optimizer.defaults["fused"]


def test_the_schedule_and_the_growing_resolution():
    rates, sides = [], []

    class Watch(L.Callback):
        def on_before_optimizer_step(self, trainer, module, optimizer):
            rates.append(optimizer.param_groups[0]["lr"])

    model = SingleExpert(
        3, "test_resnet", pretrained=False, schedule="cosine", resolutions=[0.5, 1]
    )
    model.expert.register_forward_pre_hook(lambda _, inputs: sides.append(inputs[0].shape[-1]))
    trainer(max_epochs=20, callbacks=[Watch()]).fit(model, colour_loader(8, side=200))
    assert sides == [100] * 10 + [200] * 10
    assert model.input_size == (200, 200)
    assert [rates[0], rates[2], rates[11]] == pytest.approx([5e-5, 1e-4, 5e-5])
    assert rates[-1] < 1e-6


@pytest.mark.parametrize(("native", "precision"), [(True, "bf16-mixed"), (False, "32-true")])
def test_a_cpu_uses_bf16_only_if_it_is_native(monkeypatch, native, precision):
    monkeypatch.setattr(torch.backends.mkldnn, "is_available", lambda: True)
    features = {"avx512_f": True, "avx512_bf16": native}
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: features, raising=False)
    assert fast_precision("cpu") == precision
