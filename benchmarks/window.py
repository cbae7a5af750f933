"""Time the window: its start beside an empty Qt window, its longest stalls, and its memory.

Without a screen, run it under `xvfb-run` or with QT_QPA_PLATFORM=offscreen.
"""

import argparse
import itertools
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from timing import duration, print_table

STARTS = 15
FRAME_MS = 16
REPORT_FIRST_PAINT = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
def leave():
    print(flush=True)
    os._exit(0)
def paint(self, event):
    QTimer.singleShot(0, leave)
"""
EMPTY_WINDOW = """
class Empty(QMainWindow):
    paintEvent = paint
app, window = QApplication(), Empty()
window.resize(1280, 700)
window.show()
app.exec()
"""
RINGKAS_WINDOW = """
from ringkas_desktop.app import main
from ringkas_desktop.window import Window
own_paint = Window.paintEvent
Window.paintEvent = lambda *given: own_paint(*given) or paint(*given)
main()
"""


def seconds_to_appear(program: str, *files: Path) -> float:
    started = time.perf_counter()
    command = [sys.executable, "-c", REPORT_FIRST_PAINT + program, *map(str, files)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout and process.stdout.readline()
        return time.perf_counter() - started


def megabytes(top: psutil.Process) -> float:
    """Resident memory with all its children. Pages that they share are counted for each."""
    total = 0
    for process in (top, *top.children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total / 2**20


def longest_stall(steps: Iterator[object]) -> list[str]:
    """Take a step each frame, and see how late a 1 ms timer gets: by the clock, and in work."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    loop, last, worst = QEventLoop(), [time.perf_counter(), time.thread_time()], [0.0, 0.0]

    def beat() -> None:
        now = [time.perf_counter(), time.thread_time()]
        worst[:] = [max(w, n - before) for w, n, before in zip(worst, now, last, strict=True)]
        last[:] = now

    def step() -> None:
        if next(steps, loop) is loop:
            loop.quit()

    timers = [QTimer(interval=ms, timerType=Qt.TimerType.PreciseTimer) for ms in (1, FRAME_MS)]
    for timer, slot in zip(timers, (beat, step), strict=True):
        timer.timeout.connect(slot)
        timer.start()
    loop.exec()
    for timer in timers:
        timer.stop()
    return [duration(seconds) for seconds in worst]


def until(condition: Callable[[], object]) -> Iterator[None]:
    while not condition():
        yield
    yield from itertools.repeat(None, 5)


def use_the_window(book: Path, others: list[Path], opened_book: Callable[[], None]) -> None:
    from ringkas_desktop.launch import application, open_window
    from ringkas_desktop.state.workspace import Screen

    app, window = application(), open_window()
    workspace, session = window.workspace, window.workspace.session
    window.resize(1366, 730)

    def at_rest() -> Iterator[None]:
        return until(lambda: session.settled and not workspace.painter.busy)

    def load(path: Path) -> Iterator[None]:
        workspace.open_paths([path])
        yield from until(lambda: workspace.screen is Screen.READING or workspace.opening.error)
        yield from at_rest()

    def scroll(view: str) -> Iterator[None]:
        if window.reading.document.view is not getattr(window.reading.document, view):
            window.screens.commands.switch_view.trigger()
        bar = window.reading.document.view.marks
        for step in range(240):  # with the wheel, then by the handle
            yield bar.setValue(
                bar.value() + 90 if step < 120 else bar.maximum() * (step - 119) // 120
            )
        bar.setValue(bar.maximum() // 2)
        yield from at_rest()

    def drag(shorten: bool) -> Iterator[None]:
        session.change(rewrite=shorten)
        for position in (0, 100, 0, *range(101), *range(100, 40, -1)):
            yield window.reading.summary.options_bar.length.setValue(position)
        yield from at_rest()

    def open_and_close(count: int) -> Iterator[None]:
        for path in itertools.islice(itertools.cycle(others), count):
            workspace.go_back()
            yield from load(path)
        workspace.go_back()
        yield from load(book)

    longest_stall(until(lambda: workspace.engine.pid and not workspace.engine.busy))
    steps = {
        "loading": load(book),
        "scrolling the pages": scroll("pages"),
        "dragging the slider": drag(shorten=False),
        "dragging the slider, with shortening": drag(shorten=True),
        "scrolling the text": scroll("text"),
    }
    print_table(
        [f"With {book.name}", "Longest stall", "Of which the window's own work"],
        ([name, *longest_stall(step)] for name, step in steps.items()),
    )
    opened_book()
    window.screens.commands.switch_view.trigger()
    rows = []
    for name, count in (("each of the other files once", len(others)), ("fifty more", 50)):
        longest_stall(open_and_close(count))
        rows.append([f"The book again, after {name}", f"{megabytes(psutil.Process()):.0f} MB"])
    print_table(["Opening and closing", "Window and workers"], rows)
    window.close()
    workspace.shut_down()
    app.processEvents()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path, help="a long PDF")
    parser.add_argument("others", type=Path, nargs="+", help="files to open and close in turn")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # Fresh settings, and compiled modules as an installed copy has them.
        os.environ.update(XDG_CONFIG_HOME=folder, PYTHONPYCACHEPREFIX=folder)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        starts = [(EMPTY_WINDOW,), (RINGKAS_WINDOW,), (RINGKAS_WINDOW, args.book)]
        rounds = [[seconds_to_appear(*start) for start in starts] for _ in range(STARTS)]
        empty, *ours = map(min, zip(*rounds, strict=True))
        print_table(
            [f"To the first paint, best of {STARTS}", "Ringkas", "Empty Qt window", "Ratio"],
            [
                [name, duration(seconds), duration(empty), f"{seconds / empty:.2f}"]
                for name, seconds in zip(("With no file", "With the book"), ours, strict=True)
            ],
        )
        context = multiprocessing.get_context("spawn")
        done, peak = context.Event(), 0.0
        child = context.Process(target=use_the_window, args=(args.book, args.others, done.set))
        child.start()
        while child.is_alive() and not done.wait(0.1):
            peak = max(peak, megabytes(psutil.Process(child.pid)))
        child.join()
        print_table(["Peak memory", "Window and workers"], [[args.book.name, f"{peak:.0f} MB"]])


if __name__ == "__main__":
    main()
