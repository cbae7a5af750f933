"""A Word file in which every look is a named style, so that its reader can restyle it."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from html import escape
from io import BytesIO
from itertools import groupby
from pathlib import Path

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.ns import nsdecls
from docx.package import Package

from ringkas.exporting.lines import Division, Ink, Layout, Line, Run, Style
from ringkas.exporting.locales import EAST_ASIAN, RIGHT_TO_LEFT, paper_size, proofing_tag

_TEMPLATES = Path(__file__).with_name("word_parts")
_THE_DOCUMENTS = (Ink.PLAIN, Ink.STRONG, Ink.HIGHLIGHT, Ink.OWN, Ink.MARKED)
_MARGINS, _REFERENCE_COLUMN = 2880, 1700  # in twentieths of a point
_LONGEST_PROPERTY = 255
_PARAGRAPH_STYLES = {
    Style.TITLE: "Title",
    Style.SOURCE: "Subtitle",
    Style.NOTICE: "Notice",
    Style.HEADING: "Heading",
    Style.PHRASES: "KeyPhrases",
    Style.PASSAGE: "KeySentence",
    Style.LEAD_IN: "LeadIn",
    Style.LED: "KeyItem",
    Style.CELL: "TableText",
    Style.NOTE: "MyNote",
    Style.PARAGRAPH: "BodyText",
    Style.LIST_ITEM: "ListBullet",
    Style.ASIDE: "Aside",
}
_RUN_PROPERTIES = {
    Ink.PLAIN: "",
    Ink.LABEL: "<w:noProof/>",
    Ink.PAGE: '<w:rStyle w:val="PageReference"/>',
    Ink.STRONG: '<w:rStyle w:val="Strong"/>',
    Ink.OWN: '<w:rStyle w:val="MyWords"/>',
    Ink.MARKED: '<w:highlight w:val="green"/>',
    Ink.HIGHLIGHT: '<w:highlight w:val="yellow"/>',
}


def to_word(layout: Layout) -> bytes:
    """The parts are written as text, since adding a book paragraph by paragraph is quadratic."""
    languages = [_language(division) for division in layout.divisions]
    main_language = languages[0] if len(languages) == 1 else languages[1]
    width, height = paper_size()
    body: list[str] = []
    for division, language in zip(layout.divisions, languages, strict=True):
        element = "" if language == main_language else language
        paragraph = partial(_paragraph, language_element=element, language=division.language)
        for tabular, run in groupby(division.lines, lambda line: line.tabular):
            lines = list(run)
            body += [_table(lines, paragraph, width)] if tabular else map(paragraph, lines)
    if layout.divisions[-1].lines[-1].tabular:
        body.append("<w:p/>")  # Word wants a paragraph after the last table
    package = Package()

    def part(name: str, content_type: str, **values: object) -> Part:
        template = (_TEMPLATES / f"{name}.xml").read_text("utf-8")
        xml = template.format(namespaces=nsdecls("w", "r"), **values)
        return Part(PackURI(f"/word/{name}.xml"), content_type, xml.encode(), package)

    document = part(
        "document", CONTENT_TYPE.WML_DOCUMENT_MAIN, body="".join(body), width=width, height=height
    )
    package.relate_to(document, RELATIONSHIP_TYPE.OFFICE_DOCUMENT)
    document.rels.add_relationship(
        RELATIONSHIP_TYPE.FOOTER, part("footer", CONTENT_TYPE.WML_FOOTER), "rId1"
    )
    styles = part("styles", CONTENT_TYPE.WML_STYLES, language=main_language)
    document.relate_to(styles, RELATIONSHIP_TYPE.STYLES)
    document.relate_to(part("numbering", CONTENT_TYPE.WML_NUMBERING), RELATIONSHIP_TYPE.NUMBERING)
    document.relate_to(part("settings", CONTENT_TYPE.WML_SETTINGS), RELATIONSHIP_TYPE.SETTINGS)

    properties = package.core_properties
    properties.title = layout.title[:_LONGEST_PROPERTY]
    properties.last_modified_by = "Ringkas"
    properties.created = properties.modified = datetime.now(UTC)
    file = BytesIO()
    package.save(file)
    return file.getvalue()


def _language(division: Division) -> str:
    """Word keeps a separate language for East Asian and for right-to-left scripts."""
    tag = escape(proofing_tag(division.language, " ".join(line.text for line in division.lines)))
    if division.language in EAST_ASIAN:
        return f'<w:lang w:val="en-US" w:eastAsia="{tag}"/>'
    if division.language in RIGHT_TO_LEFT:
        return f'<w:lang w:val="en-US" w:bidi="{tag}"/>'
    return f'<w:lang w:val="{tag}"/>'


def _table(lines: Sequence[Line], paragraph: Callable[[Line], str], page_width: int) -> str:
    """A row for each passage: its words beneath its lead-in, and beside them its place."""
    rows, lead_in = [], ""
    for line in lines:
        words = tuple(run for run in line.runs if run.ink is not Ink.PAGE)
        place = tuple(Run(r.text[2:-1], r.ink) for r in line.runs if r.ink is Ink.PAGE)
        cell = paragraph(Line(Style.CELL, words))
        if line.style is Style.LEAD_IN:
            lead_in = cell
        else:
            above = lead_in if line.style is Style.LED else ""
            rows.append((above + cell, paragraph(Line(Style.CELL, place))))
    room = page_width - _MARGINS
    has_places = any(run.ink is Ink.PAGE for line in lines for run in line.runs)
    widths = [room - _REFERENCE_COLUMN, _REFERENCE_COLUMN] if has_places else [room]
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)

    def cells(row: Sequence[str]) -> str:
        return "".join(
            f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/></w:tcPr>{content}</w:tc>'
            for width, content in zip(widths, row, strict=False)
        )

    return (
        f'<w:tbl><w:tblPr><w:tblStyle w:val="KeyFacts"/><w:tblW w:w="{room}" w:type="dxa"/>'
        f'<w:tblLayout w:type="fixed"/></w:tblPr><w:tblGrid>{grid}</w:tblGrid>'
        + "".join(f"<w:tr><w:trPr><w:cantSplit/></w:trPr>{cells(row)}</w:tr>" for row in rows)
        + "</w:tbl>"
    )


def _paragraph(line: Line, language_element: str, language: str) -> str:
    right_to_left = language in RIGHT_TO_LEFT
    properties = (
        f'<w:pStyle w:val="{_PARAGRAPH_STYLES[line.style]}{line.level or ""}"/>'
        + "<w:pageBreakBefore/>" * line.new_page
        + "<w:bidi/>" * right_to_left
    )
    runs = "".join(
        f"<w:r><w:rPr>{_RUN_PROPERTIES[ink]}"
        f"{'<w:rtl/>' * (right_to_left and ink in _THE_DOCUMENTS)}{language_element}"
        f'</w:rPr><w:t xml:space="preserve">{escape(text, quote=False)}</w:t></w:r>'
        for text, ink in line.runs
    )
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"
