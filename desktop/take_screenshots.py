"""Take the pictures in docs/images again, from the real window. It needs no screen."""

import os
import shutil
import tempfile
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtTest import QTest

from ringkas_desktop.launch import application
from ringkas_desktop.self_test import wait_for
from ringkas_desktop.state.session import place_of
from ringkas_desktop.state.settings import Settings
from ringkas_desktop.state.workspace import SAMPLE
from ringkas_desktop.window import Window

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def take(window: Window, name: str) -> None:
    QTest.qWait(200)
    wait_for(window, name, lambda: not window.workspace.painter.busy)
    picture = ImageQt.fromqpixmap(window.grab()).convert("RGB")
    small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    small.save(IMAGES / f"{name}.png", optimize=True)


def take_all(window: Window, folder: Path) -> None:
    workspace, session = window.workspace, window.workspace.session
    window.resize(820, 480)
    take(window, "welcome")

    window.resize(1280, 800)
    workspace.open_paths([SAMPLE])
    wait_for(window, "opening", lambda: session.document)
    workspace.spotlight.point_at(list(session.passage_of)[1])
    take(window, "window")

    window.resize(1100, 680)
    window.screens.commands.switch_view.trigger()
    session.change(rewrite=True)
    wait_for(window, "shortening", lambda: session.settled)
    passages = session.summary.passages if session.summary else ()
    most_cut = max(passages, key=lambda p: p.sources[0].end - p.sources[0].start - len(p.text))
    workspace.spotlight.go_to(place_of(most_cut))
    take(window, "shortened")

    shutil.copy(SAMPLE, folder)
    shutil.copy(SAMPLE.with_suffix(".html"), folder / "Saved from the web.html")
    (folder / "Half a download.pdf").write_bytes(SAMPLE.read_bytes()[:300])
    workspace.open_paths([folder])
    wait_for(window, "listing", lambda: not workspace.batch.working)
    window.setMinimumSize(0, 0)
    window.resize(820, 330)
    take(window, "files")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app, window = application(), Window(Settings(language="en", theme="light", device="cpu"))
    window.show()
    try:
        with tempfile.TemporaryDirectory() as folder:
            take_all(window, Path(folder))
    finally:
        window.close()
        window.workspace.shut_down()
