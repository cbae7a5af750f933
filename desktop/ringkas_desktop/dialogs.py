"""The few questions that need a dialog."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from ringkas import __version__
from ringkas.exporting.formats import FORMATS
from ringkas_desktop.look.controls import restyle
from ringkas_desktop.look.icons import app_icon
from ringkas_desktop.translation import say, tr


def documents_folder() -> Path:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(folder) if Path(folder).is_dir() else Path.home()


def choose_documents(parent: QWidget, folder: Path, use: Callable[[list[Path]], object]) -> None:
    from ringkas.reading import suffixes

    patterns = " ".join(f"*{suffix}" for suffix in sorted(suffixes()))
    dialog = _file_dialog(parent, tr("Open documents"), folder, use)
    dialog.setNameFilters([f"{tr('Documents')} ({patterns})", f"{tr('All files')} (*)"])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.open()


def choose_folder(parent: QWidget, title: str, folder: Path, use: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, folder, lambda paths: use(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


def choose_target(parent: QWidget, suggestion: Path, use: Callable[[Path], object]) -> None:
    kind = say(FORMATS[suggestion.suffix].kind)
    dialog = _file_dialog(parent, tr("Save"), suggestion.parent, lambda paths: use(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{suggestion.suffix})")
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.selectFile(suggestion.name)
    dialog.open()


def _file_dialog(
    parent: QWidget, title: str, folder: Path, use: Callable[[list[Path]], object]
) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setSupportedSchemes(["file"])
    dialog.finished.connect(dialog.deleteLater)
    dialog.accepted.connect(lambda: use([Path(name) for name in dialog.selectedFiles()]))
    return dialog


class ReaderQuestions:
    def __init__(self, parent: QWidget, save: Callable[[], object]) -> None:
        self._parent, self._save = parent, save

    def may_discard(self) -> bool:
        answer = self._ask(
            tr("Save the summary first?"),
            tr("Some of your changes could not be kept on this computer, and will be forgotten."),
            (tr("Save as Word…"), tr("Don't save"), tr("Cancel")),
        )
        if answer == 0:
            self._save()
        return answer == 1

    def may_keep_words(self) -> bool:
        explanation = tr(
            "This document is locked. Your notes, edits and questions would be kept on this "
            "computer without a password."
        )
        choices = (tr("Keep them"), tr("Don't keep them"))
        return self._ask(tr("Keep what you type?"), explanation, choices, usual=1) == 0

    def may_erase_notes(self) -> bool:
        explanation = tr("Your notes and edits will be erased, and cannot be brought back.")
        choices = (tr("Erase them"), tr("Cancel"))
        return self._ask(tr("Erase your notes?"), explanation, choices, usual=1) == 0

    def _ask(self, text: str, explanation: str, choices: Sequence[str], usual: int = 0) -> int:
        """Escape gives the last choice."""
        box = _message_box(self._parent, text)
        box.setInformativeText(explanation)
        role = QMessageBox.ButtonRole
        roles = [role.AcceptRole, *[role.DestructiveRole] * (len(choices) - 2), role.RejectRole]
        buttons = list(map(box.addButton, choices, roles))
        box.setEscapeButton(buttons[-1])
        box.setDefaultButton(buttons[usual])
        restyle(buttons[usual], "primary")
        box.exec()
        return next(
            (n for n, b in enumerate(buttons) if b is box.clickedButton()), len(choices) - 1
        )


def show_about(parent: QWidget) -> None:
    box = _message_box(parent, f"Ringkas {__version__}")
    box.setInformativeText(
        tr(
            "Ringkas is Malay for “concise”. It summarises documents on this computer, and never "
            "connects to a network. It is free software under the MIT licence, and uses Qt under "
            "the LGPL."
        )
    )
    box.open()


def _message_box(parent: QWidget, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("Ringkas")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setIconPixmap(app_icon().pixmap(48))
    box.finished.connect(box.deleteLater)
    return box
