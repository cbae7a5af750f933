"""One order of merit for the sentences of several documents."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from ringkas.ranking.body import Body
from ringkas.ranking.orders import Order


class Standing(StrEnum):
    SHARED = "shared"  # most of the documents say it
    DISPUTED = "disputed"  # another line of its group says otherwise
    OWN = "own"  # its document adds it


class OverviewLine(NamedTuple):
    document: int
    place: int  # in its `sentences`
    standing: Standing


def overview(bodies: Sequence[Body], orders: Sequence[Order]) -> Iterator[list[OverviewLine]]:
    """Groups of lines, best first, each to be taken or left as a whole."""
    said = [
        {place: (body.contexts.get(at), body.texts[at]) for at, place in enumerate(body.places)}
        for body in bodies
    ]
    sayers = Counter(line for lines in said for line in set(lines.values()))
    numbers = sorted(range(len(bodies)), key=lambda number: bodies[number].texts)
    given = set()
    for places in zip_longest(*(orders[number] for number in numbers)):
        for number, place in zip(numbers, places, strict=True):
            if place is not None and (line := said[number][place]) not in given:
                given.add(line)
                is_shared = sayers[line] > max(1, len(bodies) / 2)
                yield [OverviewLine(number, place, Standing.SHARED if is_shared else Standing.OWN)]
