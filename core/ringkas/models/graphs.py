"""One ONNX graph of a model, running on one provider."""

from collections.abc import Mapping

from ringkas.models.arrays import Array
from ringkas.models.manifest import Manifest, unavailable
from ringkas.models.runtime import CPU, open_session


class GpuFailed(Exception):
    """The work has to be done again on the CPU."""


def graph_name(part: str, integer: bool) -> str:
    """The CPU multiplies the int8 weights as they are; a GPU turns them to floats first."""
    return f"{part}.{'int8' if integer else 'float'}.onnx"


class Graph:
    def __init__(self, manifest: Manifest, part: str, provider: str) -> None:
        self._on_cpu = provider == CPU
        try:
            self._session = open_session(manifest.folder / graph_name(part, self._on_cpu), provider)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise unavailable(manifest.folder) if self._on_cpu else GpuFailed() from error
        self._inputs = [value.name for value in self._session.get_inputs()]
        self._outputs = [value.name for value in self._session.get_outputs()]
        if set(manifest.inputs.get(part, self._inputs)) != set(self._inputs):
            raise unavailable(manifest.folder)

    def run(self, inputs: Mapping[str, Array]) -> dict[str, Array]:
        try:
            outputs = self._session.run(None, {name: inputs[name] for name in self._inputs})
        except Exception as error:
            if self._on_cpu:
                raise
            raise GpuFailed from error
        return dict(zip(self._outputs, outputs, strict=True))
