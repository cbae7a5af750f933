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
from ringkas.reading.wrapping import ends_mid_sentence

_SHORTEST_WRAPPED = 40  # characters
_LONGEST_RUN_IN = 60  # characters

_RUN_IN = re.compile(rf"([^.:!?]{{2,{_LONGEST_RUN_IN}}}?)(?::|\.|!| ?[–—]| -) (?=\S)")
_VERDICT = Phrasing(r"<verdicts>(?: #?\d{1,3})?")
_SENTENCE_START = re.compile(r"[.!?][\"”’)]? (?=[A-Z])")
_INNER_BOX = re.compile(rf"(?<=[.!?] )[{TICK_BOXES}]")
_INNER_ITEM = re.compile(
    r"(?:(?<=[:;.] )|(?<=; \w\w )|(?<=; \w\w\w ))(?:•|\(?(?:[a-z]|[ivx]{2,4}|\d)\)) "
)
_INNER_BULLET = Mark(Kind.LIST_ITEM, "bullet inside a paragraph")


def regrouped(blocks: list[RawBlock]) -> list[RawBlock]:
    return [part for block in _rejoined(blocks) for part in _parted(block)]


def _rejoined(blocks: list[RawBlock]) -> Iterator[RawBlock]:
    """Text that was pasted in with a paragraph mark at the end of every line."""
    held = blocks[:1]
    for before, block in pairwise(blocks):
        if before.text[-1] != "." and _is_wrapped(before, block):
            held.append(block)
        else:
            yield joined(held) if len(held) > 1 else before
            held = [block]
    if held:
        yield joined(held)


def _is_wrapped(before: RawBlock, block: RawBlock) -> bool:
    line, text = before.text, block.text
    if block.mark or block.lines or block.in_table != before.in_table or NUMBERING.match(text):
        return False
    if (
        len(line) < _SHORTEST_WRAPPED
        or text[0] == "["
        or (before.mark and before.mark.kind not in PROSE)
    ):
        return False
    if before.mark and before.mark.kind is Kind.LIST_ITEM and not text[0].islower():
        return False
    is_item = governing.is_waiting(line) and not is_finished(text) and len(text) < 0.7 * len(line)
    return ends_mid_sentence(line) and not is_item and not line.endswith(("; and", "; or"))


def run_in_label(text: str, start: int) -> re.Match[str] | None:
    """Words such as "Myth:" or "Do not:" that govern the rest of the paragraph that they open."""
    found = _RUN_IN.match(text, start)
    if not found or found[1][0].islower():
        return None
    words, has_colon = found[1], text[found.end(1)] == ":"
    if governing.names_a_side(words) if has_colon else _VERDICT.fullmatch(words):
        return found
    if not has_colon or not _SENTENCE_START.search(text, found.end()):
        return None  # a single sentence keeps its own opening
    governs = governing.reach_of(words) >= governing.Reach.SECTION
    return (
        found
        if governs or (governing.is_waiting(words) and governing.is_qualifying(words))
        else None
    )


def _parted(block: RawBlock) -> list[RawBlock]:
    text = block.text
    if (": " not in text and text[0] not in TICK_BOXES) or (
        block.mark and block.mark.kind not in PROSE
    ):
        return [block]
    cuts = {found.start() for found in _INNER_BOX.finditer(text)}
    for stop in _SENTENCE_START.finditer(text):
        label = run_in_label(text, stop.end())
        if label and text[label.end(1)] == ":":
            cuts.add(stop.end())
    items = [found.start() for found in _INNER_ITEM.finditer(text)]
    # As one sentence, a list keeps its opening anyway.
    is_several = len(text) > LONGEST_SENTENCE or any(text[at - 2] == "." for at in items)
    if is_several and len(items) > 1 and text[items[0] - 2] == ":":
        cuts.update(items)
    if not cuts:
        return [block]
    parts = []
    for start, end in pairwise([0, *sorted(cuts), len(text) + 1]):
        if text[start] == "•":
            parts.append(replace(block.part(start + 2, end - 1), mark=_INNER_BULLET))
        else:
            parts.append(block.part(start, end - 1))
    return [part for part in parts if part.text]
