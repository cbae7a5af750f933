"""A Word file in which every look is a named style, so that its reader can restyle it."""

from datetime import UTC, datetime
from html import escape
from io import BytesIO
from pathlib import Path

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.ns import nsdecls
from docx.package import Package

from ringkas.exporting.lines import Division, Ink, Layout, Line, Style
from ringkas.exporting.locales import EAST_ASIAN, RIGHT_TO_LEFT, paper_size, proofing_tag

_TEMPLATES = Path(__file__).with_name("word_parts")
_THE_DOCUMENTS = (Ink.PLAIN, Ink.STRONG, Ink.HIGHLIGHT)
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
    Style.PARAGRAPH: "BodyText",
    Style.LIST_ITEM: "ListBullet",
    Style.ASIDE: "Aside",
}
_RUN_PROPERTIES = {
    Ink.PLAIN: "",
    Ink.LABEL: "<w:noProof/>",
    Ink.PAGE: '<w:rStyle w:val="PageReference"/>',
    Ink.STRONG: '<w:rStyle w:val="Strong"/>',
    Ink.HIGHLIGHT: '<w:highlight w:val="yellow"/>',
}


def to_word(layout: Layout) -> bytes:
    """The parts are written as text, since adding a book paragraph by paragraph is quadratic."""
    languages = [_language(division) for division in layout.divisions]
    main_language = languages[0] if len(languages) == 1 else languages[1]
    body = "".join(
        _paragraph(line, "" if language == main_language else language, division.language)
        for division, language in zip(layout.divisions, languages, strict=True)
        for line in division.lines
    )
    width, height = paper_size()
    package = Package()

    def part(name: str, content_type: str, **values: object) -> Part:
        template = (_TEMPLATES / f"{name}.xml").read_text("utf-8")
        xml = template.format(namespaces=nsdecls("w", "r"), **values)
        return Part(PackURI(f"/word/{name}.xml"), content_type, xml.encode(), package)

    document = part(
        "document", CONTENT_TYPE.WML_DOCUMENT_MAIN, body=body, width=width, height=height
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
