"""Take the pictures of the guide, in each language, from the real window. It needs no screen."""

import os
import shutil
import tempfile
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtTest import QTest

from ringkas_desktop.guide import GUIDES
from ringkas_desktop.launch import application
from ringkas_desktop.self_test import wait_for
from ringkas_desktop.state.session import place_of
from ringkas_desktop.state.settings import Settings
from ringkas_desktop.state.workspace import SAMPLE
from ringkas_desktop.summary.tabs import FACTS
from ringkas_desktop.window import Window

LEASE = """\
# Tenancy agreement for 14 Kiln Row

This agreement is between Harrow Lettings and Nur Aina Rahman. Our firm was founded in 1987.

## Rent and deposit

1.1 The rent is £950 a month, payable on the first day of each month.

1.2 Rent that is more than fourteen days overdue bears interest at 3% a year.

1.3 You must pay a deposit of £1,095 by 12 March 2027. It is held in a protected scheme.

## Living in the house

2.1 You must not:

(a) keep pets in the house without our written consent;

(b) play loud music after eleven at night.

2.2 The bins are emptied on Tuesdays.

## Leaving

3.1 Either side may end the tenancy by giving two months' notice in writing.
"""
# What the reader types: a question, and a note.
TYPED = {
    "en": ("can I have a dog", "Ask whether our own street could be next."),
    "ms": ("bolehkah saya membela kucing", "Tanya sama ada jalan kita boleh menyusul."),
}


def take(window: Window, name: str) -> None:
    QTest.qWait(200)
    wait_for(
        window, name, lambda: not (window.workspace.painter.busy or window.workspace.engine.busy)
    )
    picture = ImageQt.fromqpixmap(window.grab()).convert("RGB")
    small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    folder = GUIDES / "images" / window.workspace.settings.language
    folder.mkdir(parents=True, exist_ok=True)
    small.save(folder / f"{name}.png", optimize=True)


def take_all(window: Window, folder: Path) -> None:
    workspace, session = window.workspace, window.workspace.session
    window.resize(820, 480)
    take(window, "welcome")

    window.resize(1280, 800)
    workspace.open_paths([SAMPLE])
    wait_for(window, "opening", lambda: session.document)
    workspace.spotlight.point_at(list(session.passage_of)[1])
    take(window, "window")

    window.resize(1100, 640)
    window.screens.commands.switch_view.trigger()
    question, note = TYPED[workspace.settings.language]
    first, second, *_ = session.places
    workspace.choices.write_note(first, note)
    words = second.document.text_of(second.document.sentences[second.sentence]).split()
    workspace.choices.edit(second, " ".join(["Seri Bayu's", *words[1:]]))
    take(window, "notes")

    workspace.start_again()
    wait_for(window, "starting again", lambda: session.settled)
    session.shorten(True)
    wait_for(window, "shortening", lambda: session.settled)
    passages = session.summary.passages if session.summary else ()
    most_cut = max(passages, key=lambda p: p.sources[0].end - p.sources[0].start - len(p.text))
    workspace.spotlight.go_to(place_of(most_cut))
    take(window, "shortened")

    workspace.start_again()
    workspace.open_text(LEASE)
    wait_for(window, "facts", lambda: session.document and not session.document.source)
    wait_for(window, "facts", lambda: workspace.facts.settled)
    window.reading.summary.tabs.bar.setCurrentIndex(FACTS)
    take(window, "facts")
    session.ask(question)
    take(window, "questions")

    shutil.copy(SAMPLE, folder)
    shutil.copy(SAMPLE.with_suffix(".html"), folder / "Saved from the web.html")
    (folder / "Half a download.pdf").write_bytes(SAMPLE.read_bytes()[:300])
    workspace.open_paths([folder])
    wait_for(window, "listing", lambda: not workspace.batch.working)
    window.setMinimumSize(0, 0)
    window.resize(820, 430)
    take(window, "files")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = application()
    for language in TYPED:
        window = Window(Settings(language=language, theme="light", device="cpu"))
        window.show()
        try:
            with tempfile.TemporaryDirectory() as folder:
                take_all(window, Path(folder))
        finally:
            window.hide()
            window.workspace.shut_down()
