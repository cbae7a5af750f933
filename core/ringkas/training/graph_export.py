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
    write_graphs(onnx.load_from_string(buffer.getvalue()), integer, floating, weights)
    return [integer, floating, weights]
