"""Runs of blocks that are not running text: contents, references, an e-book's licence."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from ringkas.document import HEADINGS, PROSE, Kind
from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading.evidence import Evidence, holding
from ringkas.reading.wording import (
    is_contents_entry,
    is_name,
    is_narrative,
    is_reference,
    may_be_citation,
)

_NUMBER = r"(?:(?:<appendices> )?(?:\d{1,2}(?:\.\d)?|[IVX]{1,4}|[A-H])[.):]? )?"
_BACK_MATTER = Phrasing(
    _NUMBER + r"(?:(?P<references><references>)|(?P<index><indexes>)|(?P<credits><credits>))[:.]?"
)
_CREDITING = Phrasing(r"\b<crediting>\b")
_DUTY = Phrasing(r"\b<duties>\b")
_SOURCE = re.compile(r"\((?:19|20)\d\d[a-z]?\)|\bpp\. ?\d|\d: ?\d+[–-]\d|://|www\.")
_CONTENTS = Phrasing(r"<contents>\.?")
_ENTRY_NUMBERS = re.compile(r"^(?:\w+ )?[\dIVXL.]+\b[.:]? ?|[\d. ]+$")
_EBOOK_START = re.compile(r"\*{0,3} ?START OF (?:THE|THIS) PROJECT GUTENBERG")
_EBOOK_END = re.compile(r"\*{0,3} ?END OF (?:THE |THIS )?PROJECT GUTENBERG", re.IGNORECASE)

_LONGEST_CONTENTS = 1000  # entries
_LONGEST_CREDITS = 6  # paragraphs
_SHORTEST_CITATION, _SHORTEST_SENTENCE = 6, 8  # words
_FEWEST_CITATIONS = 3
_LEAST_SURE = 1 / 3  # of a run, the share that plainly belongs to it
_FRONT = 5  # blocks
_LATE = 0.7  # of the way through the document
_LOOK_AHEAD, _PROSE_AHEAD = 12, 3  # blocks


def is_listing_name(title: str) -> bool:
    """Is it the heading of contents, an index, references or an author's credits?"""
    return bool(_CONTENTS.fullmatch(title) or _BACK_MATTER.fullmatch(title))


def ebook_wrapper(evidence: Evidence) -> Iterator[int]:
    """Project Gutenberg wraps each book in a header and a long licence."""
    done = 0
    for index in sorted(holding(evidence.texts, ("GUTENBERG", "Gutenberg"))):
        text = evidence.texts[index]
        if _EBOOK_START.match(text):
            yield from range(done, done := index + 1)
        elif _EBOOK_END.match(text):
            yield from range(index, len(evidence.texts))
            return


def unheaded_references(evidence: Evidence) -> Iterator[int]:
    """Several entries in a row, late in the document, that have a year and few small words."""
    texts, kinds = evidence.texts, evidence.kinds
    late = [index for index in range(len(texts) // 2, len(texts)) if kinds[index] in PROSE]
    for cited, run in groupby(late, lambda index: may_be_citation(texts[index])):
        if cited and len(entries := list(run)) >= _FEWEST_CITATIONS:
            yield from entries if texts[entries[0] - 1][-1] != ":" else ()


def references(evidence: Evidence) -> Iterator[int]:
    return _back_matter(evidence, "references", _are_entries)


def index_entries(evidence: Evidence) -> Iterator[int]:
    return _back_matter(evidence, "index", _are_entries)


def author_credits(evidence: Evidence) -> Iterator[int]:
    return _back_matter(evidence, "credits", _are_credits)


def _are_entries(texts: list[str]) -> bool:
    cited = sum(len(text) for text in texts if _is_entry(text))
    return cited >= _LEAST_SURE * sum(map(len, texts))


def _is_entry(text: str) -> bool:
    if is_name(text) or _SOURCE.search(text) or may_be_citation(text):
        return True
    return not is_finished(text) and (text[-1].isdigit() or " " not in text)


def _are_credits(texts: list[str]) -> bool:
    """A policy has "Conflicts of interest" too, and a lease has "Acknowledgements"."""
    return any(map(_CREDITING.search, texts)) and not any(map(_DUTY.search, texts))


def _back_matter(
    evidence: Evidence, name: str, are_usual: Callable[[list[str]], bool]
) -> Iterator[int]:
    """What stands under such a heading, if it is what such a heading promises."""
    texts, end = evidence.texts, 0
    for start in evidence.very_short:
        if start < end:
            continue
        found = _BACK_MATTER.fullmatch(texts[start])
        if found and found[name] and evidence.kinds[start] in (*HEADINGS, *PROSE):
            end = _end_of_section(evidence, start, name == "credits")
            under = range(start + 1, end)
            if are_usual([texts[index] for index in under if evidence.kinds[index] in PROSE]):
                yield from under


def _end_of_section(evidence: Evidence, start: int, thanking: bool) -> int:
    """At the next heading of the same rank, or where prose plainly takes up again."""
    texts, kinds = evidence.texts, evidence.kinds
    unmarked = kinds[start] is not Kind.HEADING
    if unmarked and not any(
        count_words(t) >= _SHORTEST_CITATION for t in texts[start + 1 : start + 2]
    ):
        return start + 1
    early = start < _LATE * len(texts)
    for index in range(start + 1, len(texts)):
        if kinds[index] in HEADINGS:
            if len(texts[index]) > 2 and _opens_prose(evidence, index, start):
                return index
        elif (early or unmarked) and is_narrative(texts[index]):  # noqa: SIM102
            if not (thanking and index < start + _LONGEST_CREDITS):
                return index
    return len(texts)


def _opens_prose(evidence: Evidence, heading: int, section: int) -> bool:
    texts, kinds, blocks = evidence.texts, evidence.kinds, evidence.blocks
    ahead = range(heading + 1, min(heading + _LOOK_AHEAD, len(texts)))
    after = [index for index in ahead if kinds[index] in PROSE][:_PROSE_AHEAD]
    if kinds[section] is Kind.HEADING and blocks[heading].level <= blocks[section].level:
        return not any(is_reference(texts[index]) for index in after[:1])
    listed = any(kinds[index] is Kind.LIST_ITEM for index in after)
    return not listed and any(is_narrative(texts[index]) for index in after)


def contents(evidence: Evidence) -> Iterator[int]:
    """Under such a heading, entries that have numbers or are met again as headings."""
    texts, kinds, end = evidence.texts, evidence.kinds, 0
    last_places: dict[str, int] = {}
    for start in evidence.very_short:
        if start < end or not _CONTENTS.fullmatch(texts[start]):
            continue
        last_places = last_places or {_entry(texts[index]): index for index in evidence.short}
        end = evidence.signposts.contents.true_end(start, _end_of_contents(evidence, start))
        entries = [index for index in range(start + 1, end) if kinds[index] in (*PROSE, *HEADINGS)]
        sure = sum(
            texts[index][-1].isdigit() or last_places.get(_entry(texts[index]), 0) >= end
            for index in entries
        )
        in_front = start < _FRONT and Kind.LIST_ITEM not in kinds[start:end]
        if in_front or sure >= _LEAST_SURE * len(entries):
            yield from (index for index in range(start, end) if kinds[index] is not Kind.TITLE)


def _entry(text: str) -> str:
    return _ENTRY_NUMBERS.sub("", text).casefold()


def _end_of_contents(evidence: Evidence, start: int) -> int:
    """At the first sentence or the first entry met again, less the headings just before it."""
    blocks, kinds = evidence.blocks, evidence.kinds
    entries: set[str] = set()
    end, numbered_page = start + 1, blocks[start].page
    while end < min(len(blocks), start + _LONGEST_CONTENTS):
        text, kind, page = blocks[end].text, kinds[end], blocks[end].page
        entry = text.strip("0123456789. ").casefold()
        if text[-1].isdigit() and page <= numbered_page + 1 and kind in PROSE:
            numbered_page = page
        if (
            (kind in PROSE and _is_sentence(text))
            or (kind is Kind.HEADING and entry in entries)
            or (kind in (*PROSE, *HEADINGS) and page > numbered_page)
        ):
            break
        entries.add(entry)
        end += 1
    last = end
    while last > max(start + 1, end - 2) and kinds[last - 1] in HEADINGS:
        last -= 1
    return last


def _is_sentence(text: str) -> bool:
    ended = is_finished(text) or text.endswith((":", "："))
    ended = ended and not text.isupper() and not is_contents_entry(text)
    return (ended and count_words(text) >= _SHORTEST_SENTENCE) or is_narrative(text)
