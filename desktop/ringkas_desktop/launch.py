"""Start Qt and show the window."""

import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication

from ringkas_desktop.faults import report_fault
from ringkas_desktop.look.icons import app_icon
from ringkas_desktop.state.settings import Settings
from ringkas_desktop.window import Window


def application() -> QApplication:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Ringkas")
    app.setDesktopFileName("ringkas")
    app.setWindowIcon(app_icon())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never let Python see Ctrl+C
    return app


def open_window(paths: Sequence[Path] = ()) -> Window:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppConfigLocation)
    window = Window(Settings.load(Path(folder, "settings.json")), paths)

    def show_fault(_: type, error: BaseException, __: TracebackType | None) -> None:
        window.workspace.activity.fail(report_fault(error))

    sys.excepthook = show_fault
    window.show()
    return window
