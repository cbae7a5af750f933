"""What the training texts cannot teach: a document's own abstract, and what reads badly alone."""

import re

import numpy as np

from ringkas.language.terms import Flags, Floats
from ringkas.ranking import lexrank
from ringkas.ranking.body import Body, closes, opens
from ringkas.ranking.learned import VOCABULARY_LANGUAGE

_LONGEST_ABSTRACT = 0.06  # as a share of the document; beyond that, a heading was missed
_HEADING_WORDS = re.compile(r"[\W\d]*(?:[ivx]+\W+)?(.*?)\W*")
_CLOSERS = "\"'”’»)]」』 "
_ENOUGH_CONTENT = 6  # words
_ESSAY, _BRIEF_DOCUMENT, _BRIEF_SECTION = 1500, 3000, 250  # words


def adjustments(body: Body) -> Floats:
    """A factor on each sentence's merit."""
    ending = np.array([text.rstrip(_CLOSERS)[-1:] for text in body.texts])
    content = body.terms.weigh(body.terms.is_content)
    factors: Floats = np.minimum((content + 1) / (_ENOUGH_CONTENT + 1), 1) ** 0.4
    for marked, factor in (
        (in_abstract(body), 1.3),
        (_opens_a_point(body), 1.8),
        (_opens_a_brief_section(body), 1.4),
        (~np.isin(ending, list(".!?。！？।;；")), 0.75),  # a list item, or what introduces one
        (np.isin(ending, list("?？")), 0.7),
        (_points_elsewhere(body), 0.6),
        (_is_english_insert(body), 0.4),
    ):
        factors[marked] *= factor
    if body.language.code != VOCABULARY_LANGUAGE:
        # The network knows none of the words, and has seen only news outside English.
        factors *= np.sqrt(lexrank.score(body))
    return factors


def _opens_a_brief_section(body: Body) -> Flags:
    """A briefing puts each point first under its heading, where a paper leads up to it."""
    is_brief = np.bincount(body.section, body.words)[body.section] <= _BRIEF_SECTION
    is_first = opens(body.section) & (body.section > 0)
    marked: Flags = is_first & is_brief & (body.words.sum() <= _BRIEF_DOCUMENT)
    return marked


def _opens_a_point(body: Body) -> Flags:
    """Mark the topic sentences of an essay: "Secondly, ..." at the head of a longer paragraph.

    In a long text such a series is a side matter.
    """
    starts = tuple(f"{words}{mark}" for words in body.language.signposts for mark in " ,")
    marked: Flags = opens(body.paragraph) & ~closes(body.paragraph) & (body.words.sum() <= _ESSAY)
    marked[marked] = [body.texts[i][:24].lower().startswith(starts) for i in np.flatnonzero(marked)]
    return marked


def _points_elsewhere(body: Body) -> Flags:
    pointing = re.compile(body.language.pointing)
    return np.array([pointing.search(text.lower()) is not None for text in body.texts])


def _is_english_insert(body: Body) -> Flags:
    """Papers in other languages often repeat their abstract in English."""
    terms = body.terms
    english = terms.weigh(terms.found_in("the of and is are that with this") & ~terms.is_stop)
    return english > terms.weigh(terms.is_stop) + 1


def in_abstract(body: Body) -> Flags:
    """Mark the sections with a heading such as "Executive summary", with their subsections, and
    the paragraphs that open with one."""
    names = body.language.abstracts
    is_abstract, depth = [], None
    for heading, level in zip(body.headings, body.levels, strict=True):
        if depth is None or level <= depth:
            words = _HEADING_WORDS.fullmatch(" ".join(heading.lower().split())[:60])
            depth = level if words and words[1] in names else None
        is_abstract.append(depth is not None)
    marked: Flags = np.array(is_abstract)[body.section]
    if names:
        run_in = re.compile(rf"(?:{'|'.join(names)}) ?[:.—–]", re.IGNORECASE)
        openers = [i for i, text in enumerate(body.openings) if run_in.match(text)]
        marked |= np.isin(body.paragraph, openers)
    limit = max(_LONGEST_ABSTRACT * body.words.sum(), 300)
    return marked & (np.cumsum(body.words * marked) <= limit)
