"""Word's .docx files, read from their XML, with tracked changes as if accepted."""

import posixpath

from ringkas.document import Kind
from ringkas.reading.raw_blocks import RawBlock, RawDocument
from ringkas.reading.source_file import COMPOUND, ZIP, SourceFile, decoded
from ringkas.reading.stated_properties import stated_by_word
from ringkas.reading.styled.block_writer import BlockWriter, Paragraph
from ringkas.reading.styled.packages import Package, damage_reported
from ringkas.reading.word.docx_body import DocxBody
from ringkas.reading.word.docx_parts import Links
from ringkas.reading.word.paragraph_styles import PLAIN

_USUAL_PART = "word/document.xml"
_TITLE_SIZE = 16  # points, at least, of a title that stands in a page's header
_MOST_HEADERS = 6


def read(source: SourceFile) -> RawDocument | None:
    package, writer = source.package, BlockWriter(source.path)
    with damage_reported(source.path):
        if not (part := _main_part(package)):
            return None
        body = DocxBody(package, part, writer, _embedded)
        document = writer.document(blocks := body.read())
        if not any(block.mark and block.mark.kind is Kind.TITLE for block in blocks):
            document.fallback_title = _title_in_header(body, package)
    document.stated = stated_by_word(package, source.path)
    return document


def _main_part(package: Package) -> str | None:
    """Its name, if the package is a Word document."""
    targets = [*Links(package, "").of_kind("officeDocument"), _USUAL_PART]
    return next((n for n in targets if "document" in posixpath.basename(n) and n in package), None)


def _title_in_header(body: DocxBody, package: Package) -> str | None:
    body.writer = BlockWriter(body.writer.path)
    for name in body.links.of_kind("header")[:_MOST_HEADERS]:
        body.blocks(package.tree(name))
    large = [found for found in body.writer.types if found.size >= _TITLE_SIZE]
    return max(large, key=lambda found: found.size).block.text if large else None


def _embedded(data: bytes, name: str, writer: BlockWriter) -> list[RawBlock]:
    """A file that Word takes into the text when it opens the document: an altChunk."""
    if data.startswith(ZIP):
        package = Package(data, writer.path)
        if part := _main_part(package):
            return DocxBody(package, part, writer, _embedded).read()
    elif data.lstrip().startswith(b"{\\rtf"):
        from ringkas.reading.word.rtf import rtf_blocks

        return rtf_blocks(data, writer)
    elif not data.startswith(COMPOUND):
        from ringkas.reading.web.page import embedded_page_blocks

        if name.lower().endswith(".txt"):
            lines = decoded(data).splitlines()
            return [b for line in lines for b in writer.paragraph(Paragraph([(line, PLAIN)]))]
        return embedded_page_blocks(data, writer)
    writer.embedded_object()
    return []
