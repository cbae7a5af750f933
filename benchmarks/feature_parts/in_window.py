"""Use features in turn in the real window, and print each one's seconds and megabytes as JSON.

Usage: python -m feature_parts.in_window FOLDER "KIND NAME"...
"""

import json
import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path


def processes() -> list[Path]:
    import psutil

    me = psutil.Process()
    return [Path(f"/proc/{process.pid}") for process in (me, *me.children(recursive=True))]


def forget_peaks() -> None:
    for process in processes():
        with suppress(OSError):
            (process / "clear_refs").write_text("5")


def peak_megabytes() -> float:
    peaks = []
    for process in processes():
        with suppress(OSError):
            peaks += re.findall(r"VmHWM:\s*(\d+)", (process / "status").read_text())
    return sum(map(int, peaks)) / 1024


def main(folder: Path, features: list[str]) -> None:
    os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=str(folder))
    from ringkas_desktop.launch import application, open_window
    from ringkas_desktop.self_test import wait_for

    app, window = application(), open_window()
    workspace, session = window.workspace, window.workspace.session
    workspace.settings.device, workspace.settings.full_text = "cpu", True

    def settled() -> bool:
        return session.settled and not (workspace.engine.busy or workspace.opening.job)

    def do(action: Callable[[], object]) -> float:
        started = time.perf_counter()
        action()
        wait_for(window, "the benchmark", settled)
        app.processEvents()
        return time.perf_counter() - started

    def opening(name: str) -> Callable[[], None]:
        workspace.settings.method, workspace.settings.shorten = "auto", False
        return partial(workspace.open_paths, [folder / name])

    def prepare(kind: str, name: str) -> Callable[[], object]:
        if kind == "read":
            return opening("scan.pdf" if name == "scan" else f"text.{name}")
        source = "text.pdf" if name == "pdf" else "text.txt"
        if not session.document or session.document.source != folder / source:
            do(opening(source))
        if kind == "method":
            return partial(session.change, method=name)
        if kind == "model":
            return partial(session.change, rewrite=True, model=None if name == "default" else name)
        assert session.summary
        return partial(window.saver.save_to, session.summary, folder / f"out.{name}")

    results = {}
    try:
        do(workspace.prepare)
        for feature in features:
            action = prepare(*feature.split())
            forget_peaks()
            results[feature] = do(action), peak_megabytes()
    finally:
        window.close()
        workspace.shut_down()
    print(json.dumps(results))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
