import json
import os
import subprocess
import sys

import pytest

import ringkas
from ringkas.models import gpu, graphs, manifest, runtime
from ringkas.rewriting import try_gpu
from ringkas.rewriting.probe import SENTENCES, run_probe

TEXT = " ".join(SENTENCES)
VULKAN_DRIVER = os.environ.get("RINGKAS_TEST_VULKAN_ICD")


@pytest.fixture(autouse=True)
def fresh(monkeypatch, tmp_path):
    monkeypatch.setattr(gpu, "_failed", set())
    monkeypatch.setattr(gpu, "_verdict_file", lambda: tmp_path / "gpu.json")
    yield
    gpu._is_right.cache_clear()
    manifest._load.cache_clear()


class PretendGpu:
    """The float graphs on the CPU, with a fault that a test can switch on."""

    fault = None

    def __init__(self, graph):
        self._session = runtime.open_session(graph, runtime.CPU)
        self.get_inputs, self.get_outputs = self._session.get_inputs, self._session.get_outputs

    def run(self, names, inputs):
        outputs = self._session.run(names, inputs)
        if self.fault == "lost":
            raise RuntimeError("device lost")
        return [value * 0.5 for value in outputs] if self.fault == "wrong" else outputs


@pytest.fixture
def pretend_gpu(monkeypatch):
    def open_session(graph, provider):
        return PretendGpu(graph) if provider == "pretend" else runtime.open_session(graph, provider)

    monkeypatch.setattr(graphs, "open_session", open_session)
    monkeypatch.setattr(gpu, "gpu_providers", lambda: ["pretend"])
    return lambda fault: monkeypatch.setattr(PretendGpu, "fault", fault)


def shorten(device):
    return ringkas.summarize(ringkas.parse(TEXT), percent=100, rewrite=True, device=device)


def texts(summary):
    return [passage.text for passage in summary.passages]


def test_asking_for_a_missing_gpu_falls_back_with_a_notice(monkeypatch):
    monkeypatch.setattr(gpu, "gpu_providers", list)
    summary = shorten("gpu")
    assert (summary.device, texts(summary)) == ("cpu", texts(shorten("cpu")))
    assert "graphics card" in summary.notices[0]


def test_a_gpu_with_wrong_numbers_is_not_used(pretend_gpu):
    pretend_gpu("wrong")
    assert shorten("gpu").device == "cpu"


def test_a_failure_in_mid_run_finishes_on_the_cpu(pretend_gpu):
    assert shorten("gpu").device == "gpu"
    pretend_gpu("lost")
    summary = shorten("gpu")
    assert (summary.device, texts(summary)) == ("cpu", texts(shorten("cpu")))


@pytest.mark.parametrize(
    ("fault", "seconds", "device"), [(None, 0.5, "gpu"), (None, 2, "cpu"), ("wrong", 0.5, "cpu")]
)
def test_auto_takes_a_gpu_only_once_proved(pretend_gpu, monkeypatch, fault, seconds, device):
    pretend_gpu(fault)
    monkeypatch.setattr(gpu, "_time", lambda _, on: seconds if on == "pretend" else 1)
    assert shorten("auto").device == "cpu"
    gpu._record(gpu._best_provider(run_probe))
    assert shorten("auto").device == device
    assert shorten("cpu").device == "cpu"


def test_the_trial_runs_once_in_a_child_and_mends_a_damaged_verdict():
    gpu._verdict_file().write_text("{")
    try_gpu().join()
    assert json.loads(gpu._verdict_file().read_text())["provider"].endswith("ExecutionProvider")
    assert try_gpu() is None


@pytest.mark.skipif(not VULKAN_DRIVER, reason="RINGKAS_TEST_VULKAN_ICD names no Vulkan driver")
@pytest.mark.parametrize("model", [None, "bilstm"])
def test_webgpu_writes_what_the_cpu_does(tmp_path, model):
    (tmp_path / "news.txt").write_text(TEXT)

    def run(device):
        command = [sys.executable, "-m", "ringkas.cli", "summarize", tmp_path / "news.txt"]
        command += ["--json", "--rewrite", "--percent", "100", "--device", device]
        driver = {"VK_DRIVER_FILES": VULKAN_DRIVER, "ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER": "1"}
        options = ["--model", model] if model else []
        return json.loads(subprocess.check_output(command + options, env=os.environ | driver))

    on_gpu = run("gpu")
    assert on_gpu["device"] == "gpu"
    assert on_gpu["passages"] == run("cpu")["passages"]
