"""ONNX Runtime sessions on the CPU or on whichever GPU provider is installed."""

import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

TOOLKIT_PROVIDERS = ("CUDAExecutionProvider", "DmlExecutionProvider", "CoreMLExecutionProvider")
WEBGPU = "WebGpuExecutionProvider"
CPU = "CPUExecutionProvider"
FATAL_ONLY = 4


@cache
def onnx_runtime() -> Any:
    """The library, which reports home unless it is told not to. Each system heeds one way."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    onnxruntime.set_default_logger_severity(FATAL_ONLY)
    return onnxruntime


def gpu_providers() -> list[str]:
    """Those worth trying, best first. Being listed does not mean that one works."""
    available = onnx_runtime().get_available_providers()
    built_in = [name for name in TOOLKIT_PROVIDERS if name in available]
    return built_in + ([WEBGPU] if gpu_provider_loads() and _webgpu_devices() else [])


@cache
def gpu_provider_loads() -> bool:
    """Whether the WebGPU provider, which needs no toolkit, is installed and loads."""
    if not find_spec("onnxruntime_ep_webgpu"):
        return False
    import onnxruntime_ep_webgpu

    try:
        library = onnxruntime_ep_webgpu.get_library_path()
        onnx_runtime().register_execution_provider_library("webgpu", library)
    except Exception:  # ONNX Runtime's errors share no narrower base
        return False
    return True


def open_session(graph: Path, provider: str) -> Any:
    options = onnx_runtime().SessionOptions()
    options.log_severity_level = FATAL_ONLY
    # Threads that spin between runs would take the processor from the window.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_mem_pattern = False  # shapes differ from run to run
    if provider == WEBGPU:
        options.add_provider_for_devices(_webgpu_devices()[:1], {})
    listed = None if provider == WEBGPU else list(dict.fromkeys([provider, CPU]))
    # Its own fallback would run on the CPU while we report a GPU.
    session = onnx_runtime().InferenceSession(graph, options, listed, enable_fallback=False)
    if provider not in session.get_providers():
        raise RuntimeError(f"{provider} did not start")
    return session


def _webgpu_devices() -> list[Any]:
    devices = onnx_runtime().get_ep_devices() if gpu_provider_loads() else []
    return [device for device in devices if device.ep_name == WEBGPU]
