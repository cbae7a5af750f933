"""A reader at the real window: these helpers click, type and wait, and the workers are real."""

from contextlib import suppress

import psutil
import pytest
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QLineEdit

from ringkas_desktop.state.settings import Settings
from ringkas_desktop.state.workspace import Screen
from ringkas_desktop.translation import use_language
from ringkas_desktop.window import Window

PATIENCE_MS = 60_000


def pytest_collection_modifyitems(items):
    # The platform without a screen says so whenever a window is raised or resized.
    unsupported = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
    for item in items:
        if "desktop" in item.path.parts:
            item.add_marker(unsupported)


class User:
    def __init__(self, qtbot, settings, size):
        self.qtbot = qtbot
        self.window = Window(settings)
        self.workspace = self.window.workspace
        self.session = self.workspace.session
        if size:
            self.window.resize(*size)
        self.window.show()
        self.activate()

    @property
    def document(self):
        return self.window.reading.document

    @property
    def summary(self):
        return self.window.reading.summary

    @property
    def sentences(self):
        return [row.text for row in self.summary.tabs.summary.rows.rows[1:]]

    def activate(self):
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self):
        self.wait(lambda: self.workspace.screen is Screen.READING and self.session.settled)
        QApplication.processEvents()

    def sees(self, words):
        labels = self.window.findChildren(QLabel)
        return any(label.isVisible() and words in label.text() for label in labels)

    def wait_to_see(self, words):
        self.wait(lambda: self.sees(words))

    def button(self, name):
        buttons = self.window.findChildren(QAbstractButton)
        return next((b for b in buttons if b.isVisible() and b.accessibleName() == name), None)

    def click(self, name):
        self.wait(lambda: self.button(name) and self.button(name).isEnabled())
        QTest.mouseClick(self.button(name), Qt.MouseButton.LeftButton)

    def press(self, keys):
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def choose(self, *path):
        """Pick from the menus."""
        menu = self.window.menuBar()
        for name in path:
            action = next(a for a in menu.actions() if a.text().replace("&", "") == name)
            menu = action.menu()
        assert action.isEnabled()
        action.trigger()
        self.qtbot.wait(5)

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        how = (
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(300, 300), *how))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(300, 300), *how))
        QApplication.processEvents()

    def open(self, path):
        self.drop(path)
        self.wait(lambda: self.session.document and self.session.document.source == path)
        self.settle()

    def open_sample(self):
        self.click("Try a sample")
        self.settle()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.click("Paste text")
        self.settle()

    def answer_file_dialog(self, path=None):
        """Type a name, or accept the one that is offered."""
        self.wait(lambda: any(d.isVisible() for d in self.window.findChildren(QFileDialog)))
        dialog = next(d for d in self.window.findChildren(QFileDialog) if d.isVisible())
        if path:
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.activate()

    def will_answer(self, text):
        """Press a button of the question that the next step raises."""

        def answer():
            box = QApplication.activeModalWidget()
            next(b for b in box.findChildren(QAbstractButton) if b.text() == text).click()

        QTimer.singleShot(0, self.window, answer)

    def point_on(self, sentence):
        """Scroll the document to a sentence, and give a point on it."""
        view = self.document.view
        span = view.span_of(sentence)
        view.reveal(span)
        self.wait(lambda: view.rects_of(span))
        return (view.rects_of(span)[0].center() - view.view.topLeft()).toPoint()

    def click_sentence(self, sentence):
        viewport = self.document.view.viewport()
        QTest.mouseClick(viewport, Qt.MouseButton.LeftButton, pos=self.point_on(sentence))

    def click_passage(self, index):
        passages = self.summary.tabs.summary
        row = passages.rows.index(index + 1)
        passages.scrollTo(row)
        point = passages.visualRect(row).center()
        QTest.mouseClick(passages.viewport(), Qt.MouseButton.LeftButton, pos=point)

    def spare_sentence(self):
        """One that could be in the summary, and is not."""
        sentences = enumerate(self.session.document.sentences)
        return next(i for i, s in sentences if s.body and i not in self.session.passage_of)

    def idle_worker(self):
        self.wait(lambda: self.workspace.engine.pid and not self.workspace.engine.busy)
        return psutil.Process(self.workspace.engine.pid)

    def leave(self):
        self.window.hide()
        for child in psutil.Process().children():
            with suppress(psutil.Error):
                child.resume()
        self.workspace.shut_down()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def start(qtbot, tmp_path):
    """Start Ringkas, as often as a test likes, with the same settings file each time."""
    users = []

    def start(size=(1280, 700), **changes):
        settings = Settings.load(tmp_path / "settings.json")
        vars(settings).update({"language": "en", "device": "cpu"} | changes)
        users.append(User(qtbot, settings, size))
        return users[-1]

    yield start
    for user in users:
        user.leave()
    use_language("en")
    QApplication.clipboard().clear()


@pytest.fixture
def user(start):
    return start()


@pytest.fixture
def write_report(tmp_path):
    def write(name="report.txt", paragraphs=12):
        places = [
            "harbour",
            "market",
            "school",
            "clinic",
            "library",
            "station",
            "orchard",
            "bridge",
            "mill",
            "pier",
        ]
        things = [
            "roof",
            "pump",
            "gate",
            "lamp",
            "drain",
            "fence",
            "boiler",
            "clock",
            "ramp",
            "shed",
            "well",
        ]
        lines = [f"# Repairs in {name}"]
        for n in range(paragraphs):
            place, thing = places[n % len(places)], things[n % len(things)]
            lines.append(
                f"The council repaired the {thing} at the {place} in week {n + 1}. "
                f"Workers at the {place} said that the old {thing} had failed {n + 2} times. "
                f"A new {thing} would have cost {n + 3} thousand ringgit."
            )
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n\n".join(lines), encoding="utf-8")
        return path

    return write
