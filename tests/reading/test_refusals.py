import os
import random
import signal

import pytest

import ringkas
from reading.made_files import PROSE, SENTENCES, body, column, package, paragraph, pdf, read, word
from reading.made_markup import epub, rtf
from ringkas import NoTextFound, PasswordNeeded, TooLarge, UnreadableFile, child_processes
from ringkas.reading import limits
from ringkas.reading.pdf import extracting

PDF, WORD = pdf(column(PROSE), column(PROSE)), word(paragraph(PROSE))
LOCK = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'ab' * 32}> /U <{'cd' * 32}> >> /Size"


@pytest.mark.parametrize(
    ("data", "error", "cause"),
    [
        (b"", NoTextFound, "no text"),
        (b" \n\t\n", NoTextFound, "no text"),
        (pdf([]), NoTextFound, "no text"),
        (word(""), NoTextFound, "no text"),
        (b"%PDF-1.7\n1 0 obj\n<<", UnreadableFile, "damaged"),
        (WORD[:300], UnreadableFile, "damaged"),
        (word("<w:p>"), UnreadableFile, "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(2000), UnreadableFile, "damaged"),
        (b"GIF89a" + random.Random(1).randbytes(9000), UnreadableFile, "not a document"),
        (package({"photo.jpg": "x"}), UnreadableFile, "not a document"),
        (PDF.replace(b"/Size", LOCK.encode()), PasswordNeeded, "locked"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, data, error, cause):
    with pytest.raises(error, match=rf"^report\.pdf .*{cause}"):
        read(tmp_path, data, "report.pdf")


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(UnreadableFile, match=r"gone\.txt was not found"):
        ringkas.read(tmp_path / "gone.txt")
    with pytest.raises(UnreadableFile, match="is not a file"):
        ringkas.read(tmp_path)


@pytest.mark.parametrize(
    ("limit", "value", "data"),
    [
        ("FILE_BYTES", 100, PROSE.encode()),
        ("PART_BYTES", 100, WORD),
        ("PAGES", 1, PDF),
        *(("CHARACTERS", 100, data) for data in (PROSE.encode(), WORD, PDF, rtf(PROSE))),
        ("CHARACTERS", 1000, epub("<br/>" * 300 + PROSE)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.usefixtures("in_process")
def test_limits(tmp_path, monkeypatch, limit, value, data):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(TooLarge, match="Split it"):
        read(tmp_path, data)


@pytest.mark.skipif(not child_processes.CAN_FORK, reason="the child must inherit the fault")
def test_a_crash_in_a_native_reader_is_an_error_message(tmp_path, monkeypatch):
    monkeypatch.setattr(extracting, "extract_page", lambda *_: os.kill(os.getpid(), signal.SIGKILL))
    with pytest.raises(UnreadableFile, match=r"Reading report\.pdf failed"):
        read(tmp_path, PDF, "report.pdf")


def test_reading_where_there_is_no_fork(tmp_path, monkeypatch):
    monkeypatch.setattr(child_processes, "CAN_FORK", False)
    assert body(read(tmp_path, PDF)) == SENTENCES * 2
    with pytest.raises(PasswordNeeded):
        read(tmp_path, PDF.replace(b"/Size", LOCK.encode()))
