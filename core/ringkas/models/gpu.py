"""Choosing a GPU. `auto` trusts one only after a trial has shown it to be right and faster."""

import json
import os
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import numpy as np
import platformdirs

from ringkas.child_processes import Channel, Child
from ringkas.errors import ModelUnavailable
from ringkas.models.arrays import Array
from ringkas.models.devices import RanOn
from ringkas.models.graphs import GpuFailed
from ringkas.models.runtime import CPU, gpu_providers, onnx_runtime
from ringkas.version import __version__

TRIAL_SECONDS = 120
TIMED_RUNS = 3
VERDICT_SECONDS = 30 * 24 * 3600  # drivers and hardware change
FASTER = 0.8  # of the CPU's time
TOLERANCE = 0.15  # int8 products on the CPU differ a little from a GPU's floats

Result = TypeVar("Result")
Probe = Callable[[str], list[Array]]
"""Runs a model on a fixed input with the given provider, and gives its outputs."""

_failed: set[str] = set()


def on_device(device: str, probe: Probe, work: Callable[[str], Result]) -> tuple[Result, RanOn]:
    """Do the work with the best provider for the device, and again on the CPU if a GPU fails."""
    if (provider := _provider_for(device, probe)) != CPU:
        try:
            return work(provider), "gpu"
        except GpuFailed:
            _failed.add(provider)
    return work(CPU), "cpu"


def _provider_for(device: str, probe: Probe) -> str:
    """For "auto", without waiting for any trial."""
    proved = [_verdict() or CPU] if device == "auto" else []
    offered = gpu_providers() if device == "gpu" else proved
    return next((p for p in offered if p not in {CPU, *_failed} and _is_right(probe, p)), CPU)


def start_trial(probe: Probe) -> threading.Thread | None:
    """In the background, unless its verdict is known. Gives a thread to join."""
    if _verdict():
        return None
    watcher = threading.Thread(target=_watch_trial, args=[probe], daemon=True)
    watcher.start()
    return watcher


def _watch_trial(probe: Probe) -> None:
    # In a child, because a faulty driver can hang or crash the process that loads it.
    with closing(Child(partial(_report_trial, probe))) as child:
        limit = threading.Timer(TRIAL_SECONDS, child.kill)
        limit.daemon = True
        limit.start()
        try:
            provider = child.channel.receive()
        except EOFError:
            provider = CPU
        limit.cancel()
    if threading.main_thread().is_alive():
        _record(provider)


def _report_trial(probe: Probe, parent: Channel) -> None:
    def end_with_parent() -> None:
        with suppress(EOFError):
            parent.receive()
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
    parent.send(_best_provider(probe))


def _best_provider(probe: Probe) -> str:
    with suppress(GpuFailed, ModelUnavailable):
        for provider in gpu_providers():
            if _is_right(probe, provider) and _time(probe, provider) < FASTER * _time(probe, CPU):
                return provider
    return CPU


@cache
def _is_right(probe: Probe, provider: str) -> bool:
    expected = probe(CPU)
    try:
        found = probe(provider)
    except GpuFailed:
        return False
    return all(
        np.abs(a - b).sum() <= TOLERANCE * np.abs(a).sum()
        for a, b in zip(expected, found, strict=True)
    )


def _time(probe: Probe, provider: str) -> float:
    times = []
    for _ in range(TIMED_RUNS):
        started = time.perf_counter()
        probe(provider)
        times.append(time.perf_counter() - started)
    return min(times)


def _verdict_file() -> Path:
    return platformdirs.user_cache_path("Ringkas", appauthor=False) / "gpu.json"


def _versions() -> list[str]:
    return [__version__, onnx_runtime().__version__, *onnx_runtime().get_available_providers()]


def _verdict() -> str | None:
    with suppress(OSError, ValueError, LookupError, TypeError):
        saved = json.loads(_verdict_file().read_bytes())
        if saved["setting"] == _versions() and time.time() - saved["time"] < VERDICT_SECONDS:
            return str(saved["provider"])
    return None


def _record(provider: str) -> None:
    with suppress(OSError):
        _verdict_file().parent.mkdir(parents=True, exist_ok=True)
        fields = {"provider": provider, "setting": _versions(), "time": time.time()}
        _verdict_file().write_text(json.dumps(fields), "utf-8")
