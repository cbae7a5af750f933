"""The program as a whole, in a process of its own."""

import os
import subprocess
import sys
import time

import psutil

from ringkas_desktop.faults import report_fault

RINGKAS = [sys.executable, "-m", "ringkas_desktop"]


def test_the_self_test_passes_quietly_and_leaves_no_temporary_file(tmp_path):
    (tmp_path / "temp").mkdir()
    environment = os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(tmp_path / "temp"))
    command = [*RINGKAS, "--self-test", tmp_path / "out"]
    run = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert (tmp_path / "out" / "self-test.docx").exists()
    assert "trees" not in run.stdout + run.stderr
    assert not list((tmp_path / "temp").iterdir())


def test_no_worker_outlives_a_killed_window(write_report):
    with subprocess.Popen([*RINGKAS, write_report(paragraphs=40_000)]) as window:
        try:
            children, deadline = [], time.monotonic() + 60
            while not any(child.cpu_times().user > 0.5 for child in children):
                assert time.monotonic() < deadline
                time.sleep(0.05)
                children = psutil.Process(window.pid).children(recursive=True)
        finally:
            window.kill()
    alive, deadline = children, time.monotonic() + 10
    while alive and time.monotonic() < deadline:
        time.sleep(0.05)
        alive = [child for child in alive if _runs(child)]
    assert not alive


def _runs(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_window_loads_none_of_the_engines_libraries():
    code = (
        "import sys, ringkas_desktop.launch, ringkas_desktop.screens.reading; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "ringkas_desktop.window" in loaded
    assert not {"numpy", "onnxruntime", "pypdfium2", "docx", "lxml"} & set(loaded)


def test_a_fault_is_logged_without_the_documents_words(capsys):
    words = " ".join(["private", "diagnosis"])
    try:
        int(words)
    except ValueError as error:
        shown = report_fault(error)
    logged = capsys.readouterr().err
    assert "ValueError" in logged
    assert "test_process.py" in logged
    assert words not in logged + str(shown)
