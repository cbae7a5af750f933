import argparse
from pathlib import Path

import pytest

from ringkas import wildcards
from ringkas.cli import main


@pytest.fixture
def as_on_windows(tmp_path, monkeypatch):
    monkeypatch.setattr(wildcards, "SHELL_EXPANDS", False)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old [1]").mkdir()
    for name in ("b.txt", "a.txt", "~$a.txt", "c.md", "old [1]/d.txt"):
        text = f"The harbour has new fares. You must pay £20 for the {name[0]} ferry by 4 May 2027."
        (tmp_path / name).write_text(text, "utf-8")


def files(*words):
    parser = argparse.ArgumentParser()
    parser.add_argument("files", nargs="*", type=Path, action=wildcards.Files)
    return [path.as_posix() for path in parser.parse_args(words).files]


@pytest.mark.usefixtures("as_on_windows")
def test_patterns_become_their_files_in_order():
    assert files("c.md", "*.txt") == ["c.md", "a.txt", "b.txt"]
    assert files("old [1]/?.txt") == ["old [1]/d.txt"]
    assert files("*.pdf") == ["*.pdf"]
    assert files() == []


@pytest.mark.usefixtures("as_on_windows")
def test_what_a_shell_has_left_is_a_name(monkeypatch):
    monkeypatch.setattr(wildcards, "SHELL_EXPANDS", True)
    assert files("*.txt") == ["*.txt"]


@pytest.mark.usefixtures("as_on_windows")
@pytest.mark.parametrize("command", ["summarize", "facts"])
def test_commands_take_patterns(command, capsys):
    assert main([command, "*.txt"]) == 0
    printed = capsys.readouterr().out
    assert "the a ferry" in printed and "the b ferry" in printed


@pytest.mark.usefixtures("as_on_windows")
@pytest.mark.parametrize("command", ["read", "outline"])
def test_commands_of_one_document_take_patterns(command):
    assert main([command, "*.md"]) == 0
