"""OpenDocument text, read from its XML, with tracked changes as if accepted."""

from ringkas.reading.opendocument.odf_text import (
    CONTENT,
    GENERATED,
    SHAPES,
    STYLE_HOLDERS,
    OdfText,
    is_of_type,
)
from ringkas.reading.opendocument.odt_styles import ground_of
from ringkas.reading.raw_blocks import RawBlock, RawDocument
from ringkas.reading.source_file import SourceFile
from ringkas.reading.styled.block_writer import BlockWriter
from ringkas.reading.styled.looks import UNKNOWN, WHITE
from ringkas.reading.styled.packages import Package, damage_reported, forget, holder_of

_STREAMED = (*STYLE_HOLDERS, *GENERATED, *SHAPES, "tracked-changes", "forms", "a")
_STREAMED += ("p", "h", "list", "numbered-paragraph", "table", "section")


def read(source: SourceFile) -> RawDocument | None:
    writer = BlockWriter(source.path)
    with damage_reported(source.path):
        if not is_of_type(source, "text"):
            return None
        return writer.document(_blocks(source.package, writer))


def _blocks(package: Package, writer: BlockWriter) -> list[RawBlock]:
    """Each paragraph, list or table is dropped once read, so that memory follows the text."""
    text = OdfText(package, writer)
    pages = text.shared_styles.iter("{*}page-layout-properties", "{*}drawing-page-properties")
    if any(ground_of(page) not in (None, WHITE) for page in pages):
        text.paper = UNKNOWN
    blocks: list[RawBlock] = []
    for element in package.elements(CONTENT, _STREAMED):
        holder = holder_of(element)
        if holder == "text":
            blocks += text.blocks(element)
            forget(element)
        elif holder == "document-content":
            text.styles.add(element)
    return blocks
