import pytest

from reading.made_files import PROSE, WORD_NAMESPACE, paragraph, read, run
from reading.made_markup import blocks, docx, page, rtf
from reading.test_word import field
from ringkas import NoTextFound

SENTENCE = "The pump is serviced in May."


def style(name, settings, kind="paragraph"):
    return (
        f'<w:style w:type="{kind}" w:styleId="{name}"><w:name w:val="{name}"/>{settings}</w:style>'
    )


def set_out(content, settings):
    content = content if content.startswith("<") else run(content)
    return f"<w:p><w:pPr>{settings}</w:pPr>{content}</w:p>"


def equation(markup):
    return "<m:oMath>{}</m:oMath>".format(
        markup.replace("[", "<m:r><m:t>").replace("]", "</m:t></m:r>")
    )


def form(instruction, settings):
    begin = f'<w:fldChar w:fldCharType="begin"><w:ffData>{settings}</w:ffData></w:fldChar>'
    end = '<w:fldChar w:fldCharType="end"/>'
    return f"<w:r>{begin}<w:instrText>{instruction}</w:instrText>{end}</w:r>"


def picture(inches_across, inches_down):
    size = f'cx="{914400 * inches_across}" cy="{914400 * inches_down}"'
    return paragraph(
        f"<w:r><w:drawing><x:inline><x:extent {size}/><x:blip/></x:inline></w:drawing></w:r>"
    )


@pytest.mark.parametrize(
    ("middle", "shown"),
    [
        ('<w:r><w:sym w:font="Symbol" w:char="F0B1"/></w:r>', "±"),
        (form(r'SYMBOL 109 \f "Symbol"', ""), "µ"),
        (form(r"EQ \f(3,16)", ""), " 3/16"),
        (form(r"EQ \s\up6(4)", ""), "⁴"),
        (field("NOTEREF _Ref1", run("4", '<w:vertAlign w:val="superscript"/>')), ""),
        (equation("<m:f><m:num>[1]</m:num><m:den>[2]</m:den></m:f>"), "½"),
        (equation("<m:f><m:num>[5]</m:num><m:den>[12]</m:den></m:f>"), " 5/12"),
        (equation("<m:f><m:num>[a+1]</m:num><m:den>[2]</m:den></m:f>"), "((a+1)/2)"),
        (equation("[×]<m:sSup><m:e>[10]</m:e><m:sup>[-5]</m:sup></m:sSup>"), "×10⁻⁵"),
        (equation("<m:rad><m:deg/><m:e>[x+2]</m:e></m:rad>"), "√(x+2)"),
        (equation("<m:d><m:e>[y]</m:e></m:d><w:del>[9]</w:del>"), "(y)"),
        ("<w:r><w:object><x:OLEObject/></w:object></w:r>", "[…]"),
    ],
)
def test_what_follows_a_number(tmp_path, middle, shown):
    content = paragraph(run("Take 2") + middle + run(" of it."))
    assert blocks(tmp_path, docx(content)) == [f"Take 2{shown} of it."]


@pytest.mark.parametrize(
    ("control", "shown"),
    [
        (form("FORMCHECKBOX", '<w:checkBox><w:default w:val="0"/></w:checkBox>'), "☐"),
        (form("FORMCHECKBOX", '<w:checkBox><w:default w:val="1"/></w:checkBox>'), "☑"),
        (form("FORMCHECKBOX", '<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>'), "☑"),
        (
            '<w:sdt><w:sdtPr><x:checkbox><x:checked x:val="0"/></x:checkbox></w:sdtPr>'
            f"<w:sdtContent>{run('n')}</w:sdtContent></w:sdt>",
            "☐",
        ),
        (
            form(
                "FORMDROPDOWN",
                '<w:ddList><w:result w:val="1"/><w:listEntry w:val="Al"/>'
                '<w:listEntry w:val="Bo"/></w:ddList>',
            ),
            "Bo",
        ),
        (form("MACROBUTTON Tick ☐", ""), "☐"),
        ('<w:r><x:symEx x:font="Segoe UI Emoji" x:char="2612"/></w:r>', "☒"),
        (field("FORMTEXT", run("Bo")), "Bo"),
        (field("FORMTEXT", run("\u2002" * 5)), "___"),
    ],
)
def test_a_form_shows_its_state(tmp_path, control, shown):
    assert blocks(tmp_path, docx(paragraph(control + run(" may park.")))) == [f"{shown} may park."]


def test_styles_hide_and_strike_out(tmp_path):
    styles = (
        style("Aside", "<w:rPr><w:vanish/></w:rPr>", "character")
        + style("Old", "<w:rPr><w:strike/></w:rPr>")
        + style("Older", '<w:basedOn w:val="Old"/>')
        + style("Gone", '<w:tblStylePr w:type="firstRow"><w:rPr><w:vanish/></w:rPr></w:tblStylePr>')
    )
    rows = "".join(f"<w:tr><w:tc>{paragraph(t)}</w:tc></w:tr>" for t in ("Unseen.", SENTENCE))
    content = (
        paragraph(run("Unseen.", '<w:rStyle w:val="Aside"/>'))
        + paragraph(run("Unseen. ") + run("It stands.", '<w:strike w:val="0"/>'), "Older")
        + f'<w:tbl><w:tblPr><w:tblStyle w:val="Gone"/></w:tblPr>{rows}</w:tbl>'
    )
    assert blocks(tmp_path, docx(content, styles)) == ["It stands.", SENTENCE]


def test_a_style_with_no_id_styles_nothing(tmp_path):
    nameless = "<w:style><w:rPr><w:vanish/></w:rPr></w:style>"
    assert blocks(tmp_path, docx(set_out(SENTENCE, ""), nameless)) == [SENTENCE]


def test_white_words_on_a_dark_or_unknown_ground_are_read(tmp_path):
    white, navy = run(SENTENCE, '<w:color w:val="FFFFFF"/>'), '<w:shd w:fill="000080"/>'
    content = (
        set_out(white, navy)
        + set_out(SENTENCE, '<w:shd w:fill="000000"/>')
        + f"<w:tbl><w:tr><w:tc><w:tcPr>{navy}</w:tcPr>{paragraph(white)}</w:tc></w:tr></w:tbl>"
        + paragraph(
            f"<w:r><w:pict><w:txbxContent>{paragraph(white)}</w:txbxContent></w:pict></w:r>"
        )
    )
    assert blocks(tmp_path, docx(content)) == [SENTENCE] * 4


def test_a_drop_cap_joins_its_word(tmp_path):
    large = paragraph(run("N", '<w:sz w:val="96"/>'))
    boxed = f"<w:r><w:pict><w:txbxContent>{large}</w:txbxContent></w:pict></w:r>"
    content = (
        set_out("N", '<w:framePr w:dropCap="drop"/>')
        + paragraph("O dog may swim.")
        + paragraph(boxed + run("ever dive here."))
        + paragraph("B")
        + paragraph("bathe at your own risk.")
    )
    assert blocks(tmp_path, docx(content))[:3] == ["NO dog may swim.", "Never dive here.", "B"]


def test_automatic_numbers(tmp_path):
    def level(at, numerals, text, more=""):
        settings = f'<w:start w:val="1"/><w:numFmt w:val="{numerals}"/><w:lvlText w:val="{text}"/>'
        return f'<w:lvl w:ilvl="{at}">{settings}{more}</w:lvl>'

    def item(key, at, more=""):
        return set_out(
            SENTENCE, f'<w:numPr><w:ilvl w:val="{at}"/><w:numId w:val="{key}"/></w:numPr>{more}'
        )

    clauses = (
        level(0, "upperRoman", "Part %1")
        + level(1, "decimal", "%1.%2", '<w:isLgl/><w:pStyle w:val="Clause"/>')
        + level(2, "lowerLetter", "(%3)")
    )
    boxes = level(0, "bullet", "\uf071", '<w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr>')
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride>'
    numbering = (
        f'<w:numbering xmlns:w="{WORD_NAMESPACE}">'
        f'<w:abstractNum w:abstractNumId="0">{clauses}</w:abstractNum>'
        f'<w:abstractNum w:abstractNumId="1">{boxes}{level(1, "bullet", "o")}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
        f'<w:num w:numId="2"><w:abstractNumId w:val="0"/>{restart}</w:num>'
        '<w:num w:numId="3"><w:abstractNumId w:val="1"/></w:num></w:numbering>'
    )
    deleted = item(1, 1, "<w:rPr><w:del/></w:rPr>").replace(SENTENCE, "")
    content = item(1, 0) + item(1, 1) + item(1, 2) + item(1, 2) + deleted
    content += paragraph(SENTENCE, "Clause") + item(1, 2) + item(2, 0) + item(1, 1) + item(2, 0)
    content += item(3, 0) + item(3, 1)
    styles = style("Clause", '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>')
    document = read(tmp_path, docx(content, styles, numbering=("numbering.xml", numbering)))
    assert [(b.label and document.text_of(b.label), b.level) for b in document.blocks] == [
        *(("Part I", 1), ("1.1", 2), ("(a)", 3), ("(b)", 3), ("1.2", 2), ("(a)", 3)),
        *(("Part IX", 1), ("9.1", 2), ("Part X", 1), ("☐", 1), (None, 2)),
    ]


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("a.html", page("<p>The café <s>never </s>opens at six.</p>")),
        ("a.rtf", rtf(r"The caf\'e9 {\v never }opens at six.")),
        ("a.docx", docx(paragraph("The café opens at six."))),
        ("a.txt", "The café opens at six.".encode("utf-8-sig")),
        (
            "a.mht",
            b"MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\n"
            b"Content-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: quoted-printable"
            b"\n\n<p>The caf=C3=A9 op=\nens at six.</p>\n--b--\n",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_embedded_part_is_read_in_its_place(tmp_path, name, part):
    content = paragraph(SENTENCE) + '<w:altChunk r:id="aFChunk"/>' + paragraph("So it ends.")
    read_ = blocks(tmp_path, docx(content, aFChunk=(name, part)))
    assert read_ == [SENTENCE, "The café opens at six.", "So it ends."]


@pytest.mark.parametrize(
    ("content", "notice"),
    [
        (paragraph(PROSE) + picture(5, 3), None),
        (picture(8, 11) + paragraph(PROSE), None),
        (paragraph(PROSE) + picture(6, 8), "large pictures"),
        (paragraph(SENTENCE) + picture(6, 2), "large pictures"),
        (paragraph(PROSE) + '<w:altChunk r:id="lost"/>', "embedded objects"),
        (
            paragraph(run(PROSE) + "<w:r><w:object><x:OLEObject/></w:object></w:r>"),
            "embedded objects",
        ),
    ],
    ids=["illustration", "cover", "page", "little text", "lost part", "object"],
)
def test_what_is_not_read_is_named(tmp_path, content, notice):
    notices = read(tmp_path, docx(content)).notices
    assert [notice in said for said in notices] == [True] * bool(notice)


def test_a_document_of_pictures_is_not_called_empty(tmp_path):
    with pytest.raises(NoTextFound, match="only pictures"):
        read(tmp_path, docx(picture(6, 8)))
