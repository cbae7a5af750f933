"""`ringkas --self-test`: does this copy of Ringkas have everything it needs?"""

import sys
import time
import traceback
import zipfile
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from ringkas.ranking.methods import METHODS
from ringkas.summary import Summary
from ringkas_desktop.guide import GUIDES
from ringkas_desktop.look.icons import icon
from ringkas_desktop.saved_work.store import Record, Store
from ringkas_desktop.state.settings import Settings
from ringkas_desktop.state.workspace import SAMPLE
from ringkas_desktop.translation import TRANSLATIONS
from ringkas_desktop.window import Window
from ringkas_desktop.work.jobs import LoadGpuProvider

SECONDS_FOR_A_STEP = 180


class SelfTestFailed(Exception):
    pass


def run_self_test(folder: Path) -> int:
    """Leaves a Word file, a picture of the window and a log in the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    window = Window(Settings(language="en", device="cpu"))
    window.show()
    with (folder / "self-test.log").open("w", encoding="utf-8") as log:

        def report(line: str) -> None:
            print(line, flush=True)
            print(line, file=log, flush=True)

        try:
            for passed in _steps(window, folder):
                report(f"ok: {passed}")
        except Exception as error:
            foreseen = isinstance(error, SelfTestFailed)
            report(f"FAILED: {error if foreseen else traceback.format_exc()}")
            return 1
        finally:
            window.hide()
            window.workspace.shut_down()
        report("The self-test passed.")
    return 0


def _steps(window: Window, folder: Path) -> Iterator[str]:
    workspace, session = window.workspace, window.workspace.session
    _require(not icon("file").isNull(), "icons cannot be drawn")
    _require((TRANSLATIONS / "ringkas_ms.qm").is_file(), "the translations are missing")
    _require((GUIDES / "ms.md").is_file(), "the guide is missing")
    workspace.open_paths([SAMPLE])
    wait_for(window, "opening the sample", lambda: session.document)
    store = window.reading.document.pages.store
    wait_for(window, "drawing its first page", lambda: any(store.boxes.get(1, {}).values()))
    _require(1 in store.images, "the first page was not drawn")
    window.grab().save(str(folder / "self-test.png"))
    yield "the sample opens, and shows its pages"
    for method in reversed(METHODS):
        session.change(method=method)
        yield f"{method} chose {len(_summary(window, method).passages)} sentences"
    session.ask("berapakah kos pokok itu")
    _require(bool(_summary(window, "asking").answers[0].passages), "a question found nothing")
    _require(not _summary(window, "asking").notices, "a model is missing or damaged")
    yield "a question in Malay finds its answer"
    for name, model in (("bilstm", "bilstm"), ("default", None)):
        session.change(rewrite=True, model=model)
        shortened = sum(passage.shortened for passage in _summary(window, name).passages)
        _require(bool(shortened or model), "the default model shortened nothing")
        yield f"the {name} model shortened {shortened} sentences"
    if getattr(sys, "frozen", False) or find_spec("onnxruntime_ep_webgpu"):  # not on every Mac
        answers: list[bool] = []
        workspace.engine.submit(LoadGpuProvider(), answers.append, workspace.activity.fail)
        wait_for(window, "loading the GPU provider", lambda: answers)
        _require(answers[0], "the GPU provider does not load")
        yield "the GPU provider loads"
    work, record = Store(folder / "self-test.sqlite3"), Record("question", '"why"')
    work.write("sample", None, [record], (), ())
    _require(work.records("sample") == [record], "saved work does not come back")
    work.file.unlink()
    yield "work can be saved"
    target = folder.absolute() / "self-test.docx"
    window.saver.save_to(_summary(window, "saving"), target)
    wait_for(window, "saving", lambda: not window.saver.busy)
    with zipfile.ZipFile(target) as saved:
        _require(b"Cooling Our Streets" in saved.read("word/document.xml"), "the title was lost")
    yield f"{target.name} is saved"


def _summary(window: Window, step: str) -> Summary:
    session = window.workspace.session
    wait_for(window, step, lambda: session.settled)
    if not (session.summary and session.summary.passages):
        raise SelfTestFailed(f"{step}: the summary is empty")
    return session.summary


def wait_for(window: Window, step: str, finished: Callable[[], object]) -> None:
    """Let the window run until the step is finished, or raise `SelfTestFailed`."""
    workspace, deadline = window.workspace, time.monotonic() + SECONDS_FOR_A_STEP
    while True:
        news = workspace.activity.news
        if failure := workspace.opening.error or (news and news.failed and news.text):
            raise SelfTestFailed(f"{step}: {failure}")
        if finished():
            return
        _require(time.monotonic() < deadline, f"{step} took too long")
        loop = QEventLoop()
        QTimer.singleShot(20, loop.quit)
        loop.exec()


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SelfTestFailed(otherwise)
