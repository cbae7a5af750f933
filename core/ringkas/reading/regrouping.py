"""Mend blocks that a format cut inside a sentence, and part those that hold several items."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ringkas.document import PROSE, Kind
from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import LONGEST_SENTENCE, is_finished
from ringkas.reading import governing
from ringkas.reading.raw_blocks import NUMBERING, TICK_BOXES, Mark, RawBlock, joined
from ringkas.reading.wrapping import breaks_mid_sentence, forbids_next

_SHORTEST_WRAPPED = 40  # characters
_SHORTEST_FULL = 0.7  # of the line before
_LONGEST_RUN_IN = 60  # characters

_VERDICT = Phrasing(r"((?-i:(?![a-z]))<verdicts>(?: #?\d{1,3})?)(?:[.!]| ?[–—]| -) (?=\S)")
_COLON = re.compile(": ")
_SENTENCE_START = re.compile(r"[.!?][\"”’)]? (?=[A-Z])")
_INNER_BOX = re.compile(rf"[.!?] (?=[{TICK_BOXES}] ?\w)")
_FIRST_INNER_ITEM = re.compile(r": (?:•|\(?[ai1]\)) ")
_INNER_ITEM = re.compile(
    r"(?:(?<=[:;.] )|(?<=; \w\w )|(?<=; \w\w\w ))(?:•|\(?(?:[a-z]|[ivx]{2,4}|\d)\)) "
)
_INNER_BULLET = Mark(Kind.LIST_ITEM, "bullet inside a paragraph")


def regrouped(blocks: list[RawBlock]) -> list[RawBlock]:
    mended = []
    for block in _rejoined(blocks):
        if ": " in block.text or block.text[0] in TICK_BOXES:
            mended += _parted(block)
        else:
            mended.append(block)
    return mended


def _rejoined(blocks: list[RawBlock]) -> Iterator[RawBlock]:
    """Text that was pasted in with a paragraph mark at the end of every line."""
    held = blocks[:1]
    for before, block in pairwise(blocks):
        if before.text[-1] not in ".?!" and _is_wrapped(before, block):
            held.append(block)
        else:
            yield joined(held) if len(held) > 1 else before
            held = [block]
    if held:
        yield joined(held)


def _is_wrapped(before: RawBlock, block: RawBlock) -> bool:
    line, text = before.text, block.text
    if block.mark or block.lines or block.cell != before.cell or NUMBERING.match(text):
        return False
    if block.slide != before.slide:
        return False
    if (
        len(line) < _SHORTEST_WRAPPED
        or text[0] == "["
        or (before.mark and before.mark.kind not in PROSE)
    ):
        return False
    if before.mark and before.mark.kind is Kind.LIST_ITEM and not text[0].islower():
        return False
    if not breaks_mid_sentence(line, text):
        return False
    if text[0].isupper() and forbids_next(line):
        return False
    is_short = not is_finished(text) and len(text) < _SHORTEST_FULL * len(line)
    return not (is_short and governing.is_waiting(line))  # or else it is an item


def run_in_label(text: str, start: int) -> tuple[int, int] | None:
    """Words such as "Myth:" or "Do not:" that govern the rest of the paragraph that they open.

    Gives where they end, and where the rest starts.
    """
    if verdict := _VERDICT.match(text, start):
        return verdict.end(1), verdict.end()
    colon = text.find(": ", start, start + _LONGEST_RUN_IN)
    if colon < 0 or text[start].islower() or ". " in (words := text[start:colon]):
        return None
    if governing.names_a_side(words):
        return colon + 1, colon + 2
    # A single sentence keeps its own opening.
    if not (
        " " in words and _SENTENCE_START.search(text, colon) and governing.is_qualifying(words)
    ):
        return None
    heads = "," not in words and not text[colon + 2].islower()
    heads = heads and governing.reach_of(words) >= governing.Reach.SECTION
    return (colon + 1, colon + 2) if heads or governing.is_waiting(words) else None


def _inner_labels(text: str) -> Iterator[int]:
    """Where "Fact:" starts, in "Myth: It helps. Fact: It does not."."""
    first_stop = _SENTENCE_START.search(text, 0, text.rfind(": ") + 1)
    for colon in _COLON.finditer(text, first_stop.end()) if first_stop else ():
        stops = _SENTENCE_START.finditer(text, max(colon.start() - _LONGEST_RUN_IN, 0), colon.end())
        for stop in list(stops)[-1:]:
            if run_in_label(text, stop.end()):
                yield stop.end()


def _inner_items(text: str) -> list[int]:
    """Where each item of a list inside a paragraph starts, unless all is one sentence anyway."""
    if not (first := _FIRST_INNER_ITEM.search(text)):
        return []
    items = [found.start() for found in _INNER_ITEM.finditer(text, first.start())]
    is_several = len(text) > LONGEST_SENTENCE or any(text[at - 2] == "." for at in items)
    return items if is_several and len(items) > 1 else []


def _parted(block: RawBlock) -> list[RawBlock]:
    text = block.text
    if block.mark and block.mark.kind not in PROSE:
        return [block]
    cuts = {*_inner_labels(text), *_inner_items(text)}
    if not text.isascii():
        cuts.update(found.end() for found in _INNER_BOX.finditer(text))
    if not cuts:
        return [block]
    parts = []
    for start, end in pairwise([0, *sorted(cuts), len(text) + 1]):
        if text[start] == "•":
            parts.append(replace(block.part(start + 2, end - 1), mark=_INNER_BULLET))
        else:
            parts.append(block.part(start, end - 1))
    return [part for part in parts if part.text]
