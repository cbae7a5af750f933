import struct

import pytest

from reading.made_doc import doc, sprm, string
from reading.made_files import PROSE, read
from reading.made_markup import blocks, rtf
from ringkas import NoTextFound

END = ("\r", b"")


def plain(text, settings=b"", style=0):
    return [(text, b""), END], struct.pack("<H", style) + settings


def form(name, place):
    held = sprm(0x0806, 1) + sprm(0x6A03, place, layout="I")
    return [("\x13" + name, b""), ("\x01", held), ("\x15", b"")]


def test_a_doc_file_is_read_as_it_is_shown(tmp_path):
    sign, deleted = sprm(0x6A09, 1, 0xF06D, layout="HH"), sprm(0x0800, 1)
    paragraphs = [
        plain("N", sprm(0x442C, 0x19, layout="H")),
        ([("ever give 5 ", b""), ("(", sign), ("g", b""), (" twice\r", deleted)], b""),
        plain(" at once."),
        plain("Unseen by its style.", style=1),
        plain("A box stands here.\x08"),
        plain("The rest follows."),
    ]
    data = doc(paragraphs, styles=[("Aside", sprm(0x083C, 1))], box=plain("It is boxed."))
    assert blocks(tmp_path, data) == [
        *("Never give 5 µg at once.", "A box stands here.", "It is boxed.", "The rest follows.")
    ]


def test_numbers_and_forms_in_a_doc_file(tmp_path):
    def item(level):
        return plain("It holds.", sprm(0x460B, 1, layout="h") + sprm(0x260A, level))

    def state(kind, chosen):
        return bytes(72) + struct.pack("<H4x", kind | chosen << 2) + bytes(6)

    entries = bytes(20) + struct.pack("<3H", 0xFFFF, 2, 0) + string("Al") + string("Bo")
    data = state(1, 0).ljust(100, b"\0") + state(2, 1) + entries
    filled = [*form("FORMCHECKBOX", 0), *form("FORMDROPDOWN", 100), (" may park.\r", b"")]
    paragraphs = [item(0), item(1), item(0), item(1), (filled, b"")]
    assert blocks(tmp_path, doc(paragraphs, lists=[[("\0.", 0), ("\0(\1)", 4)]], data=data)) == [
        *(f"{label} It holds." for label in ("1.", "1(a)", "2.", "2(a)")),
        "☐ Bo may park.",
    ]


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        (r"Take 2{\f1 \'b1}1 now.", "Take 2±1 now."),
        (r'Take 2 {\field{\*\fldinst SYMBOL 109 \\f "Symbol"}{\fldrslt\f1}}g.', "Take 2 µg."),
        (r"Take 2{\field{\*\fldinst EQ \\f(1,4)}{\fldrslt}} now.", "Take 2¼ now."),
        (
            r"Take 2{\mmath{\*\moMath{\mf{\mfPr{\mctrlPr}}{\mnum{\mr\mscr0 3}}{\mden{\i{\mr 7}}}}}"
            r"{\mmathPict{\pict 00}}} now.",
            "Take 2 3/7 now.",
        ),
        (r"It shut in 19{\super\chftn}{\footnote\pard\chftn A note.}.", "It shut in 19."),
        (r"Caf\'e9 {\f5 \'c4\'e0} \uc2\u-10179??\u-8704?? ends.", "Café Да 😀 ends."),
        (r"We {\deleted never\par }{\cs7 unseen }agree.", "We agree."),
        (r"We saw \cb1 Mr Tan\cb2  leave.", "We saw ███ leave."),
        (r"\s3 Unseen.\par\pard It holds.", "It holds."),
        (r"\dropcapli3 N\par\pard ever dive.", "Never dive."),
        (r"{\listtext\pard\plain 3.2\tab}It holds.\par", "3.2 It holds."),
        (r"{\pntext\f2 \'a8\tab}{\*\pn\pnlvlblt{\pntxtb x}}It holds.\par", "☐ It holds."),
        (
            r"{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres25\ffdefres1}}}{\fldrslt}}"
            r"{\field{\*\fldinst FORMDROPDOWN{\*\formfield{\ffres1{\*\ffl Al}{\*\ffl Bo}}}}}"
            " parks.",
            "☑ Bo parks.",
        ),
        (r"{\shp{\*\shpinst{\shptxt It is boxed.\par}}{\shprslt Again.}}", "It is boxed."),
        (r"It{\*\blob\bin3 }}}} holds.", "It holds."),
    ],
)
def test_an_rtf_file_is_read_as_it_is_shown(tmp_path, content, shown):
    tables = r"{\fonttbl\f5\fcharset204 Arial;}{\stylesheet{\s3\v Draft;}{\*\cs7\v Aside;}}"
    assert blocks(tmp_path, rtf(content, tables)) == [shown]


def test_an_rtf_list_that_does_not_spell_out_its_numbers(tmp_path):
    tables = (
        r"{\*\listtable{\list{\listlevel\levelnfc0\levelstartat4{\leveltext\'02\'00.;}}"
        r"{\listlevel\levelnfc2{\leveltext\'03(\'01);}}\listid9}}"
        r"{\*\listoverridetable{\listoverride\listid9\ls1}}"
    )
    content = "".join(rf"\ls1\ilvl{level} It holds.\par" for level in (0, 1, 1, 0))
    labels = [text.split()[0] for text in blocks(tmp_path, rtf(content, tables))]
    assert labels == ["4.", "(i)", "(ii)", "5."]


def test_pictures_and_objects_are_named(tmp_path):
    with pytest.raises(NoTextFound, match="only pictures"):
        read(tmp_path, rtf(r"{\pict\picwgoal9000\pichgoal12000 00ff}"))
    embedded = plain(PROSE + "\x13 EMBED Equation.3 \x14\x01\x15")
    for data in (rtf(PROSE + r"{\object\objemb{\*\objdata 00}}"), doc([embedded])):
        (notice,) = read(tmp_path, data).notices
        assert "embedded objects" in notice
