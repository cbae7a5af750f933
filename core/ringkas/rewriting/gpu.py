"""Choosing a GPU. `auto` trusts one only after a trial has shown it to be right and faster."""

import json
import multiprocessing
import threading
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import platformdirs

from ringkas.errors import ModelUnavailable
from ringkas.rewriting.arrays import Array, padded
from ringkas.rewriting.network import DEFAULT, GpuFailed, Network, load_network
from ringkas.rewriting.providers import CPU, gpu_providers
from ringkas.rewriting.vocabulary import END, UNKNOWN
from ringkas.rewriting.words import split_words
from ringkas.version import __version__

TRIAL_SECONDS = 120
VERDICT_SECONDS = 30 * 24 * 3600  # drivers and hardware change
FASTER = 0.8  # of the CPU's time
TOLERANCE = 0.15  # int8 products on the CPU differ a little from a GPU's floats
SENTENCES = [
    "The harbour bridge, which opened in 1974, will close for repairs on Monday, the council said.",
    "However, the new filter (made in Ipoh) removed most of the silt and cost far less to run.",
    "Visitors must not feed the animals unless a keeper is there to help them.",
    "After a long and wet winter, the farmers planted their rice late, hoping for a mild spring.",
]

_failed: set[str] = set()


def provider_for(device: str) -> str:
    """The provider to run on, without waiting for any trial if `device` is "auto"."""
    if device == "gpu":
        return next((p for p in gpu_providers() if p not in _failed and _is_right(p)), CPU)
    proved = _verdict() if device == "auto" else None
    return proved if proved and proved not in _failed else CPU


def give_up_on(provider: str) -> None:
    _failed.add(provider)


def try_gpu() -> threading.Thread | None:
    """Start the trial in the background, unless its verdict is known. Gives a thread to join."""
    if _verdict():
        return None
    watcher = threading.Thread(target=_watch_trial, daemon=True)
    watcher.start()
    return watcher


def _watch_trial() -> None:
    # In a child, because a faulty driver can hang or crash the process that loads it.
    child = multiprocessing.get_context("spawn").Process(
        target=_trial, args=(_verdict_file(),), daemon=True
    )
    child.start()
    child.join(TRIAL_SECONDS)
    child.kill()
    child.join()
    if not _verdict() and threading.main_thread().is_alive():
        _record(_verdict_file(), CPU)


def _trial(verdict: Path) -> None:
    with suppress(GpuFailed, ModelUnavailable):
        right = [provider for provider in gpu_providers() if _is_right(provider)]
        faster = (provider for provider in right if _seconds(provider) < FASTER * _seconds(CPU))
        _record(verdict, next(faster, CPU))


@cache
def _is_right(provider: str) -> bool:
    expected = _probe(load_network(DEFAULT))
    try:
        found = _probe(load_network(DEFAULT, provider))
    except GpuFailed:
        return False
    return all(
        np.abs(a - b).sum() <= TOLERANCE * np.abs(a).sum()
        for a, b in zip(expected, found, strict=True)
    )


def _probe(network: Network) -> list[Array]:
    sources = [[word.form for word in split_words(text)] for text in SENTENCES] * 2
    encoded = network.encode(sources)
    previous = padded([[END] + [UNKNOWN] * len(forms) for forms in sources])
    pointed = padded([range(len(forms) + 1) for forms in sources])
    step = network.decode(encoded | {"previous": previous, "pointed": pointed})
    return [encoded["memory"], encoded["omissible"], step["copy"], step["generate"]]


def _seconds(provider: str) -> float:
    network, times = load_network(DEFAULT, provider), []
    for _ in range(3):
        started = time.perf_counter()
        _probe(network)
        times.append(time.perf_counter() - started)
    return min(times)


def _verdict_file() -> Path:
    return platformdirs.user_cache_path("Ringkas", appauthor=False) / "gpu.json"


def _setting() -> list[str]:
    return [__version__, onnxruntime.__version__, *onnxruntime.get_available_providers()]


def _verdict() -> str | None:
    with suppress(OSError, ValueError, LookupError, TypeError):
        saved = json.loads(_verdict_file().read_bytes())
        if saved["setting"] == _setting() and time.time() - saved["time"] < VERDICT_SECONDS:
            return str(saved["provider"])
    return None


def _record(verdict: Path, provider: str) -> None:
    with suppress(OSError):
        verdict.parent.mkdir(parents=True, exist_ok=True)
        fields = {"provider": provider, "setting": _setting(), "time": time.time()}
        verdict.write_text(json.dumps(fields), "utf-8")
