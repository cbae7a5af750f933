import json
from pathlib import Path

import numpy as np
import torch
from PIL import ImageFont

from ringkas.models.runtime import onnx_runtime
from ringkas.reading.recognition.alphabet import ROWS, SIGNS
from ringkas.training.printed.__main__ import train
from ringkas.training.printed.network import LineReader, as_graph


def test_the_graph_of_one_byte_weights_agrees_with_the_network():
    torch.manual_seed(0)
    reader, ink = LineReader(), torch.rand(1, 1, ROWS, 80)
    for _ in range(20):
        reader(ink)  # so that there are statistics to fold into the weights
    session = onnx_runtime().InferenceSession(as_graph(reader).SerializeToString())
    expected = reader(ink)[0, :, 0].T.softmax(1).detach().numpy()
    np.testing.assert_allclose(session.run(None, {"ink": ink.numpy()})[0][0], expected, rtol=0.15)


def test_training_writes_a_model_that_names_its_signs(tmp_path: Path):
    (tmp_path / "plain.ttf").write_bytes(ImageFont.load_default(12).font_bytes)
    train(tmp_path, "the harbour dues are paid in March", tmp_path / "out", steps=2)
    manifest = json.loads((tmp_path / "out" / "model.json").read_text())
    assert (manifest["inputs"]["signs"], [*manifest["checksums"]]) == (SIGNS, ["lines.onnx"])
