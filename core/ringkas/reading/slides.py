"""The words of slides, through anydoc's local converter."""

from collections.abc import Iterator
from pathlib import Path

import anydoc

from ringkas.document import Kind
from ringkas.reading import limits, refusals
from ringkas.reading.isolation import isolated
from ringkas.reading.raw_blocks import Mark, RawBlock, RawDocument
from ringkas.reading.source_file import SourceFile
from ringkas.reading.styled.block_writer import BlockWriter, Paragraph
from ringkas.reading.styled.grids import GridCell, GridRow
from ringkas.reading.styled.list_numbers import Item
from ringkas.reading.styled.looks import Look, Run

_SLIDE_TITLE = Mark(Kind.HEADING, "title of a slide")


def read(source: SourceFile) -> RawDocument:
    (document,) = isolated(_converted, source.path, source.data)
    return document


def _converted(path: Path, data: bytes) -> Iterator[RawDocument]:
    """Yields once, so that it can be isolated."""
    kind = anydoc.format_from_bytes(data)
    if kind not in ("ppt", "pptx", "odp"):
        raise refusals.unsupported(path)
    try:
        converted = anydoc.to_document(data, kind)
    except anydoc.EncryptedError:
        raise refusals.restricted(path) from None
    except anydoc.ResourceLimitError:
        raise limits.too_much_packed(path) from None
    except anydoc.ConvertError:
        raise refusals.damaged(path) from None
    writer = BlockWriter(path)
    yield writer.document(_blocks(converted.blocks, writer))


def _blocks(converted: list[anydoc.Block], writer: BlockWriter, depth: int = 0) -> list[RawBlock]:
    blocks = []
    for block in converted:
        if block.content:
            mark = _SLIDE_TITLE if block.kind == "heading" else None
            item = Item(depth) if depth else None
            blocks += writer.paragraph(
                Paragraph(list(_runs(block.content)), mark, block.level or 0, item)
            )
        elif block.list:
            for entry in block.list.items:
                blocks += _blocks(entry.blocks, writer, depth + 1)
        elif block.table:
            rows = (
                [GridCell(_blocks(slot.cell.blocks, writer) if slot.cell else []) for slot in row]
                for row in block.table.grid
            )
            blocks += writer.table(list(map(GridRow, rows)))
        elif block.blocks:
            blocks += _blocks(block.blocks, writer, depth)
    return blocks


def _runs(content: list[anydoc.Inline]) -> Iterator[Run]:
    for inline in content:
        if inline.kind == "link":
            yield from _runs(inline.content or [])
        elif inline.kind == "line_break":
            yield "\n", Look()
        elif inline.text:
            yield inline.text, Look(struck=bool(inline.style and inline.style.strike))
