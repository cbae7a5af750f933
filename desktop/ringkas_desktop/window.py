"""The main window: it holds the screens, takes what is dropped or pasted, and closes safely."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QBuffer, QByteArray, QMimeData, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QImageWriter,
    QKeyEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QMainWindow

from ringkas_desktop import dialogs
from ringkas_desktop.look.theme import request_scheme, use_colours
from ringkas_desktop.saving import Saver
from ringkas_desktop.screens.stack import Screens
from ringkas_desktop.screens.welcome import WelcomeScreen
from ringkas_desktop.state.settings import Settings
from ringkas_desktop.state.workspace import SAMPLE, Screen, Workspace
from ringkas_desktop.translation import language_for, tr, use_language, worded

if TYPE_CHECKING:
    from ringkas_desktop.screens.reading import ReadingScreen

SMALLEST = (850, 480)  # within a screen 1280 wide at 150%
USUAL = (1280, 820)
MS_BEFORE_PREPARING = 30


class Window(QMainWindow):
    def __init__(self, settings: Settings, paths: Sequence[Path] = ()) -> None:
        """The paths are opened once the window has appeared, so that they do not delay it."""
        super().__init__()
        self._first_paths = paths
        self._settings = settings
        self.workspace = Workspace(
            self, settings, dialogs.ReaderQuestions(self, lambda: self.saver.save())
        )
        self.saver = Saver(self, self.workspace)
        self._look: object = None
        self._appeared = False
        self._apply_look()
        self.setAcceptDrops(True)
        self.setMinimumSize(*SMALLEST)
        if not self.restoreGeometry(
            QByteArray.fromBase64(settings.geometry.encode("ascii", "ignore"))
        ):
            room = self.screen().availableSize() * 0.92
            self.resize(min(USUAL[0], room.width()), min(USUAL[1], room.height()))
        self.workspace.changed.connect(self._show_title)
        self.workspace.session.document_changed.connect(self._show_title)
        self.workspace.session.opened.connect(self._remember_soon)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._apply_look_soon)
        hints.accessibility().contrastPreferenceChanged.connect(self._apply_look_soon)

    @property
    def reading(self) -> "ReadingScreen":
        return cast("ReadingScreen", self.screens.screen_for(Screen.READING))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._appeared:
            self._appeared = True
            QTimer.singleShot(1 if self._first_paths else MS_BEFORE_PREPARING, self, self._prepare)

    def _prepare(self) -> None:
        """Use the time that the reader spends choosing a file."""
        if self.isVisible():
            self.workspace.prepare()
            self.workspace.open_paths(self._first_paths)
            self.screens.prepare()

    def _apply_look_soon(self) -> None:
        QTimer.singleShot(0, self, self._apply_look)  # the menu that asked is about to be replaced

    def _apply_look(self) -> None:
        """Build the screens afresh in the chosen colours and language. The workspace stays."""
        look = request_scheme(self._settings.theme), language_for(self._settings.language)
        if look == self._look:
            return
        self.workspace.session.finishing.emit()
        self._look = look
        self.workspace.activity.dismiss()
        use_colours(look[0])
        use_language(look[1])
        self.screens = Screens(self.workspace)
        self.setCentralWidget(self.screens)
        self.setMenuBar(self.screens.commands.menu_bar(self._apply_look_soon))
        self._connect_commands()
        self._show_title()
        self.screens.setFocus()

    def _connect_commands(self) -> None:
        commands, workspace = self.screens.commands, self.workspace
        for action, carry_out in (
            (commands.open, self._choose_files),
            (commands.open_folder, self._choose_folder),
            (commands.paste, self._paste),
            (commands.sample, partial(workspace.open_paths, [SAMPLE])),
            (commands.save, self.saver.save),
            (commands.save_each, self.saver.save_each),
            *(
                (each, partial(self.saver.save, suffix))
                for suffix, each in commands.save_as.items()
            ),
            (commands.together, workspace.open_together),
            (commands.print, self.saver.print),
            (commands.copy, self._copy),
            (commands.start_again, workspace.start_again),
            (commands.guide, self._show_guide),
            (commands.close, workspace.go_back),
            (commands.quit, self.close),
            (commands.undo, workspace.history.undo),
            (commands.redo, workspace.history.redo),
            (commands.larger_text, partial(workspace.step_text_size, 1)),
            (commands.smaller_text, partial(workspace.step_text_size, -1)),
            (commands.about, partial(dialogs.show_about, self)),
        ):
            action.triggered.connect(lambda *_, carry_out=carry_out: carry_out())
        commands.copy_summary.triggered.connect(lambda: self.saver.copy())
        commands.full_text.toggled.connect(lambda on: setattr(self._settings, "full_text", on))

    def _show_guide(self) -> None:
        from ringkas_desktop.guide import Guide

        Guide(self, language_for(self._settings.language)).show()

    def _show_title(self) -> None:
        document = self.workspace.session.document
        title = f"{worded(document.file_name)} – Ringkas" if document else "Ringkas"
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # Qt's mark for an unsaved file

    def _last_folder(self) -> Path:
        recent = self._settings.recent
        return Path(recent[0]).parent if recent else dialogs.documents_folder()

    def _choose_files(self) -> None:
        dialogs.choose_documents(self, self._last_folder(), self.workspace.open_paths)

    def _choose_folder(self) -> None:
        title, open_paths = tr("Open a folder"), self.workspace.open_paths
        dialogs.choose_folder(self, title, self._last_folder(), lambda path: open_paths([path]))

    def _copy(self) -> None:
        if not self.reading.document.copy_selection():
            self.saver.copy()

    def _paste(self) -> None:
        if offered := _offered(QGuiApplication.clipboard().mimeData()):
            self._open(offered)
        else:
            text = tr(
                "There is no text to paste. Copy some text or a picture first, then try again."
            )
            self.workspace.activity.tell(text, brief=True)

    def _open(self, offered: list[Path] | str | QImage) -> None:
        if isinstance(offered, list):
            self.workspace.open_paths(offered)
        else:
            self.workspace.open_text(offered if isinstance(offered, str) else _as_png(offered))

    def _show_dropping(self, dropping: bool) -> None:
        if isinstance(screen := self.screens.currentWidget(), WelcomeScreen):
            screen.show_dropping(dropping)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _offered(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source is deleted
            event.accept()
            self._show_dropping(True)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._show_dropping(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self._show_dropping(False)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if offered := _offered(event.mimeData()):
            # Later, so that a question from this window does not hold up the file manager.
            QTimer.singleShot(0, self, lambda: self._open(offered))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.workspace.screen is Screen.OPENING:
            self.workspace.go_back()
        else:
            super().keyPressEvent(event)

    def _remember_soon(self) -> None:
        QTimer.singleShot(1000, self, self._remember)

    def _remember(self) -> None:
        self._settings.geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self._settings.save()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.saver.busy:  # the file is finished first; if that fails, the window stays to say so
            self.saver.when_saved = self.close
            event.ignore()
        elif self.workspace.may_leave():
            self._remember()
        else:
            event.ignore()


def _offered(data: QMimeData | None) -> list[Path] | str | QImage:
    """The files, or else the text or the picture, that were dropped or pasted.

    A web address is none of them.
    """
    if not data:
        return ""
    files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    found = files if data.hasUrls() else data.text().strip()
    return QImage(data.imageData()) if not found and data.hasImage() else found


def _as_png(picture: QImage) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(0)  # packing a screenshot would hold the window up
    writer.write(picture)
    return bytes(buffer.data().data())
