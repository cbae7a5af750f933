"""A trained model to a folder that the app can run."""

import io
import warnings
from collections.abc import Sequence
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from ringkas.models.graphs import graph_name
from ringkas.models.manifest import MANIFEST, write_manifest
from ringkas.training.pointer import PointerGenerator
from ringkas.training.quantising import write_graphs

AXES = {
    "pieces": ["batch", "pieces"],
    "states": ["batch", "pieces"],
    "starts": ["batch", "words"],
    "spare": ["batch", "words"],
    "memory": ["batch", "words"],
    "omissible": ["batch", "words", "words"],
    "state": ["batch"],
    "next_state": ["batch"],
    "previous": ["batch", "steps"],
    "pointed": ["batch", "steps"],
    "generate": ["batch", "steps"],
    "copy": ["batch", "steps", "words"],
}


class _Part(nn.Module):
    def __init__(self, model: PointerGenerator, names: list[str]) -> None:
        super().__init__()
        self.model, self.names = model, names

    def named(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        return self.model.encode(inputs) if "pieces" in inputs else self.model.decode(inputs)

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.named(dict(zip(self.names, inputs, strict=True))).values())


def export_model(
    model: PointerGenerator, backbone: str, folder: Path, others: Sequence[Path] = ()
) -> None:
    """`others` are files in the folder that the model also needs."""
    (folder / MANIFEST).unlink(missing_ok=True)
    files, inputs = list(others), {}
    for part, graph in trace_graphs(model).items():
        inputs[part] = [value.name for value in graph.graph.input]
        paths = {integer: folder / graph_name(part, integer) for integer in (True, False)}
        write_graphs(graph, paths[True], paths[False], folder / f"{part}.bin")
        files += [*paths.values(), folder / f"{part}.bin"]
    write_manifest(folder, backbone, inputs, files)


@torch.no_grad()
def trace_graphs(model: PointerGenerator) -> dict[str, onnx.ModelProto]:
    """The encoder and the decoder, with the model's own float weights."""
    source = {
        "pieces": torch.tensor([[3, 4, 5, 6, 1], [3, 4, 5, 1, -1]]),
        "starts": torch.tensor([[0, 1, 2, 3], [0, 1, 2, -1]]),
    }
    if model.frozen_width:
        source["states"] = torch.zeros(2, 5, model.frozen_width)
    encoded = model.eval().encode(source)
    encoded = {name: encoded[name] for name in ("memory", "state") if name in encoded}
    steps = {"previous": torch.tensor([[1, 2, 2]] * 2), "pointed": torch.tensor([[0, 1, 2]] * 2)}
    return {
        "encoder": _trace(model, source),
        "decoder": _trace(model, encoded | steps | {"starts": source["starts"]}),
    }


def _trace(model: PointerGenerator, inputs: dict[str, Tensor]) -> onnx.ModelProto:
    part, buffer = _Part(model, list(inputs)).eval(), io.BytesIO()
    outputs = list(part.named(inputs))
    with warnings.catch_warnings():
        # The tracing exporter, which keeps an LSTM as one operator, warns of itself at length.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            part,
            tuple(inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: dict(enumerate(AXES[name])) for name in [*inputs, *outputs]},
            opset_version=18,
            dynamo=False,
        )
    return onnx.load_from_string(buffer.getvalue())
