"""The one selector: from sentences in order of merit to a summary of the length asked for."""

from collections.abc import Callable, Iterable, Sequence

from ringkas.document import Document, Sentence
from ringkas.errors import InvalidOption
from ringkas.language.words import count_words
from ringkas.lead_ins import label_of, lead_in_of
from ringkas.messages import Message
from ringkas.request import Anchor, Request
from ringkas.summarizing.findings import Findings
from ringkas.summarizing.pools import Pick, Pool

_PAGE_WORDS = 450
_USUAL_SHARE = 0.25
_FEWEST_WORDS, _MOST_SHARE = 80, 0.6  # a short letter has several points, and little else
_KNEE = 1.5  # how sharply the default length levels off
_SENTENCES_PER_CHAPTER = 3
_MOST_PASSED_OVER = 8  # sentences too long for the room that a limit leaves


def suitable_words(words: int) -> int:
    """About a quarter of the text, but a few lines at least, and a page at most."""
    share = words * _USUAL_SHARE
    levelled = share / (1 + (share / _PAGE_WORDS) ** _KNEE) ** (1 / _KNEE)
    return max(1, round(levelled), round(min(_FEWEST_WORDS, words * _MOST_SHARE)))


class Selector:
    """For one request. Shortening changes the sentences' lengths, and so selects several times."""

    def __init__(
        self, documents: Sequence[Document], pools: Sequence[Pool], request: Request
    ) -> None:
        self.documents, self._pools, self._request = documents, pools, request
        self._excluded = self._anchored(request.excluded - request.written_on)
        if both := self._anchored(request.pinned) & self._excluded:
            number = min(both).place
            raise InvalidOption(
                Message("Sentence {number} is both pinned and left out. Choose one.", number=number)
            )
        kept = (request.exactly or request.pinned) | request.written_on
        self._pinned = self._with_items(self._anchored(kept))
        if request.section:  # the reader's choices in other chapters wait there
            places = documents[0].places_within((request.section.start, request.section.end))
            self._pinned = {pick for pick in self._pinned if pick.place in places}
        if request.percent == 100 and not request.exactly:  # even the repeats
            self._pinned |= {pick for pool in pools for pick in pool.everything()} - self._excluded
        by_default = request.by_chapter and not (request.words or request.percent)
        self._sentences = request.sentences or (_SENTENCES_PER_CHAPTER if by_default else None)

    def sentence(self, pick: Pick) -> Sentence:
        return self.documents[pick.document].sentences[pick.place]

    def written_words(self, pick: Pick) -> int:
        return count_words(self.documents[pick.document].text_of(self.sentence(pick)))

    def select(self, words_in: Callable[[Pick], int]) -> list[Pick]:
        """In the order of the documents and their text."""
        chosen = set(self._pinned)
        for pool in () if self._request.exactly else self._pools:
            chosen |= self._filled(pool, words_in)
        if not chosen:
            raise InvalidOption(Message("Every sentence is left out. Put at least one back."))
        return sorted(chosen)

    def _filled(self, pool: Pool, words_in: Callable[[Pick], int]) -> set[Pick]:
        """The pinned, then the best for as long as more bring the size nearer to the budget."""
        counted: dict[tuple[int, str], None] = {}  # the lead-ins, as they came

        def size_of(pick: Pick) -> int:
            if self._sentences:
                return 1
            document, sentence = self.documents[pick.document], self.sentence(pick)
            size = words_in(pick)
            if label := label_of(document, sentence):
                size += count_words(label)
            lead_in = lead_in_of(document, sentence)
            if lead_in and (pick.document, lead_in) not in counted:
                counted[pick.document, lead_in] = None
                size += count_words(lead_in)
            return size

        request, words = self._request, pool.total_words
        share = request.percent and words * request.percent / 100
        budget = self._sentences or request.words or share or suitable_words(words)
        chosen = set(filter(pool.holds, self._pinned))
        total = sum(map(size_of, chosen))
        is_limit, passed_over = bool(request.at_most and request.words), 0
        for together in pool.best_first():
            if new := [p for p in together if p not in chosen and p not in self._excluded]:
                already = len(counted)
                size = sum(map(size_of, new))
                if not chosen or total + (size if is_limit else size / 2) <= budget:
                    chosen.update(new)
                    total += size
                elif is_limit and passed_over < _MOST_PASSED_OVER:
                    passed_over += 1
                    while len(counted) > already:
                        counted.popitem()
                else:
                    break
        return chosen

    def _anchored(self, anchors: Iterable[Anchor]) -> set[Pick]:
        return {
            Pick(number, place)
            for anchor in anchors
            for number, document in enumerate(self.documents)
            for place in anchor.places_in(document)
        }

    def _with_items(self, picks: set[Pick]) -> set[Pick]:
        """A lead-in gives way to its first item that is not left out, which brings it along."""
        standing = set()
        for number, place in picks:
            places = Findings.of(self.documents[number]).openings.items_of(place)
            items = [pick for item in places if (pick := Pick(number, item)) not in self._excluded]
            standing.update([item for item in items if item in picks] or items[:1])
        return standing
