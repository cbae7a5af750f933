"""Torch modules to a model's folder, as graphs for the CPU and for a GPU."""

import io
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from ringkas.models.graphs import graph_name
from ringkas.training.quantising import write_graphs


def export_graph(
    module: nn.Module,
    inputs: Mapping[str, Tensor],
    outputs: Sequence[str],
    free_axes: int,
    stem: Path,
) -> list[Path]:
    """Gives the files that it wrote. The first `free_axes` of every value may have any size."""
    buffer = io.BytesIO()
    axes = {name: list(range(free_axes)) for name in [*inputs, *outputs]}
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracing exporter warns of itself at length
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=18,
            dynamo=False,
        )
    integer, floating = (stem.with_name(graph_name(stem.name, whole)) for whole in (True, False))
    weights = stem.with_suffix(".bin")
    model = onnx.load_from_string(buffer.getvalue())
    _halve_recurrent_weights(model.graph)
    write_graphs(model, integer, floating, weights)
    return [integer, floating, weights]


def _halve_recurrent_weights(graph: onnx.GraphProto) -> None:
    """An LSTM takes no int8, so its weights are stored as float16 and widened on loading."""
    names = {name for node in graph.node if node.op_type == "LSTM" for name in node.input[1:3]}
    for tensor in graph.initializer:
        if (name := tensor.name) in names:
            halved = onnx.numpy_helper.to_array(tensor).astype("float16")
            tensor.CopyFrom(onnx.numpy_helper.from_array(halved, f"{name}.half"))
            widen = onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, widen)
