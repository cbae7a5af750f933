"""One order of merit for the sentences of several documents: what most say, then what each adds.

The order does not depend on the length asked for, nor on the order of the files.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from heapq import heappop, heappush
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from ringkas.language.terms import tokenize
from ringkas.ranking.agreement import is_rewording
from ringkas.ranking.body import Body
from ringkas.ranking.coverage import Coverage, suitability
from ringkas.ranking.orders import Order
from ringkas.ranking.pool import Pool

_CANDIDATES, _FEWEST_EACH = 120, 10  # sentences weighed at a time: in all, and of one document
_MOST_VERSIONS = 4  # lines in a disagreement
_MOST_LEANED_ON = 2  # sentences
_NEARLY_ALL = 0.75  # of a sentence's words, which a line must have to leave it nothing to add
_AS_GOOD = 0.99  # of the best merit; near ties would otherwise be weighed again and again

# The place in its own document's order at which a sentence's merit is halved.
_HALF_RANK_FOCUSED = 1
_HALF_RANK, _HALF_RANK_OF_REPORTS = 6, 100
# Factors on merit.
_SHARED, _DISPUTED, _VARIED = 1.8, 6.0, 1.3
_PARTLY_SAID, _LEANING, _OFF_FOCUS = 0.5, 0.6, 0.1
_CROWDING = 0.15  # how steeply merit falls with the lines that its document has

_LEAST_TRUST, _MOST_TRUST = 0.1, 3.5  # the power to which coverage is raised


class Standing(StrEnum):
    SHARED = "shared"  # most of the documents say it
    DISPUTED = "disputed"  # another line of its group says otherwise
    OWN = "own"  # its document adds it


class OverviewLine(NamedTuple):
    document: int
    place: int  # in its `sentences`
    standing: Standing


def overview(
    bodies: Sequence[Body], orders: Sequence[Order], *, keep_orders: bool = False
) -> Iterator[list[OverviewLine]]:
    """Groups of lines, best first, each to be taken or left as a whole.

    The lines of a group have one standing, and no line comes twice. `keep_orders` is for a method
    that the reader chose, whose orders then lead even in reports of one event.
    """
    # Ties go by the text, so that the order of the files decides nothing.
    numbers = sorted((n for n, b in enumerate(bodies) if b.size), key=lambda n: bodies[n].texts)
    if not numbers:
        return
    pool = Pool([bodies[number] for number in numbers])
    for group in _Chooser(pool, [orders[number] for number in numbers], keep_orders).groups():
        lines = [(*pool.locate(sentence), standing) for sentence, standing in group.items()]
        for standing, alike in groupby(lines, itemgetter(2)):
            yield [
                OverviewLine(numbers[document], int(pool.bodies[document].places[at]), standing)
                for document, at, _ in alike
            ]


class _Chooser:
    """Greedy, among the best few that are left of each document. Sentences are the pool's."""

    def __init__(self, pool: Pool, orders: Sequence[Order], keep_orders: bool) -> None:
        self._pool = pool
        self._any_focused = any(order.is_focused for order in orders)
        self._is_off_focus = [self._any_focused and not order.is_focused for order in orders]
        self._waiting = [enumerate(self._in_body(n, order)) for n, order in enumerate(orders)]
        self._coverage = Coverage(pool)
        suits = 0 if self._any_focused or keep_orders else suitability(pool)
        self._trust = _LEAST_TRUST + suits * (_MOST_TRUST - _LEAST_TRUST)
        self._half_rank = _HALF_RANK + suits * (_HALF_RANK_OF_REPORTS - _HALF_RANK)
        self._varied = _VARIED ** (1 - suits)  # reports vary a good deal, and mostly in wording
        self._holding_a_line: set[int] = set()  # sentences that say a given line, and more
        self._given: set[int] = set()
        self._wordings: set[tuple[str, ...]] = set()
        self._lines = [0] * len(orders)
        self._prior: dict[int, float] = {}
        self._heap: list[tuple[bool, float, int]] = []
        self._echoes: list[int] = []
        for document in range(len(orders)):
            self._admit(document, max(_FEWEST_EACH, _CANDIDATES // len(orders)))

    def groups(self) -> Iterator[dict[int, Standing]]:
        if (opening := self._opening()) is not None:
            yield self._give(self._group(opening))
        while self._heap:
            sentence = heappop(self._heap)[-1]
            if self._is_echo(sentence):
                self._echoes.append(sentence)
            elif not self._is_repeat(sentence):
                # Merit only falls, so a sentence that still leads the stale figures is the best.
                has_line, loss, _ = entry = self._entry(sentence)
                if self._heap and (has_line, loss / _AS_GOOD) > self._heap[0][:2]:
                    heappush(self._heap, entry)
                    continue
                yield self._give(self._group(sentence))
            self._admit(self._pool.locate(sentence)[0], 1)
        for sentence in self._echoes:
            if not self._is_repeat(sentence):
                standing = Standing.SHARED if self._is_shared(sentence) else Standing.OWN
                yield self._give({sentence: standing})

    def _opening(self) -> int | None:
        """The best of what most say, which tells the reader what the rest is about."""
        for _, _, sentence in () if self._any_focused else sorted(self._heap):
            is_fit = not (self._pool.claim(sentence).is_courtesy or self._leans(sentence))
            if is_fit and self._is_shared(sentence):
                return sentence
        return None

    def _in_body(self, document: int, order: Order) -> Iterator[int]:
        places = self._pool.bodies[document].places
        return (int(places.searchsorted(place)) for place in order)

    def _admit(self, document: int, count: int) -> None:
        for rank, at in islice(self._waiting[document], count):
            sentence = self._pool.starts[document] + at
            if self._any_focused:
                prior = _OFF_FOCUS ** self._is_off_focus[document] / (1 + rank / _HALF_RANK_FOCUSED)
            else:
                prior = self._favour(sentence) / (1 + rank / self._half_rank)
            self._prior[sentence] = prior
            heappush(self._heap, self._entry(sentence))

    def _favour(self, sentence: int) -> float:
        bearing = self._pool.bearing(sentence)
        if self._pool.claim(sentence).is_courtesy:
            return 1
        if bearing.contradicting:
            return _DISPUTED
        return _SHARED if self._is_shared(sentence) else self._varied if bearing.varying else 1

    def _entry(self, sentence: int) -> tuple[bool, float, int]:
        """The least comes first: the documents that have no line yet, and then by merit."""
        document = self._pool.locate(sentence)[0]
        lines = self._lines[document]
        merit = (
            self._prior[sentence]
            * self._coverage.gain(sentence) ** self._trust
            * (1 + lines) ** -_CROWDING
        )
        if self._is_partly_said(sentence):
            merit *= _PARTLY_SAID
        if self._leans(sentence):
            merit *= _LEANING
        return lines > 0 or self._is_off_focus[document], -merit, sentence

    def _group(self, sentence: int) -> dict[int, Standing]:
        bearing = self._pool.bearing(sentence)
        if versions := self._versions(sentence, bearing.contradicting):
            return dict.fromkeys([sentence, *versions], Standing.DISPUTED)
        lines = [sentence]
        while (
            len(lines) <= _MOST_LEANED_ON and self._leans(lines[0]) and self._can_join(lines[0] - 1)
        ):
            lines.insert(0, lines[0] - 1)
        is_shared = (
            len(lines) == 1 and self._is_shared(sentence) and not self._is_partly_said(sentence)
        )
        group = dict.fromkeys(lines, Standing.SHARED if is_shared else Standing.OWN)
        return group | dict.fromkeys(self._versions(sentence, bearing.varying)[:1], Standing.OWN)

    def _versions(self, sentence: int, others: Sequence[int]) -> list[int]:
        """Of those that say otherwise, one for each thing said and from different documents."""
        pool = self._pool
        versions: dict[int, int] = {}
        for other in others:
            if len(versions) + 1 == _MOST_VERSIONS:
                break
            is_told = any(other in pool.bearing(v).saying_it for v in versions.values())
            if not is_told and self._can_join(other) and not self._is_echo(other):
                versions.setdefault(pool.locate(other)[0], other)
        return list(versions.values())

    def _give(self, group: dict[int, Standing]) -> dict[int, Standing]:
        for sentence in group:
            self._given.add(sentence)
            self._wordings.add(self._wording(sentence))
            self._lines[self._pool.locate(sentence)[0]] += 1
            self._coverage.add(sentence)
            self._holding_a_line.update(self._pool.bearing(sentence).saying_it)
        return group

    def _is_shared(self, sentence: int) -> bool:
        return self._pool.bearing(sentence).sayers > max(1, len(self._lines) / 2)

    def _said_by(self, sentence: int) -> list[int]:
        return [other for other in self._pool.bearing(sentence).saying_it if other in self._given]

    def _is_partly_said(self, sentence: int) -> bool:
        return sentence in self._holding_a_line or bool(self._said_by(sentence))

    def _is_echo(self, sentence: int) -> bool:
        """Has a line said it in other words, with all its names? It then waits until the end."""
        claim = self._pool.claim(sentence)
        words = claim.whole.words
        told = (self._pool.claim(other).whole.words for other in self._said_by(sentence))
        return any(claim.names <= w and len(words & w) >= _NEARLY_ALL * len(words) for w in told)

    def _is_repeat(self, sentence: int) -> bool:
        if self._wording(sentence) in self._wordings:
            return True
        claim = self._pool.claim
        return any(is_rewording(claim(sentence), claim(line)) for line in self._said_by(sentence))

    def _wording(self, sentence: int) -> tuple[str, ...]:
        document, at = self._pool.locate(sentence)
        body = self._pool.bodies[document]
        return body.contexts.get(at, ""), *tokenize(body.texts[at].rstrip(".!。"))

    def _can_join(self, sentence: int) -> bool:
        """A lead-in cannot, as it never stands alone."""
        document, at = self._pool.locate(sentence)
        return at not in self._pool.bodies[document].items_under and not self._is_repeat(sentence)

    def _leans(self, sentence: int) -> bool:
        """Does it point back ("He", "However") at a sentence that no line has said?"""
        document, at = self._pool.locate(sentence)
        if not self._pool.bodies[document].leans[at]:
            return False
        return not (self._is_repeat(sentence - 1) or self._is_echo(sentence - 1))
