import io

import pytest
from msoffcrypto.format.ooxml import OOXMLFile

from reading.made_files import SENTENCES, TITLE, body, paragraph, read, run, with_role, word
from ringkas import PasswordNeeded

STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"
SENTENCE = "The wall is old."
START, END = run("The wall "), run("is old.")
BOX = f"<w:txbxContent>{paragraph(SENTENCE)}</w:txbxContent>"


def field(instruction, result):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    code = f"<w:r><w:instrText>{instruction}</w:instrText></w:r>"
    return mark("begin") + code + mark("separate") + result + mark("end")


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


@pytest.mark.parametrize(
    "content",
    [
        paragraph(f"{START}<w:del>{run('never ')}</w:del><w:ins>{END}</w:ins>"),
        paragraph(f"<w:moveFrom>{END}</w:moveFrom>{START}<w:moveTo>{END}</w:moveTo>"),
        f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{START}</w:p>{paragraph(END)}",
        paragraph(f"<w:smartTag><w:smartTag>{START}</w:smartTag></w:smartTag>{END}"),
        paragraph(f"<w:hyperlink>{START}</w:hyperlink>" + field("HYPERLINK x", END)),
        paragraph(START + run("secretly ", "<w:vanish/>") + run("not ", "<w:strike/>") + END),
        paragraph(START + END + run("12", '<w:vertAlign w:val="superscript"/>')),
        paragraph(f"{START}<w:r><w:br/></w:r>{END}"),
        f"<w:sdt><w:sdtPr/><w:sdtContent>{paragraph(SENTENCE)}</w:sdtContent></w:sdt>",
        f"<w:customXml>{paragraph(SENTENCE)}</w:customXml>",
        paragraph(f"<w:r><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback></w:r>"),
        table(["Year", "Height"], ["1911", "4.5"], ["Finding", SENTENCE]),
        paragraph(field("TOC \\o", run("This entry is in the contents."))) + paragraph(SENTENCE),
        paragraph("This one has the style of a caption.", "caption") + paragraph(SENTENCE),
    ],
)
def test_only_the_sentence_is_body(tmp_path, content):
    assert body(read(tmp_path, word(content))) == [SENTENCE]


def test_styles_in_a_strict_file(tmp_path):
    content = paragraph(TITLE, "Title") + paragraph("Costs", "heading 2") + paragraph(SENTENCE)
    document = read(tmp_path, word(content, STRICT), "misnamed.pdf")
    assert document.title == TITLE
    assert [(block.kind, block.level) for block in document.blocks] == [
        ("title", 0),
        ("heading", 2),
        ("paragraph", 0),
    ]


def test_large_and_bold_type_make_a_title_and_a_heading(tmp_path):
    content = paragraph(run(TITLE, '<w:sz w:val="40"/>')) + paragraph(run("Costs", "<w:b/>"))
    document = read(tmp_path, word(content + "".join(map(paragraph, SENTENCES))))
    assert (document.title, with_role(document, "heading")) == (TITLE, ["Costs"])


def test_a_locked_file_opens_with_its_password_only(tmp_path):
    import docx

    source, plain, locked = docx.Document(), io.BytesIO(), io.BytesIO()
    source.add_paragraph(SENTENCE)
    source.save(plain)
    OOXMLFile(plain).encrypt("tide", locked)
    for password, said in [(None, "is locked"), ("wrong", "does not open")]:
        with pytest.raises(PasswordNeeded, match=said):
            read(tmp_path, locked.getvalue(), password=password)
    assert body(read(tmp_path, locked.getvalue(), password="tide")) == [SENTENCE]
