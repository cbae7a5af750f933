"""The few questions that need a dialog."""

from collections.abc import Callable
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


def may_discard_choices(parent: QWidget, save: Callable[[], object]) -> bool:
    box = _message_box(parent, tr("Save the summary first?"))
    box.setInformativeText(tr("The sentences that you added or removed will be forgotten."))
    keep = box.addButton(tr("Save as Word…"), QMessageBox.ButtonRole.AcceptRole)
    discard = box.addButton(tr("Don't save"), QMessageBox.ButtonRole.DestructiveRole)
    box.setEscapeButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(keep)
    restyle(keep, "primary")
    box.exec()
    if box.clickedButton() is keep:
        save()
    return box.clickedButton() is discard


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
