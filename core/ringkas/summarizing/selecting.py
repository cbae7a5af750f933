"""The one selector: from sentences in order of merit to a summary of the length asked for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from ringkas.document import Document, Sentence
from ringkas.errors import InvalidOption
from ringkas.language.words import count_words
from ringkas.lead_ins import label_of, lead_in_of
from ringkas.messages import Message
from ringkas.ranking.body import Body
from ringkas.request import Anchor, Request
from ringkas.summarizing.findings import Findings

_PAGE_WORDS = 450
_USUAL_SHARE = 0.25
_KNEE = 1.5  # how sharply the default length levels off


class Pick(NamedTuple):
    """A sentence of one of the documents."""

    document: int
    place: int  # in its `sentences`


def suitable_words(words: int) -> int:
    """About a quarter of a short text, levelling off at about a page."""
    share = words * _USUAL_SHARE
    return max(1, round(share / (1 + (share / _PAGE_WORDS) ** _KNEE) ** (1 / _KNEE)))


class Selector:
    """For one request. Shortening changes the sentences' lengths, and so selects several times."""

    def __init__(
        self,
        documents: Sequence[Document],
        bodies: Sequence[Body],
        orders: Sequence[Iterable[int]],
        request: Request,
    ) -> None:
        self.documents, self._orders, self._request = documents, orders, request
        self._excluded = self._anchored(request.excluded)
        if both := self._anchored(request.pinned) & self._excluded:
            number = min(both).place
            raise InvalidOption(
                Message("Sentence {number} is both pinned and left out. Choose one.", number=number)
            )
        self._pinned = self._with_items(self._anchored(request.exactly or request.pinned))
        if request.percent == 100 and not request.exactly:  # even the repeats
            whole = {Pick(n, place) for n, body in enumerate(bodies) for place in body.standing}
            self._pinned |= whole - self._excluded
        total = sum(body.total_words for body in bodies)
        share = request.percent and total * request.percent / 100
        self._budget = request.sentences or request.words or share or suitable_words(total)

    def sentence(self, pick: Pick) -> Sentence:
        return self.documents[pick.document].sentences[pick.place]

    def written_words(self, pick: Pick) -> int:
        return count_words(self.documents[pick.document].text_of(self.sentence(pick)))

    def select(self, words_in: Callable[[Pick], int]) -> list[Pick]:
        """The pinned, then the best for as long as one more brings the size nearer the budget."""
        counted: set[tuple[int, str]] = set()

        def size_of(pick: Pick) -> int:
            if self._request.sentences:
                return 1
            document, sentence = self.documents[pick.document], self.sentence(pick)
            size = words_in(pick) + count_words(label_of(document, sentence) or "")
            lead_in = lead_in_of(document, sentence)
            if lead_in and (pick.document, lead_in) not in counted:
                counted.add((pick.document, lead_in))
                size += count_words(lead_in)
            return size

        chosen = set(self._pinned)
        total = sum(map(size_of, chosen))
        for pick in () if self._request.exactly else self._best_first():
            if pick in chosen or pick in self._excluded:
                continue
            size = size_of(pick)
            if chosen and total + size / 2 > self._budget:
                break
            chosen.add(pick)
            total += size
        if not chosen:
            raise InvalidOption(Message("Every sentence is left out. Put at least one back."))
        return sorted(chosen)

    def _best_first(self) -> Iterator[Pick]:
        """The documents take turns, and none says again what another has said."""
        said: dict[tuple[str | None, str], int] = {}
        for places in zip_longest(*self._orders):
            for number, (document, place) in enumerate(zip(self.documents, places, strict=True)):
                if place is not None:
                    sentence = document.sentences[place]
                    line = (lead_in_of(document, sentence), document.text_of(sentence))
                    if said.setdefault(line, number) == number:
                        yield Pick(number, place)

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
