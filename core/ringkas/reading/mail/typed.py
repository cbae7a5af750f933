"""Mail in plain text: a file's plain part, or text that is pasted or saved."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.mail.lines import (
    ATTRIBUTION,
    DELIMITER,
    DEVICE,
    QUOTE_MARKS,
    SIGN_OFF,
    Line,
    phrasing,
    runs_on,
)
from ringkas.reading.mail.openings import Opening, find_openings, has_recent_date
from ringkas.reading.mail.short_lines import mark_short_lines
from ringkas.reading.mail.signatures import GREETING, LEGAL_WORDING
from ringkas.reading.mail.thread import OPENING, Thread, ends_in_quoted_mail
from ringkas.reading.markdown import has_markdown, markdown_blocks
from ringkas.reading.raw_blocks import Mark, RawBlock, RawDocument, tidy
from ringkas.reading.typed_lines import TypedLines

_PICTURE = re.compile(r"\[(?:cid:|image: )[^\]\n]{1,200}\]")
_NO_WORDS = re.compile(r"[-_=*~ ]{3,}")
_DAY = phrasing(r"\b<days>\b")
_MARKDOWN = ("# ", "## ", "### ", "```")
_LAST_LINES = 12  # among which a signature or a footer starts
_LONGEST_NAME = 3  # words


@dataclass(slots=True)
class _Paragraph:
    depth: int
    first: int  # its lines' places in the text
    end: int


def typed_mail_blocks(
    raw: Sequence[str], subject: str = "", is_reply: bool = False
) -> tuple[list[RawBlock], Thread]:
    bare, paragraphs, lines = _parted(raw)
    thread = Thread(lines, subject, is_reply)
    if not thread.quotes_mail:
        bare = [_PICTURE.sub("", line) for line in raw]
    stretches = list(_stretches(paragraphs, lines, thread.marks))
    # A reply and what it quotes are wrapped at different widths.
    own = TypedLines([line for mark, a, b, _ in stretches if not mark for line in bare[a:b]])
    others = TypedLines([line for mark, a, b, _ in stretches if mark for line in bare[a:b]])
    blocks: list[RawBlock] = []
    for mark, first, end, texts in stretches:
        part = bare[first:end]
        if mark is None and has_markdown("\n".join(part)):
            blocks += markdown_blocks(part, own)
        elif mark is None:
            blocks += own.blocks(part)
        else:
            if mark.kind is Kind.QUOTED_MAIL and mark is not OPENING:
                texts = [block.text for block in others.blocks(part)]
            blocks += [RawBlock(text, mark=mark) for text in texts if text != DELIMITER]
    blocks = [block for block in blocks if block.text]
    mark_short_lines(blocks)
    return blocks, thread


def read_if_mail(raw: Sequence[str], opening: Sequence[str]) -> RawDocument | None:
    """Of a text that nothing but its wording shows to be mail. `opening` is its first lines."""
    if not _is_mail(opening, is_whole=len(opening) == len(raw)):
        return None
    blocks, thread = typed_mail_blocks(raw)
    return RawDocument(blocks, thread.subject or None, thread.notices())


def _parted(raw: Sequence[str]) -> tuple[list[str], list[_Paragraph], list[Line]]:
    """The lines less their quote marks; and the paragraphs, as places and as text."""
    bare: list[str] = []
    paragraphs: list[_Paragraph] = []
    texts: list[list[str]] = []
    for at, line in enumerate(raw):
        marks = found[0] if ">" in line[:4] and (found := QUOTE_MARKS.match(line)) else ""
        bare.append(_PICTURE.sub("", line[len(marks) :]))
        text, depth = tidy(bare[-1]), marks.count(">")
        if not text or _NO_WORDS.fullmatch(text):
            continue
        if paragraphs and (last := paragraphs[-1]).end == at and runs_on(texts[-1][-1], text):
            # A program that wraps a quoted line again may leave the rest of it unmarked.
            is_stray = text[0].islower() and not is_finished(texts[-1][-1])
            is_stray = is_stray and depth < last.depth and at + 1 < len(raw)
            if depth == last.depth or (is_stray and raw[at + 1][:1] == ">"):
                last.end += 1
                texts[-1].append(text)
                continue
        paragraphs.append(_Paragraph(depth, at, at + 1))
        texts.append([text])
    lines = [Line(" ".join(parts), p.depth) for parts, p in zip(texts, paragraphs, strict=True)]
    return bare, paragraphs, lines


def _stretches(
    paragraphs: Sequence[_Paragraph], lines: Sequence[Line], marks: dict[int, Mark]
) -> Iterator[tuple[Mark | None, int, int, list[str]]]:
    """Of paragraphs with one mark: the mark, their lines' first and last places, and their text."""
    for mark, run in groupby(range(len(lines)), marks.get):
        places = list(run)
        after = places[-1] + 1
        end = paragraphs[after].first if after < len(lines) else paragraphs[-1].end + 1
        yield mark, paragraphs[places[0]].first, end, [lines[at].text for at in places]


def _is_mail(raw: Sequence[str], is_whole: bool) -> bool:
    """A memo, a letter, or an essay with a quotation in it is not."""
    _, _, lines = _parted(raw)
    markdown = next((at for at, (text, _) in enumerate(lines) if text.startswith(_MARKDOWN)), None)
    for opening in find_openings(lines):
        if markdown is not None and markdown < opening.start:
            return False
        if opening.is_sure or _opens_a_reply(lines, opening, is_whole):
            return True
    if markdown is not None or not is_whole:
        return False
    last = [line.text for line in lines[1:][-_LAST_LINES:]]
    above = [line.text for line in lines if not line.depth]
    is_letter = above and (
        GREETING.fullmatch(above[0]) or any(map(SIGN_OFF.fullmatch, above[-_LAST_LINES:]))
    )
    return (
        bool(is_letter and ends_in_quoted_mail(lines))
        or any(map(DEVICE.fullmatch, last))
        or any(map(LEGAL_WORDING.search, last))
        or f"{DELIMITER} " in raw[-_LAST_LINES:]
    )


def _opens_a_reply(lines: Sequence[Line], opening: Opening, is_whole: bool) -> bool:
    """Is "On Monday, Lee wrote:" placed as in a reply: first, or last and under a name?"""
    text, above = lines[opening.start].text, [line.text for line in lines[: opening.start]]
    worded = ATTRIBUTION.fullmatch(text)
    is_dated = worded and worded["on"] and (_DAY.search(text) or has_recent_date(text))
    if all(map(GREETING.fullmatch, above)):
        return bool(is_dated or above)
    is_last = is_whole and all(line.depth for line in lines[opening.end :])
    is_named = len(above[-1].split()) <= _LONGEST_NAME and not is_finished(above[-1])
    is_signed = is_named or any(map(SIGN_OFF.fullmatch, above[-_LAST_LINES:]))
    return (
        bool(is_dated or is_signed or GREETING.fullmatch(above[0]))
        if is_last
        else bool(is_dated and is_signed)
    )
