import sys

import pytest

import bootstrap
from ringkas_desktop import system_libraries


@pytest.fixture
def commands(monkeypatch):
    """What bootstrap would have run."""
    ran = []

    def record(command, **options):
        ran.append(" ".join(map(str, command)))
        return 0

    monkeypatch.setattr(bootstrap.subprocess, "call", record)
    return ran


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system libraries")
@pytest.mark.parametrize(
    ("manager", "ending"),
    [("apt-get", " libxcb-cursor0"), ("dnf", "'libxcb-cursor.so.0()(64bit)'")],
)
def test_without_root_it_prints_the_one_command(monkeypatch, commands, manager, ending):
    monkeypatch.setattr(system_libraries, "_loads", lambda library: "cursor" not in library)
    monkeypatch.setattr(system_libraries.shutil, "which", lambda name: name == manager)
    monkeypatch.setattr(bootstrap.os, "geteuid", lambda: 1000)
    with pytest.raises(SystemExit) as stop:
        bootstrap.install_qt_libraries()
    advice = str(stop.value).splitlines()[-1].strip()
    assert advice.startswith(f"sudo {manager} install") and advice.endswith(ending)
    assert not commands


def test_packages_are_installed_again_only_when_the_project_changes(
    monkeypatch, tmp_path, commands
):
    monkeypatch.setattr(bootstrap, "ROOT", tmp_path)
    counts = []
    for project in ("first", "first", "second"):
        (tmp_path / "pyproject.toml").write_text(project)
        bootstrap.install_project(tmp_path, "ocr")
        counts.append(len(commands))
    assert counts == [1, 1, 2] and commands[0].endswith(f"{tmp_path}[ocr]")


def test_a_failed_install_is_tried_again_next_time(monkeypatch, tmp_path):
    monkeypatch.setattr(bootstrap.subprocess, "call", lambda command, **options: 1)
    with pytest.raises(SystemExit, match="failed with status 1"):
        bootstrap.install_project(tmp_path, "dev")
    assert not list(tmp_path.iterdir())
