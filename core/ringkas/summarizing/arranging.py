"""From the chosen lines to passages, each under its heading and in the order for reading."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from ringkas.document import HEADINGS, Document, Section, Sentence
from ringkas.messages import Message
from ringkas.ranking.overview import Standing
from ringkas.reading.governing import reach_of
from ringkas.request import Request
from ringkas.summarizing.findings import Findings
from ringkas.summarizing.pools import Pool
from ringkas.summary import Passage, Wording

# Words of text, from which passages stand under their headings, and then under their chapters.
_LONG_DOCUMENT, _BOOK = 1000, 8000
_DIVIDED = 3  # sections, from which even a short text's lines depend on their headings


def arranged(
    documents: Sequence[Document],
    lines: Sequence[tuple[int, Wording]],
    pools: Sequence[Pool],
    request: Request,
) -> tuple[Passage, ...]:
    if len(documents) > 1:
        return _as_an_overview(documents, lines, pools[0])
    (document,), words = documents, pools[0].total_words
    by_chapter = request.by_chapter or (words >= _BOOK and not request.section)
    is_headed = words >= _LONG_DOCUMENT or len(document.sections) >= _DIVIDED

    def heading(sentence: Sentence) -> str | None:
        if document.slide_count:
            return heading_over(document, sentence) or _untitled(document, sentence)
        chapter = _title_over(document.chapters, sentence) if by_chapter else None
        return chapter or (heading_over(document, sentence) if is_headed else None)

    return tuple(Passage.of(document, line, heading(line.sources[0])) for _, line in lines)


def heading_over(document: Document, sentence: Sentence) -> str | None:
    sections = Findings.of(document).recall("headings", lambda: _told_apart(document))
    if document.slide_count and document.blocks[sentence.block].kind in HEADINGS:
        return None  # a title that is all its slide says
    title = _title_over(sections, sentence)
    if title and document.is_in_notes(sentence.start) and reach_of(title):
        return None  # what the speaker says beside "Don't" is not forbidden
    return title


def _untitled(document: Document, sentence: Sentence) -> Message:
    """Or a slide's line would seem to stand under the title of the slide before."""
    if document.is_in_notes(sentence.start):
        return Message("Speaker's notes")
    return Message("Slide {number}", number=sentence.page_label or "")


def _told_apart(document: Document) -> list[Section]:
    """One "Treatment" among many is "Burns – Treatment", or it would pass for another's."""
    sections = document.sections
    counts = Counter(section.title.casefold() for section in sections)
    above: list[Section] = []
    named = []
    for section in sections:
        while above and above[-1].level >= section.level:
            above.pop()
        is_vague = above and (counts[section.title.casefold()] > 1 or document.slide_count)
        title = f"{above[-1].title} – {section.title}" if is_vague else section.title
        above.append(section._replace(title=title))
        named.append(above[-1])
    return named


def _title_over(sections: Sequence[Section], sentence: Sentence) -> str | None:
    before = bisect_right(sections, sentence.start, key=lambda section: section.start)
    return (
        sections[before - 1].title if before and sentence.end <= sections[before - 1].end else None
    )


def _as_an_overview(
    documents: Sequence[Document], lines: Sequence[tuple[int, Wording]], pool: Pool
) -> tuple[Passage, ...]:
    """What most of them say, then where they disagree, and then what each adds."""
    assert pool.overview
    shown = {(number, wording.sources[0]) for number, wording in lines}
    placed: dict[tuple[int, Sentence], tuple[Standing, int]] = {}
    for rank, together in enumerate(pool.overview.known):
        keys = [
            (line.document, documents[line.document].sentences[line.place]) for line in together
        ]
        standing = together[0].standing
        # With one side taken out by the reader, what is left is no disagreement.
        enough = 2 if standing is Standing.DISPUTED else 1
        if standing is not Standing.OWN and len(shown.intersection(keys)) >= enough:
            placed |= dict.fromkeys(keys, (standing, rank))
    passages = []
    for number, wording in lines:
        standing, rank = placed.get((number, wording.sources[0]), (Standing.OWN, 0))
        passage = Passage.of(documents[number], wording, standing=_STANDINGS[standing])
        passages.append((list(_STANDINGS).index(standing), rank, passage))
    return tuple(passage for *_, passage in sorted(passages, key=lambda entry: entry[:2]))


_STANDINGS = {Standing.SHARED: "shared", Standing.DISPUTED: "disputed", Standing.OWN: None}
