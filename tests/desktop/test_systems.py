"""What differs between the systems that the window runs on."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPluginLoader
from PySide6.QtGui import QDesktopServices

from ringkas.exporting.files import takes_files
from ringkas_desktop import app, launch, other_programs, system_libraries

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system libraries")


@on_linux
@pytest.mark.parametrize("broken", ["the plugin for X11", "the import"])
def test_a_missing_library_gets_the_command_that_brings_it(monkeypatch, broken):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    if broken == "the import":
        monkeypatch.setitem(sys.modules, "PySide6", None)
    else:
        monkeypatch.setattr(QPluginLoader, "load", lambda self: False)
    monkeypatch.setattr(system_libraries, "_loads", lambda library: "cursor" not in library)
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(launch, "application", lambda: pytest.fail("Qt would have aborted"))
    monkeypatch.setattr(app.gc, "disable", lambda: None)
    monkeypatch.setattr(sys, "argv", ["ringkas"])
    with pytest.raises(SystemExit, match=r"sudo apt-get install .* libxcb-cursor0$"):
        app.main()


@on_linux
def test_wayland_needs_none_of_the_libraries_for_x11(monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    monkeypatch.setattr(QPluginLoader, "load", lambda self: False)
    assert app._qt_loads()


def test_another_program_is_not_shown_the_bundled_libraries(monkeypatch, tmp_path):
    bundle, dll_folders, seen = str(tmp_path), [], []
    path = os.pathsep.join([str(tmp_path / "PySide6"), bundle, "theirs"])
    monkeypatch.setattr(sys, "_MEIPASS", bundle, raising=False)
    monkeypatch.setenv("PATH", path)
    monkeypatch.setattr(other_programs, "_set_dll_folder", dll_folders.append)
    monkeypatch.setattr(
        QDesktopServices, "openUrl", lambda url: seen.append((os.environ["PATH"], *dll_folders))
    )
    other_programs.open_in_its_program(Path("summary.docx"))
    assert seen == [("theirs", None)]
    assert (os.environ["PATH"], dll_folders[-1]) == (path, bundle)


def test_a_folder_is_tried_and_not_asked(monkeypatch, tmp_path):
    def refuse(*_, **__):
        raise PermissionError

    (folder := tmp_path / "folder").mkdir()
    assert takes_files(folder) and not list(folder.iterdir())
    monkeypatch.setattr(os, "open", refuse)
    assert os.access(folder, os.W_OK) and not takes_files(folder)
