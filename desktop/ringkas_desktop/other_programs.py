"""Open a file in the reader's own program for it, such as Word."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

_SEARCH_PATHS = ("PATH", "QT_PLUGIN_PATH")


def open_in_its_program(path: Path) -> bool:
    with _bundle_hidden():
        return QDesktopServices.openUrl(QUrl.fromLocalFile(path))


@contextmanager
def _bundle_hidden() -> Iterator[None]:
    """A program inherits where we look for libraries, and would load ours in place of its own."""
    bundle = getattr(sys, "_MEIPASS", None)  # PyInstaller's folder of libraries
    if not bundle:
        yield
        return
    ours = {name: os.environ[name] for name in _SEARCH_PATHS if name in os.environ}
    for name, value in ours.items():
        theirs = [part for part in value.split(os.pathsep) if not Path(part).is_relative_to(bundle)]
        os.environ[name] = os.pathsep.join(theirs)
    _set_dll_folder(None)
    try:
        yield
    finally:
        _set_dll_folder(bundle)
        os.environ.update(ours)


def _set_dll_folder(folder: str | None) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(folder)
