"""The level of a heading: from the bookmarks, else from its number, else from its type."""

import re
from collections import defaultdict

from ringkas.document import HEADINGS, PROSE
from ringkas.reading.headings import numbered_level
from ringkas.reading.pdf.extracting import Catalogue
from ringkas.reading.pdf.own_type import SHORT_PARAGRAPH
from ringkas.reading.pdf.pages import BOLD
from ringkas.reading.pdf.paragraphs import PdfParagraph

_NUMBER_OR_SIGN = re.compile(r"^[\d. ]+|[\W_]+")
_DEEPEST_BY_TYPE = 4


def wording_of(text: str) -> str:
    """What stays the same when a heading is printed, bookmarked or named as the file's title."""
    return _NUMBER_OR_SIGN.sub("", text).casefold()


def bookmarked_levels(
    paragraphs: list[PdfParagraph], catalogue: Catalogue
) -> dict[PdfParagraph, int]:
    listed: dict[int, dict[str, int]] = defaultdict(dict)
    for bookmark in catalogue.bookmarks:
        listed[bookmark.page][wording_of(bookmark.title)] = bookmark.level
    levels = {}
    for paragraph in paragraphs:
        entries = listed.get(paragraph.page.number)
        if entries and len(paragraph.text) < SHORT_PARAGRAPH:
            in_contents = (
                paragraph.look not in (*PROSE, *HEADINGS) and len(paragraph.stack.lines) > 2
            )
            if (wording := wording_of(paragraph.text)) and wording in entries and not in_contents:
                levels[paragraph] = entries[wording]
    return levels


def heading_levels(
    headings: list[PdfParagraph], bookmarked: dict[PdfParagraph, int]
) -> dict[PdfParagraph, int]:
    stated = {h: bookmarked.get(h) or numbered_level(h.text) for h in headings}
    by_type = {_type_of(h): stated[h] for h in reversed(headings) if stated[h]}
    level = 0
    for kind in sorted(set(map(_type_of, headings)), reverse=True):
        level = by_type.setdefault(kind, min(level + 1, _DEEPEST_BY_TYPE))
    return {heading: stated[heading] or by_type[_type_of(heading)] for heading in headings}


def _type_of(heading: PdfParagraph) -> tuple[int, int, bool]:
    return round(heading.size), heading.face & BOLD, heading.text.isupper()
