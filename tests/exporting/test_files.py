import errno
import os
import stat
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import ringkas
from ringkas.exporting import unused_path

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and file modes")


@pytest.fixture
def earlier(tmp_path):
    (tmp_path / "out").mkdir()
    path = tmp_path / "out" / "earlier.docx"
    path.write_bytes(b"earlier")
    return path


@pytest.mark.parametrize(
    ("owner", "step", "code", "words"),
    [
        (os, "fsync", errno.ENOSPC, "disk is full"),
        (Path, "open", errno.EROFS, "folder is read-only"),
        (Path, "open", errno.EACCES, "folder is read-only"),
        (Path, "replace", errno.EACCES, "open in another program"),
        (os, "fsync", errno.EIO, os.strerror(errno.EIO)),
    ],
)
def test_a_failure_is_explained_and_loses_nothing(summary, earlier, owner, step, code, words):
    real = getattr(owner, step)

    def fail(subject, *arguments, **options):
        if isinstance(subject, Path) and subject.parent != earlier.parent:
            return real(subject, *arguments, **options)
        raise OSError(code, os.strerror(code))

    with pytest.MonkeyPatch.context() as patch, pytest.raises(ringkas.ExportFailed) as failure:
        patch.setattr(owner, step, fail)
        ringkas.export(summary, earlier)
    assert words in str(failure.value) and "earlier.docx" in str(failure.value)
    assert list(earlier.parent.iterdir()) == [earlier]
    assert earlier.read_bytes() == b"earlier"


@pytest.mark.parametrize(
    ("name", "words"),
    [("nowhere/a.docx", "does not exist"), ("a.xlsx", r"\.docx")],
)
def test_a_bad_name_is_refused(summary, tmp_path, name, words):
    with pytest.raises(ringkas.ExportFailed, match=words):
        ringkas.export(summary, tmp_path / name)
    assert not (tmp_path / name).exists()


def test_only_a_single_pdf_can_be_highlighted(summary, tmp_path):
    not_a_pdf = summary.about([replace(summary.document, page_count=None)])
    for refused in (not_a_pdf, [summary, summary]):
        with pytest.raises(ringkas.ExportFailed, match="single PDF"):
            ringkas.export(refused, tmp_path / "a.pdf")


def test_a_read_only_file_stays(summary, earlier):
    earlier.chmod(0o444)
    with pytest.raises(ringkas.ExportFailed, match="is read-only"):
        ringkas.export(summary, earlier)
    assert earlier.read_bytes() == b"earlier"


@posix_only
def test_the_source_is_never_replaced_under_any_name(summary, tmp_path):
    source = summary.document.source
    before = source.read_bytes()
    (tmp_path / "soft.txt").symlink_to(source)
    (tmp_path / "hard.md").hardlink_to(source)
    other = summary.about([replace(summary.document, source=None)])
    for name in ("source/report.txt", "source/../source/report.txt", "soft.txt", "hard.md"):
        with pytest.raises(ringkas.ExportFailed, match="original document"):
            ringkas.export([other, summary], tmp_path / name)
    assert source.read_bytes() == before


@posix_only
def test_saving_again_keeps_a_private_file_private_and_a_link_a_link(summary, earlier):
    earlier.chmod(0o600)
    link = earlier.with_name("link.docx")
    link.symlink_to(earlier)
    ringkas.export(summary, link)
    assert link.is_symlink() and earlier.read_bytes().startswith(b"PK")
    assert stat.S_IMODE(earlier.stat().st_mode) == 0o600


def test_files_in_a_folder_get_names_of_their_own(summary, tmp_path):
    for _ in range(2):
        ringkas.export(summary, unused_path(summary, tmp_path, ".md"))
    names = {path.name for path in tmp_path.glob("*.md")}
    assert names == {"report - summary.md", "report - summary (2).md"}


def test_nothing_to_save_is_refused(tmp_path):
    with pytest.raises(ringkas.InvalidOption):
        ringkas.export([], tmp_path / "a.docx")
