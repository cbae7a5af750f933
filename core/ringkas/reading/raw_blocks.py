"""What every format's reader gives: paragraphs in reading order, with what it knows of each."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ringkas.document import Box, Kind
from ringkas.language.sentences import is_finished
from ringkas.messages import Message

PROSE = (Kind.PARAGRAPH, Kind.LIST_ITEM)
GAP = "███"  # stands where words were blacked out

BULLETS = "•◦▪▫■□●○◆◇❖➢➤►▶✓✔☐☑☒‣⁃·§Ø\uf000-\uf8ff"
BULLET = re.compile(rf"(?!§ ?\d|Ø\w)[{BULLETS}]+ ?|[-*+–—o] (?=\S)(?<!o (?=[a-z]))")
NUMBERING = re.compile(
    r"(?:\d{1,3}(?:\.\d{1,2}){0,4}[.)]|\d{1,2}(?:\.\d{1,2}){1,4}(?= [A-Z])"
    r"|\((?:\d{1,3}|[ivx]{1,5}|[a-zA-Z])\)|(?:[ivx]{1,5}|[a-z])[.)]|[A-Z]\)) (?=\S)"
)

_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ufffc\ufffe\uffff"
    "\ud800-\udfff\ufb00-\ufb06\u2e80-\u2fdf]"
)
_UNSPACED = re.compile("[\u2e80-\u30ff\u3400-\u9fff\uff00-\uffef]")


class Mark(NamedTuple):
    """What a format's markup or layout shows a block to be, and the name of that sign."""

    kind: Kind
    rule: str


@dataclass(slots=True)
class RawBlock:
    """A paragraph. Its text is tidy: one line, with single spaces."""

    text: str
    role: Kind = Kind.PARAGRAPH
    level: int = 0
    lines: Sequence[tuple[int, int, Box]] = ()  # of a PDF: start and end in `text`, and place
    mark: Mark | None = None
    label_length: int = 0  # of a number that the format, and not the writer, put before the text


@dataclass(slots=True)
class RawDocument:
    drafts: list[RawBlock]
    title: str | None = None  # where it is not one of the drafts
    notices: list[Message] = field(default_factory=list)
    page_count: int | None = None
    fallback_title: str | None = None


def tidy(text: str) -> str:
    """One line with single spaces, with ligatures spelt out and nothing unprintable."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.strip()
    text = " ".join(_UNSEEN.sub(_spell_out, text).split())
    return unicodedata.normalize("NFC", text)


def _spell_out(match: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", match[0]) if match[0].isprintable() else ""


def is_unspaced(character: str) -> bool:
    """Is it of a script, such as Chinese, that puts no spaces between words?"""
    return character >= "\u2e80" and bool(_UNSPACED.match(character))


def length_in_words(text: str) -> int:
    """A quick estimate for tidy text, in which two Chinese characters count as one word."""
    unspaced = 0 if text.isascii() else len(_UNSPACED.findall(text))
    return text.count(" ") + 1 + unspaced // 2


def paragraph_or_item(text: str) -> RawBlock:
    """A typed bullet makes a list item and is dropped. A typed number is kept, to be cited."""
    if bullet := BULLET.match(text):
        return RawBlock(text[bullet.end() :], Kind.LIST_ITEM)
    return RawBlock(text, Kind.LIST_ITEM if NUMBERING.match(text) else Kind.PARAGRAPH)


def split_at_breaks(text: str) -> list[str]:
    """A typed line break parts a paragraph, unless it falls inside a sentence."""
    parts: list[list[str]] = []
    for line in filter(None, map(tidy, text.split("\n"))):
        last = parts[-1][-1] if parts else "."
        inside = line[0].islower() or last[-1] == "," or (len(last) > 60 and last[-1] != ":")
        if inside and not (is_finished(last) or BULLET.match(line) or NUMBERING.match(line)):
            parts[-1].append(line)
        else:
            parts.append([line])
    return [" ".join(part) for part in parts]
