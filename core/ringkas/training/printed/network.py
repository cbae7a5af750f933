"""A small convolutional reader of lines, and its graph with weights of one byte."""

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from ringkas.reading.recognition.alphabet import ROWS, SIGNS

_WIDTH = 104
_OPSET, _FILE_FORMAT = 17, 8

Pair = tuple[int, int]


class Layer(nn.Module):
    def __init__(
        self, before: int, after: int, kernel: Pair, stride: Pair, padding: Pair, spread: int = 1
    ) -> None:
        super().__init__()
        self.convolve = nn.Conv2d(before, after, kernel, stride, padding, (1, spread), bias=False)
        self.normalise = nn.BatchNorm2d(after)
        self.adds = before == after and stride == (1, 1)

    def forward(self, seen: Tensor) -> Tensor:
        found = torch.relu(self.normalise(self.convolve(seen)))
        return seen + found if self.adds else found


class LineReader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            Layer(1, 16, (5, 5), (2, 2), (2, 2)),
            Layer(16, 40, (3, 3), (2, 2), (1, 1)),
            Layer(40, 56, (3, 3), (2, 1), (1, 1)),
            Layer(56, _WIDTH, (ROWS // 8, 3), (1, 1), (0, 1)),
            *(Layer(_WIDTH, _WIDTH, (1, 3), (1, 1), (0, far), far) for far in (1, 2, 3, 1)),
        )
        self.name = nn.Conv2d(_WIDTH, len(SIGNS), 1)

    def forward(self, ink: Tensor) -> Tensor:
        """[line, 1, row, column] to scores of [line, sign, 1, step]."""
        scores: Tensor = self.name(self.layers(ink))
        return scores


def as_graph(reader: LineReader) -> onnx.ModelProto:
    """From "ink" to the chances of each sign at each step."""
    nodes: list[onnx.NodeProto] = []
    constants: list[onnx.TensorProto] = []

    def node(kind: str, *inputs: str | np.ndarray, **attributes: object) -> str:
        names = []
        for given in inputs:
            if not isinstance(given, str):
                constants.append(numpy_helper.from_array(given, f"c{len(constants)}"))
            names.append(given if isinstance(given, str) else constants[-1].name)
        nodes.append(helper.make_node(kind, names, [f"n{len(nodes)}"], **attributes))  # type: ignore[arg-type]
        return f"n{len(nodes) - 1}"

    def convolved(seen: str, layer: nn.Conv2d) -> str:
        assert layer.bias is not None
        weights, bias = layer.weight.detach().contiguous().numpy(), layer.bias.detach().numpy()
        steps = np.abs(weights).max(axis=(1, 2, 3), keepdims=True) / 127
        stored = node("Cast", np.rint(weights / steps).astype(np.int8), to=onnx.TensorProto.FLOAT)
        shape = {"strides": layer.stride, "pads": 2 * layer.padding, "dilations": layer.dilation}
        return node("Conv", seen, node("Mul", stored, steps), bias, **shape)

    seen = "ink"
    for layer in reader.eval().layers:
        assert isinstance(layer, Layer)
        found = node("Relu", convolved(seen, fuse_conv_bn_eval(layer.convolve, layer.normalise)))
        seen = node("Add", seen, found) if layer.adds else found
    scores = node("Squeeze", convolved(seen, reader.name), np.array([2]))
    chances = node("Softmax", node("Transpose", scores, perm=[0, 2, 1]))
    given = helper.make_tensor_value_info("ink", onnx.TensorProto.FLOAT, [1, 1, ROWS, "columns"])
    said = helper.make_tensor_value_info(chances, onnx.TensorProto.FLOAT, [1, "steps", len(SIGNS)])
    graph = helper.make_graph(nodes, "lines", [given], [said], constants)
    opsets = [helper.make_opsetid("", _OPSET)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=_FILE_FORMAT)
