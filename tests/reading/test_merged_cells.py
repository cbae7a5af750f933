"""One table, with a header row and cells merged both ways, in each format that has markup."""

import struct

import pytest

from reading.made_doc import doc, sprm
from reading.made_files import paragraph, read, run
from reading.made_markup import docx, epub, odt, page, rtf

CELLS = ("Weather", "What to do", "Frost", "Cover the young beans.", "Bring the pots inside.")
CELLS += ("Drain the long hose.", "Shut the cold frame.")


def as_docx(header="<w:tblHeader/>", bold=""):
    def cell(at, settings="", look=""):
        content = "<w:p/>" if at is None else paragraph(run(CELLS[at], look))
        return f"<w:tc><w:tcPr>{settings}</w:tcPr>{content}</w:tc>"

    rows = (
        f"<w:trPr>{header}</w:trPr>" + cell(0, "", bold) + cell(1, '<w:gridSpan w:val="2"/>', bold),
        cell(2, '<w:vMerge w:val="restart"/>') + cell(3) + cell(4),
        cell(None, "<w:vMerge/>") + cell(5) + cell(6),
    )
    return docx("<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in rows) + "</w:tbl>")


def as_doc():
    def row(texts, edges, merges, more=b""):
        inside = b"\0\0" + sprm(0x2416, 1)
        shape = struct.pack(f"<B{len(edges) + 1}h", len(edges), 0, *edges)
        shape += b"".join(struct.pack("<H18x", merge << 5) for merge in merges)
        end = inside + sprm(0x2417, 1) + more + sprm(0xD608, len(shape) + 1, layout="H") + shape
        return [*(([(text + "\x07", b"")], inside) for text in texts), ([("\x07", b"")], end)]

    return doc(
        row(CELLS[:2], (10, 30), (0, 0), sprm(0x3404, 1))
        + row(CELLS[2:5], (10, 20, 30), (3, 0, 0))
        + row(("", *CELLS[5:]), (10, 20, 30), (1, 0, 0))
    )


RTF = (
    r"\trowd\trhdr\cellx10\cellx30\intbl {}\cell {}\cell\row"
    r"\trowd\clvmgf\cellx10\cellx20\cellx30 {}\cell {}\cell {}\cell\row"
    r"\trowd\clvmrg\cellx10\cellx20\cellx30 \cell {}\cell {}\cell\row"
).format(*CELLS)
HTML = (
    '<table><tr><th>{}</th><th colspan="2">{}</th></tr><tr><td rowspan="2">{}</td><td>{}</td>'
    "<td>{}</td></tr><tr><td>{}</td><td>{}</td></tr></table>"
).format(*CELLS)
ODT = (
    "<table:table><table:table-header-rows><table:table-row>[>{}]"
    '[ table:number-columns-spanned="2">{}]</table:table-row></table:table-header-rows>'
    '<table:table-row>[ table:number-rows-spanned="2">{}][>{}][>{}]</table:table-row>'
    "<table:table-row><table:covered-table-cell/>[>{}][>{}]</table:table-row></table:table>"
).format(*(f"<text:p>{text}</text:p>" for text in CELLS))
FILES = {
    "docx": as_docx(),
    "docx with a bold row": as_docx("", "<w:b/>"),
    "doc": as_doc(),
    "rtf": rtf(RTF),
    "odt": odt(ODT.replace("[", "<table:table-cell").replace("]", "</table:table-cell>")),
    "html": page(HTML),
    "epub": epub(HTML),
}


@pytest.mark.parametrize("name", FILES)
def test_each_cell_has_the_labels_that_cover_it(tmp_path, name):
    document = read(tmp_path, FILES[name])
    labels = {
        document.text_of(block): [document.text_of(span) for span in block.lead_in]
        for block in document.blocks
        if block.lead_in
    }
    assert labels == {text: ["Frost", "What to do"] for text in CELLS[3:]}
