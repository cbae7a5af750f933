"""The three networks: one finds lines, one reads them quickly and one reads carefully."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ringkas.models.manifest import SHIPPED_MODELS, Manifest, load_model
from ringkas.models.runtime import CPU, open_session
from ringkas.reading.recognition.package import whole_model

Floats = NDArray[np.floating[Any]]

QUICK_GRAPH = "lines.onnx"


class Network(NamedTuple):
    session: Any
    signs: Sequence[str] = ()  # that a reader's outputs stand for. The first is none at all

    def __call__(self, picture: Floats) -> Floats:
        """Of a grey picture, which is given in each colour that the network takes."""
        (given,) = self.session.get_inputs()
        colours = np.repeat(picture.astype(np.float32)[None, None], given.shape[1], axis=1)
        found: Floats = self.session.run(None, {given.name: colours})[0][0]
        return found


@cache
def detector() -> Network:
    return Network(open_session(whole_model("det"), CPU))


@cache
def careful_reader() -> Network:
    session = open_session(whole_model("rec"), CPU)
    listed = session.get_modelmeta().custom_metadata_map["character"]
    return Network(session, ["", *listed.rstrip("\n").split("\n"), " "])


def quick_reader() -> Network:
    return load_model(SHIPPED_MODELS / "print", _quick_reader)


def _quick_reader(manifest: Manifest) -> Network:
    return Network(open_session(manifest.folder / QUICK_GRAPH, CPU), manifest.inputs["signs"])
