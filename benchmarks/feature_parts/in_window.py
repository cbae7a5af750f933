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

from feature_parts import QUESTION, files_to_read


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
        is_busy = workspace.engine.busy and workspace.facts.settled
        return session.settled and not (is_busy or workspace.opening.job or workspace.batch.working)

    def do(action: Callable[[], object]) -> tuple[float, float]:
        """The seconds until its result shows, and until the key facts have followed it."""
        started = time.perf_counter()
        action()
        times = []
        for finished in (settled, lambda: workspace.facts.settled):
            wait_for(window, "the benchmark", finished)
            app.processEvents()
            times.append(time.perf_counter() - started)
        return times[0], times[1]

    def opening(name: str, method: str = "auto") -> Callable[[], None]:
        workspace.settings.method, workspace.settings.shorten = method, False
        return partial(workspace.open_paths, [folder / name])

    def prepare(kind: str, name: str) -> Callable[[], object]:
        if name == "photos":
            do(partial(workspace.open_paths, files_to_read(folder, name)))
            return workspace.join_photos
        if kind == "read":
            return opening(files_to_read(folder, name)[0].name)
        if kind == "method":
            return opening("text.txt", name)
        if name == "facts":
            return opening("text.txt")
        if name == "overview":
            do(partial(workspace.open_paths, [folder / "text.txt", folder / "text.pdf"]))
            return workspace.open_together
        source = "text.pdf" if name == "pdf" else "text.txt"
        if [document.source for document in session.documents] != [folder / source]:
            do(opening(source))
        if name == "answer":
            return partial(session.ask, QUESTION)
        if name == "notes":
            return partial(session.choose_chapter, None, by_chapter=True)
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
            results[feature] = do(action)[feature == "find facts"], peak_megabytes()
    finally:
        window.close()
        workspace.shut_down()
    print(json.dumps(results))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
