"""Legacy Word, OpenDocument, RTF and EPUB files, through anydoc's local converter."""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import anydoc

from ringkas.document import Kind
from ringkas.reading import refusals
from ringkas.reading.headings import guess_headings, looks_like_heading
from ringkas.reading.limits import check_characters, too_much_packed
from ringkas.reading.raw_blocks import (
    RawBlock,
    RawDocument,
    paragraph_or_item,
    split_at_breaks,
    tidy,
)
from ringkas.reading.revisions import strike_doc_deletions, strike_rtf_deletions
from ringkas.reading.superscripts import without_typed_marks
from ringkas.reading.tables import as_row

_NO_TITLE = re.compile(r"unknown(?: title)?|untitled", re.IGNORECASE)


def read_office(path: Path, data: bytes) -> Iterator[RawDocument]:
    """Yields once, so that it can be isolated."""
    kind = anydoc.format_from_bytes(data)
    if kind not in ("doc", "docx", "odt", "rtf", "epub", "ppt", "pptx", "odp"):
        raise refusals.unsupported(path)
    if kind == "rtf":
        data = strike_rtf_deletions(data)
    elif kind == "doc":
        with suppress(OSError, ValueError, IndexError, struct.error):  # the converter will judge it
            data = strike_doc_deletions(data)
    try:
        drafts = _drafts(anydoc.to_document(data, kind).blocks)
    except anydoc.EncryptedError:
        raise refusals.restricted(path) from None
    except anydoc.ResourceLimitError:
        raise too_much_packed(path) from None
    except anydoc.ConvertError:
        raise refusals.damaged(path) from None
    check_characters(sum(len(draft.text) for draft in drafts), path)
    if kind == "epub" and drafts and _NO_TITLE.fullmatch(drafts[0].text):
        del drafts[0]  # the converter puts the book's stated title first
    guess_headings(drafts)
    if len(drafts) > 1 and " " in drafts[0].text and looks_like_heading(drafts[0].text, 24):
        # The converter gives the Title style as a plain paragraph.
        drafts[0].role = Kind.HEADING if drafts[0].role is Kind.PARAGRAPH else drafts[0].role
        drafts[0].level = drafts[0].level or 1
    yield RawDocument(drafts)


def _drafts(blocks: list[anydoc.Block]) -> list[RawBlock]:
    drafts = []
    for block in blocks:
        if block.kind == "heading":
            drafts.append(
                RawBlock(tidy(_text(block.content or [])), Kind.HEADING, block.level or 1)
            )
        elif block.kind == "paragraph":
            drafts += _paragraphs(block.content or [])
        elif block.list:
            items = [draft for item in block.list.items for draft in _drafts(item.blocks)]
            for draft in items:
                draft.role = Kind.LIST_ITEM if draft.role is Kind.PARAGRAPH else draft.role
            drafts += items
        elif block.table:
            for row in block.table.grid:
                drafts += as_row([_drafts(slot.cell.blocks) for slot in row if slot.cell])
        elif block.blocks:
            drafts += _drafts(block.blocks)
        elif block.text:
            drafts.append(RawBlock(tidy(block.text), Kind.ASIDE))
    return [draft for draft in drafts if draft.text]


def _paragraphs(content: list[anydoc.Inline]) -> list[RawBlock]:
    worded = [inline for inline in content if _text([inline]).strip()]
    parts = split_at_breaks(without_typed_marks(_text(content)))
    drafts = [paragraph_or_item(part) for part in parts]
    for draft in drafts:
        if all(inline.style and inline.style.code for inline in worded):
            draft.role = Kind.ASIDE
        elif all(i.style and i.style.bold for i in worded) and looks_like_heading(draft.text, 24):
            draft.role, draft.level = Kind.HEADING, 2
    return drafts


def _text(content: list[anydoc.Inline]) -> str:
    pieces = []
    for inline in content:
        if inline.kind == "line_break":
            pieces.append("\n")
        elif inline.kind == "link":
            pieces.append(_text(inline.content or []))
        elif inline.text and not (inline.style and inline.style.strike):
            pieces.append(inline.text.replace("\n", " "))
    return "".join(pieces)
