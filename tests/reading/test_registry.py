import sys

from reading.made_files import SENTENCES, body, read
from ringkas.reading import formats, suffixes

READER = """
from ringkas.reading.raw_blocks import RawBlock, RawDocument

def read(source):
    return RawDocument([RawBlock(line) for line in source.text.splitlines()[1:]])
"""


def test_a_format_is_one_file_and_one_line(tmp_path, monkeypatch):
    (tmp_path / "memo_reader.py").write_text(READER)
    monkeypatch.syspath_prepend(tmp_path)
    assert ".memo" not in suffixes()
    line = formats.Format((".memo",), b"MEMO\n", formats.reader_in("memo_reader"))
    monkeypatch.setattr(formats, "FORMATS", [line, *formats.FORMATS])
    assert ".memo" in suffixes()
    assert "memo_reader" not in sys.modules
    document = read(tmp_path, "\n".join(["MEMO", *SENTENCES]).encode())
    assert (body(document), "MEMO" in document.text) == (SENTENCES, False)
