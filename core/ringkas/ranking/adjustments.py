"""What training cannot teach: a document's abstract and advice, and what reads badly alone."""

import re

import numpy as np

from ringkas.language.languages import word_lists
from ringkas.language.terms import Flags, Floats, totals
from ringkas.models.arrays import Array
from ringkas.ranking import lexrank
from ringkas.ranking.body import Body, closes, opens
from ringkas.ranking.learned import VOCABULARY_LANGUAGE

_LONGEST_ABSTRACT = 0.06  # as a share of the document; beyond that, a heading was missed
_HEADING_WORDS = re.compile(r"[\W\d]*(?:[ivx]+\W+)?(.*?)\W*")
_CLOSERS = "\"'”’»)]」』 "
_ENOUGH_CONTENT = 6  # words
_SCRAP_WORDS, _SCRAP_CONTENT = 5, 4
_ESSAY, _BRIEF_DOCUMENT, _BRIEF_SECTION = 1500, 3000, 250  # words


def adjustments(body: Body) -> Floats:
    """A factor on each sentence's merit."""
    is_alone = np.array([at not in body.lead_ins for at in range(body.size)])
    content = body.terms.weigh(body.terms.is_content | body.terms.is_number)
    factors = np.ones(body.size)
    for marked, factor in (
        (body.once(in_abstract), 1.3),
        (_recommends(body), 1.8),
        (_opens_a_point(body), 1.8),
        (is_alone & (body.words < _SCRAP_WORDS) & (content < _SCRAP_CONTENT), 0.4),
        (is_alone & _is_a_name(body), 0.4),
        (np.isin(body.once(_endings), list("?？")), 0.7),
        (_points_elsewhere(body), 0.6),
        (body.once(in_an_example), 0.5),
        (_is_english_insert(body), 0.4),
    ):
        factors[marked] *= factor
    return factors


def forecast_adjustments(body: Body) -> Floats:
    """The same for the forecast alone. The points are learned from labels that allow for these."""
    content = body.terms.weigh(body.terms.is_content)
    factors: Floats = np.minimum((content + 1) / (_ENOUGH_CONTENT + 1), 1) ** 0.4
    for marked, factor in (
        (_opens_a_brief_section(body), 1.4),
        (~np.isin(body.once(_endings), list(".!?。！？।;；")), 0.75),
    ):
        factors[marked] *= factor
    if body.language.code != VOCABULARY_LANGUAGE:
        # The network knows none of the words, and has seen only news outside English.
        factors *= np.sqrt(lexrank.score(body))
    return factors


def _endings(body: Body) -> Array:
    return np.array([text.rstrip(_CLOSERS)[-1:] for text in body.texts])


def _is_a_name(body: Body) -> Flags:
    """A title or an institution, in which every word that matters has a capital."""
    terms = body.terms
    is_plain = np.fromiter(map(str.islower, terms.forms), bool) & ~terms.is_stop[terms.form_term]
    is_named = np.fromiter(map(str.istitle, terms.forms), bool)
    plain, named, figures = (
        totals(terms.token_sentence, flags[terms.token_form], body.size)
        for flags in (is_plain, is_named, terms.is_number[terms.form_term])
    )
    marked: Flags = (plain == 0) & (figures == 0) & (2 * named > body.words)
    return marked


def in_an_example(body: Body) -> Flags:
    """Mark what stands under a heading such as "Example 2": its sums and dates are made up."""
    words = word_lists(body.language.code, "cues").get("example", "(?!)").split()
    title = re.compile(rf"(?:{'|'.join(words)})(?: ?[\d.]+)?(?::.*)?", re.IGNORECASE)
    is_example = [title.fullmatch(heading) is not None for heading in body.headings]
    marked: Flags = np.array(is_example)[body.section]
    return marked


def under_recommendations(body: Body) -> Flags:
    """Mark the openings of the paragraphs under a heading such as "Recommendations"."""
    pattern = word_lists(body.language.code, "recommendations").get("heading", "(?!)")
    heading = re.compile(pattern, re.IGNORECASE)
    is_titled = np.array([heading.search(text) is not None for text in body.headings])
    marked: Flags = is_titled[body.section] & opens(body.paragraph)
    return marked


def _recommends(body: Body) -> Flags:
    lists = word_lists(body.language.code, "recommendations")
    wording = re.compile(lists.get("wording", ""), re.IGNORECASE)
    marked = np.zeros(body.size, bool)
    has_word = body.terms.weigh(body.terms.listed_in(lists.get("words", "")))
    for at in map(int, np.flatnonzero(has_word)):
        marked[body.items_under.get(at, at)] |= wording.search(body.texts[at]) is not None
    return marked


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
    english = terms.weigh(terms.listed_in("the of and is are that with this") & ~terms.is_stop)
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
