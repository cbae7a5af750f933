"""The sentences that may enter a summary, and where each stands in its document."""

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from ringkas.document import Document, Kind, Section
from ringkas.language.languages import language_of
from ringkas.language.terms import Flags, Ints, Terms
from ringkas.language.words import count_words
from ringkas.lead_ins import Openings, label_of, lead_in_of
from ringkas.ranking.chatter import chatter_in
from ringkas.request import Pages

Result = TypeVar("Result")

_OPENING = re.compile(r"\W*(\w+)(?:\W+(\w+))?(?:\W+(\w+))?(?:\W+(\w+))?")


class Body:
    """Arrays over the body's sentences. It holds no `Document`, so one can keep it."""

    def __init__(
        self,
        document: Document,
        pages: Pages = None,
        openings: Openings | None = None,
        section: Section | None = None,
        effort: float = 1.0,
    ) -> None:
        """`effort` is the share that it gets of the close reading that a document may take."""
        self.effort = effort
        everything = document.sentences
        span = (section.start, section.end) if section else (0, len(document.text))
        within = document.places_within(span)
        places = [i for i in within if everything[i].body] or list(() if section else within)
        if pages:
            places = [i for i in places if pages[0] <= (everything[i].page or 0) <= pages[1]]
        sentences = [everything[place] for place in places]
        self.places: Ints = np.array(places, np.intp)  # in `document.sentences`
        self.size = len(places)
        self.language = language_of(document.language)
        self.title = section.title if section else document.title or ""
        self.texts = [document.text[s.start : s.end].replace("\n", " ") for s in sentences]
        self.words: Ints = np.fromiter(map(count_words, self.texts), np.intp, self.size)
        self.total_words = int(self.words.sum())
        self.minor: Flags = np.array([s.minor for s in sentences], bool)
        self.minor[chatter_in(self.texts)] = True
        self.paragraph: Ints = np.array([s.block for s in sentences], np.intp)

        self.blocks = blocks = document.blocks
        # By sentence, for those that have any: its lead-in, and that with its tick box.
        self.lead_ins: dict[int, str] = {}
        self.contexts: dict[int, str] = {}
        for at, sentence in enumerate(sentences):
            if blocks[sentence.block].lead_in and (lead_in := lead_in_of(document, sentence)):
                self.lead_ins[at] = self.contexts[at] = lead_in
            if blocks[sentence.block].label and (label := label_of(document, sentence)):
                box = "" if any(map(str.isalnum, label)) else label
                self.contexts[at] = self.lead_ins.get(at, "") + box
        openings = openings or Openings(document)
        self.standing = [place for place in places if place not in openings]
        position = {place: at for at, place in enumerate(places)}
        # For each sentence that is a lead-in, those that it leads to.
        self.items_under = {
            position[place]: [position[i] for i in openings.items_of(place) if i in position]
            for place in places
            if place in openings
        }

        first, stop = (bisect_left(blocks, offset, key=lambda b: b.start) for offset in span)
        # A label such as "Abstract:" is in a paragraph's text but in none of its sentences.
        self.openings = [""] * first
        self.openings += [document.text[b.start : b.start + 40] for b in blocks[first:stop]]
        heading_blocks = [i for i in range(first, stop) if blocks[i].kind is Kind.HEADING]
        # Section 0 is whatever comes before the first heading.
        self.headings = ["", *(document.text_of(blocks[i]) for i in heading_blocks)]
        self.levels = [0, *(blocks[i].level for i in heading_blocks)]
        self.section: Ints = np.searchsorted(heading_blocks, self.paragraph, side="right")
        self._results: dict[Callable[..., Any], Any] = {}

    def once(self, work: Callable[["Body"], Result]) -> Result:
        """What a function makes of this body, which is worked out only the first time."""
        if work not in self._results:
            self._results[work] = work(self)
        result: Result = self._results[work]
        return result

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.texts, self.language)

    @cached_property
    def leans(self) -> Flags:
        """Does a sentence open by pointing back at the one before it ("He", "However")?"""
        verdicts = {tuple(opening.split()): True for opening in self.language.leaning}
        verdicts |= {tuple(opening.split()): False for opening in self.language.standalone}
        first_words = {opening[0] for opening in verdicts}

        def leans(text: str) -> bool:
            opening = _OPENING.match(text[:48].lower())
            if not opening or opening[1] not in first_words:
                return False
            longest_first = (opening.groups()[:length] for length in (4, 3, 2, 1))
            return next((verdicts[words] for words in longest_first if words in verdicts), False)

        marked: Flags = np.fromiter(map(leans, self.texts), bool, self.size)
        return marked & ~opens(self.section)


def opens(groups: Ints) -> Flags:
    """Mark the first of each run of equal values."""
    marked: Flags = groups != np.concatenate(([-1], groups[:-1]))[: len(groups)]
    return marked


def closes(groups: Ints) -> Flags:
    """Mark the last of each run of equal values."""
    return opens(groups[::-1])[::-1]
