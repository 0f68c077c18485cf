"""Writing and quantising the ONNX file."""

import json
import warnings
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor, nn

from plantfusion.experts.expert import evaluating
from plantfusion.models import Classifier
from plantfusion.runtime.console import errors_only
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.exported import INPUT, METADATA_KEY, as_input
from plantfusion.runtime.extras import require
from plantfusion.runtime.photos import Pixels
from plantfusion.runtime.predictor import Answers
from plantfusion.runtime.statuses import Thresholds

MAX_BYTES = 2 * 10**9  # what one protobuf message can hold


class _Graph(nn.Module):
    def __init__(self, model: Classifier) -> None:
        super().__init__()
        self.model = model

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        return self.model.conclude(*self.model.encode(images))


def write_onnx(model: Classifier, path: Path) -> None:
    require("onnx", "export")
    require("onnxscript", "export")
    if sum(each.nbytes for each in model.state_dict().values()) > MAX_BYTES:
        raise PlantFusionError("One ONNX file holds up to 2 GB. `distill` this model first.")
    graph, images = _Graph(model), torch.zeros(2, 3, *model.input_size, device=model.device)
    with (
        evaluating(graph),
        torch.no_grad(),
        warnings.catch_warnings(action="ignore"),
        errors_only("torch.onnx"),
        errors_only("onnxscript"),
        errors_only("onnx_ir"),
    ):
        graph(images)  # an ensemble finds its shared layers on first use
        try:
            program = torch.onnx.export(
                graph,
                (images,),
                input_names=[INPUT],
                output_names=list(Answers._fields),
                dynamic_shapes=({0: torch.export.Dim.DYNAMIC},),
                dynamo=True,
                verbose=False,
            )
        except torch.onnx.OnnxExporterError as error:
            reason = str(error.__cause__ or error).strip().splitlines()[0]
            raise PlantFusionError(f"ONNX cannot express this model: {reason}") from error
    assert program is not None
    proto = program.model_proto
    for node in proto.graph.node:
        del node.metadata_props[:]  # stack traces, which name the user's folders
    _save(proto, path, model, model.thresholds)


def write_metadata(path: Path, model: Classifier, thresholds: Thresholds | None) -> None:
    _save(require("onnx", "export").load(path, "protobuf"), path, model, thresholds)


def _save(proto: Any, path: Path, model: Classifier, thresholds: Thresholds | None) -> None:
    onnx = require("onnx", "export")
    facts = replace(
        model.metadata(),
        arguments={"expert_names": model.expert_names},
        thresholds=asdict(thresholds) if thresholds else None,
        seen_photos=[],
        validation_photos=[],
    )
    onnx.helper.set_model_props(proto, {METADATA_KEY: json.dumps(facts.document())})
    onnx.save(proto, path, "protobuf")


def quantise(path: Path, batches: Iterator[Pixels]) -> None:
    """Turn the convolutions and the experts' matrix products into int8, in place."""
    onnx, tools = require("onnx", "export"), require("onnxruntime.quantization", "export")
    proto = onnx.load(path, "protobuf")
    weights = {each.name for each in proto.graph.initializer}
    # Depthwise layers lose the most and gain the least. Heads are `Gemm`, and stay exact too.
    chosen = [
        node.name
        for node in proto.graph.node
        if node.op_type in ("Conv", "MatMul") and node.input[1] in weights
        if all(each.i == 1 for each in node.attribute if each.name == "group")
    ]
    feeds = ({INPUT: as_input(pixels)} for pixels in batches)
    with errors_only(""):
        tools.quantize_static(
            proto,
            path,
            SimpleNamespace(get_next=lambda: next(feeds, None)),
            per_channel=True,
            reduce_range=True,  # eight-bit weights overflow on x86 processors without VNNI
            activation_type=tools.QuantType.QUInt8,
            op_types_to_quantize=["Conv", "MatMul"],
            nodes_to_quantize=chosen[len(chosen) // 8 :],  # the first are small, and delicate
            # A typical photo's range, because the widest would leave few steps for the rest.
            extra_options={"CalibMovingAverage": True},
        )
