"""The `ringkas` command. Qt is imported only once the arguments are known to be good."""

import argparse
import gc
import os
import sys
from pathlib import Path

from ringkas import __version__
from ringkas.wildcards import Files


def main() -> int:
    parser = argparse.ArgumentParser(prog="ringkas", description="Open the Ringkas window.")
    parser.add_argument(
        "files", nargs="*", type=Path, action=Files, metavar="FILE", help="files or folders"
    )
    parser.add_argument(
        "--self-test",
        type=Path,
        metavar="OUT_FOLDER",
        help="try every method and model on the sample, save a Word file there, and exit 0 or 1",
    )
    parser.add_argument("--version", action="version", version=f"Ringkas {__version__}")
    args = parser.parse_args()

    gc.disable()  # importing makes many objects and no garbage
    if sys.platform == "linux" and not _qt_loads():
        from ringkas_desktop.system_libraries import missing_packages, stop_and_ask_for

        if missing := missing_packages():
            stop_and_ask_for(missing)
    from ringkas_desktop.launch import application, open_window

    app = application()
    gc.freeze()
    gc.enable()
    if args.self_test:
        from ringkas_desktop.self_test import run_self_test

        return run_self_test(args.self_test)
    window = open_window(args.files)
    try:
        return app.exec()
    finally:
        window.workspace.shut_down()


def _qt_loads() -> bool:
    """Qt aborts if its part for X11 lacks a library. All that loads here would load anyway."""
    try:
        from PySide6 import QtCore, QtWidgets  # noqa: F401
    except ImportError:
        return False
    platform = os.getenv("QT_QPA_PLATFORM") or (
        "wayland" if os.getenv("WAYLAND_DISPLAY") else "xcb"
    )
    return platform != "xcb" or QtCore.QPluginLoader("platforms/libqxcb").load()
