"""One file of int8 weights, and two graphs that share it: one for the CPU and one for a GPU.

ONNX Runtime's own dynamic quantiser scales activations by the whole batch, so a sentence would
come out differently beside different neighbours. Here each row has its own scale.
"""

from pathlib import Path

import numpy as np
import onnx
from onnx import NodeProto, TensorProto, numpy_helper
from onnx.external_data_helper import set_external_data
from onnx.helper import make_node

from ringkas.models.arrays import Array

SMALLEST = 4096  # smaller tensors stay as they are
# Seven bits, because processors without VNNI overflow when they add two full-range products.
WEIGHT_RANGE, TABLE_RANGE = 63, 127
PAGE = 4096
CONSTANTS = {
    "row_axis": np.array([-1]),
    "per_level": np.array(1 / 127, np.float32),
    "tiny": np.array(1e-12, np.float32),
    "zero_point": np.array(128, np.uint8),
}


def write_graphs(model: onnx.ModelProto, integer: Path, floating: Path, weights: Path) -> None:
    tensors = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    large = {name for name, value in tensors.items() if value.ndim == 2 and value.size >= SMALLEST}
    integer_nodes, float_nodes = [], []
    quantised_rows: set[str] = set()
    for node in model.graph.node:
        if node.op_type == "MatMul" and (name := node.input[1]) in large:
            tensors |= _quantised(name, tensors[name], 0, WEIGHT_RANGE)
            if node.input[0] not in quantised_rows:
                quantised_rows.add(node.input[0])
                integer_nodes += _quantise_rows(node.input[0])
            integer_nodes += _integer_product(node)
            float_nodes += _float_product(node)
        elif node.op_type == "Gather" and (name := node.input[0]) in large:
            tensors |= _quantised(name, tensors[name], 1, TABLE_RANGE)
            integer_nodes += _lookup(node)
            float_nodes += _lookup(node)
        else:
            integer_nodes.append(node)
            float_nodes.append(node)

    graphs = {integer: integer_nodes, floating: float_nodes}
    used = {path: {name for node in nodes for name in node.input} for path, nodes in graphs.items()}
    wanted = used[integer] | used[floating]
    stored = _store({n: v for n, v in (tensors | CONSTANTS).items() if n in wanted}, weights)
    for path, nodes in graphs.items():
        initializers = [tensor for tensor in stored if tensor.name in used[path]]
        graph = onnx.helper.make_graph(
            nodes, path.stem, model.graph.input, model.graph.output, initializers
        )
        opsets = [*model.opset_import, onnx.helper.make_opsetid("com.microsoft", 1)]
        result = onnx.helper.make_model(graph, opset_imports=opsets, ir_version=model.ir_version)
        path.write_bytes(result.SerializeToString())


def _quantised(name: str, weight: Array, axis: int, levels: int) -> dict[str, Array]:
    scale = np.abs(weight).max(axis, keepdims=True).clip(1e-12) / np.float32(levels)
    whole = np.round(weight / scale).astype(np.int8)
    return {f"{name}.int8": whole, f"{name}.scale": scale[0] if axis == 0 else scale}


def _quantise_rows(x: str) -> list[NodeProto]:
    return [
        make_node("Abs", [x], [f"{x}.abs"]),
        make_node("ReduceMax", [f"{x}.abs", "row_axis"], [f"{x}.max"]),
        make_node("Add", [f"{x}.max", "tiny"], [f"{x}.range"]),
        make_node("Div", [x, f"{x}.range"], [f"{x}.unit"]),
        make_node("QuantizeLinear", [f"{x}.unit", "per_level", "zero_point"], [f"{x}.uint8"]),
    ]


def _integer_product(node: NodeProto) -> list[NodeProto]:
    (x, weight), [y] = node.input, node.output
    inputs = [f"{x}.uint8", f"{weight}.int8", "per_level", f"{weight}.scale", "zero_point"]
    return [
        make_node("MatMulIntegerToFloat", inputs, [f"{y}.product"], domain="com.microsoft"),
        make_node("Mul", [f"{y}.product", f"{x}.range"], [y]),
    ]


def _float_product(node: NodeProto) -> list[NodeProto]:
    (x, weight), [y] = node.input, node.output
    return [
        make_node("Cast", [f"{weight}.int8"], [f"{y}.whole"], to=TensorProto.FLOAT),
        make_node("Mul", [f"{y}.whole", f"{weight}.scale"], [f"{y}.weight"]),
        make_node("MatMul", [x, f"{y}.weight"], [y]),
    ]


def _lookup(node: NodeProto) -> list[NodeProto]:
    (table, rows), [y] = node.input, node.output
    return [
        make_node("Gather", [f"{table}.int8", rows], [f"{y}.int8"]),
        make_node("Gather", [f"{table}.scale", rows], [f"{y}.scale"]),
        make_node("Cast", [f"{y}.int8"], [f"{y}.whole"], to=TensorProto.FLOAT),
        make_node("Mul", [f"{y}.whole", f"{y}.scale"], [y]),
    ]


def _store(arrays: dict[str, Array], path: Path) -> list[TensorProto]:
    tensors = [numpy_helper.from_array(value, name) for name, value in arrays.items()]
    # A running app may have the old file mapped into memory, so it is replaced, not overwritten.
    path.unlink(missing_ok=True)
    with path.open("wb") as file:
        for tensor in tensors:
            if len(tensor.raw_data) >= SMALLEST:
                file.write(bytes(-file.tell() % PAGE))
                set_external_data(tensor, path.name, file.tell(), len(tensor.raw_data))
                file.write(tensor.raw_data)
                tensor.ClearField("raw_data")
    return tensors
