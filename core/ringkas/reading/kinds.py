"""The one pass that decides what each block is, over a table of named rules.

The first rule that finds a block decides it. Layout and markup may set a block aside; wording does
so only where it is unmistakable.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import compress, count, takewhile
from operator import attrgetter
from typing import NamedTuple, cast

from ringkas.document import HEADINGS, PROSE, Kind
from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import is_finished, split_sentences
from ringkas.reading import listings, wording
from ringkas.reading.evidence import Evidence, holding
from ringkas.reading.governing import names_a_side
from ringkas.reading.headings import LONGEST_TITLE, can_be_title, looks_like_heading
from ringkas.reading.outline.signposts import DOUBTFUL
from ringkas.reading.raw_blocks import Mark

Finder = Callable[[Evidence], Iterable[int]]

_TITLE_LABEL = Phrasing(r"<title_labels>: (.{1,200})")
_LONGEST_OPENING, _TITLE_WITHIN = 60, 15  # blocks
_LONGEST_NOTICE, _LONGEST_LABEL, _LONGEST_LABELLED = 900, 40, 300  # characters


class Rule(NamedTuple):
    name: str
    kind: Kind | None  # or else the mark gives both the kind and the name
    finds: Finder


def _worded(reads_so: Callable[[str], object]) -> Finder:
    return lambda evidence: compress(count(), map(reads_so, evidence.texts))


def _marked(*kinds: Kind) -> Finder:
    def finds(evidence: Evidence) -> list[int]:
        return [index for index in evidence.marked if evidence.kinds[index] in kinds]

    return finds


def _dot_leaders(evidence: Evidence) -> list[int]:
    dotted = holding([text[-wording.LEADER_REACH :] for text in evidence.texts], wording.DOTS)
    return [index for index in dotted if wording.is_contents_entry(evidence.texts[index])]


def _catalogue_entries(evidence: Evidence) -> Iterator[int]:
    texts = evidence.texts
    for index in compress(count(), map(wording.is_labelled, texts)):
        yield index
        # A label that stands alone names the paragraph after it.
        text, after = texts[index], texts[index + 1 : index + 2]
        alone = len(text) < _LONGEST_LABEL and ":" not in text[:-1] and text[0] != "["
        if alone and after and len(after[0]) < _LONGEST_LABELLED:
            yield index + 1


def _imprint(evidence: Evidence) -> Iterator[int]:
    """A short paragraph that opens with a publisher's notice, or is half made of them."""
    for index in evidence.cued:
        if len(text := evidence.texts[index]) < _LONGEST_NOTICE and wording.is_notice(text):
            notices = [wording.is_notice(text[a:b]) for a, b in split_sentences(text, "en")]
            if notices[0] or 2 * sum(notices) >= len(notices):
                yield index


def _opening(evidence: Evidence) -> list[int]:
    """The blocks before the first running text."""
    texts, kinds = evidence.texts, evidence.kinds
    places = range(min(len(texts), _LONGEST_OPENING))

    def is_running(at: int) -> bool:
        return (kinds[at] in PROSE and is_finished(texts[at])) or at in evidence.listed_lines[:1]

    return list(takewhile(lambda at: not is_running(at), places))


def _marked_title(evidence: Evidence) -> list[int]:
    reach = max(len(_opening(evidence)), _TITLE_WITHIN)
    return [index for index, kind in enumerate(evidence.kinds[:reach]) if kind is Kind.TITLE][:1]


def _opening_heading(evidence: Evidence) -> list[int]:
    texts, kinds = evidence.texts, evidence.kinds
    if evidence.has_title or Kind.TITLE in kinds or labelled_title(evidence):
        return []
    opening = _opening(evidence)
    found = [index for index in opening if kinds[index] is Kind.HEADING][:1]
    if opening and len(texts) > 1 and kinds[0] is Kind.PARAGRAPH:
        found += [0] if looks_like_heading(texts[0], LONGEST_TITLE) else []
    return [
        index for index in found if can_be_title(texts[index]) and not names_a_side(texts[index])
    ][:1]


def labelled_title(evidence: Evidence) -> str | None:
    """From a line such as "Title: The Time Machine"."""
    lines = (evidence.texts[index] for index in _opening(evidence)[:_TITLE_WITHIN])
    return next((found[1] for found in map(_TITLE_LABEL.fullmatch, lines) if found), None)


def _in_a_table(evidence: Evidence) -> list[int]:
    return [index for index, block in enumerate(evidence.blocks) if block.in_table]


_SET_ASIDE = [kind for kind in Kind if kind not in PROSE + HEADINGS + DOUBTFUL]

RULES = (
    Rule("set aside by its mark", None, _marked(*_SET_ASIDE)),
    Rule("an e-book's header or licence", Kind.IMPRINT, listings.ebook_wrapper),
    Rule("under a contents heading", Kind.CONTENTS, listings.contents),
    Rule("dots that lead to a page number", Kind.CONTENTS, _dot_leaders),
    Rule("named in the file's outline", Kind.HEADING, attrgetter("signposts.bookmarked")),
    Rule("named in the printed contents", Kind.HEADING, attrgetter("signposts.listed")),
    Rule("one of a series of headings", Kind.HEADING, attrgetter("signposts.in_series")),
    Rule("a usual heading above prose", Kind.HEADING, attrgetter("signposts.usual")),
    Rule("set aside by a doubtful mark", None, _marked(*DOUBTFUL)),
    Rule("under an index heading", Kind.CONTENTS, listings.index_entries),
    Rule("under a references heading", Kind.REFERENCE, listings.references),
    Rule("a run of citations", Kind.REFERENCE, listings.unheaded_references),
    Rule("author, year and source", Kind.REFERENCE, _worded(wording.is_reference)),
    Rule("an author's thanks or declaration", Kind.ASIDE, listings.author_credits),
    Rule("a figure's or table's number", Kind.CAPTION, _worded(wording.is_caption)),
    Rule("a paper's catalogue entry", Kind.ASIDE, _catalogue_entries),
    Rule("copyright or licence", Kind.IMPRINT, _imprint),
    Rule("the title by its mark", None, _marked_title),
    Rule("a title after the first", Kind.HEADING, _marked(Kind.TITLE)),
    Rule("the heading that opens the document", Kind.TITLE, _opening_heading),
    Rule("a whole warning", Kind.PARAGRAPH, attrgetter("warnings")),
    Rule("a line that governs those after it", Kind.HEADING, attrgetter("governing_lines")),
    Rule("a short line above prose", Kind.HEADING, attrgetter("heading_lines")),
    Rule("by its mark", None, _marked(Kind.HEADING, *PROSE)),
    Rule("a typed number or tick box", Kind.LIST_ITEM, attrgetter("numbered")),
    Rule("a line after a list's opening", Kind.LIST_ITEM, attrgetter("listed_lines")),
    Rule("prose in a table", Kind.TABLE_CELL, _in_a_table),
    Rule("running text", Kind.PARAGRAPH, lambda evidence: range(len(evidence.texts))),
)


def decide_kinds(evidence: Evidence) -> list[Mark]:
    """For each block, its kind and the name of the rule that gave it."""
    verdicts: list[Mark | None] = [None] * len(evidence.blocks)
    for name, kind, finds in RULES:
        named = Mark(kind, name) if kind else None
        for index in finds(evidence):
            if not verdicts[index] and (verdict := named or evidence.blocks[index].mark):
                verdicts[index], evidence.kinds[index] = verdict, verdict.kind
    return cast(list[Mark], verdicts)
