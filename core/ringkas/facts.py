"""Key facts: a document's deadlines, sums, duties and decisions, in its own sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ringkas.document import Span
from ringkas.messages import Message
from ringkas.summary import Passage

KINDS = {
    "date": Message("Dates and deadlines"),
    "money": Message("Money"),
    "duty": Message("Duties and warnings"),
    "decision": Message("Decisions"),
}
_TAKEN_IN_AT_ONCE = 15  # facts; past that many, a reader needs the chief ones first


@dataclass(frozen=True)
class Fact:
    passage: Passage
    kinds: tuple[str, ...]  # the chief one first
    weight: float  # how much it matters, beside the document's other facts
    particulars: tuple[Span, ...] = ()  # its dates and sums, in `passage.text`


def by_kind(facts: Sequence[Fact]) -> Iterator[tuple[Message, list[Fact]]]:
    """Each kind that has any, with its title. A fact stands once, under its chief kind."""
    if len(facts) > _TAKEN_IN_AT_ONCE:
        facts = sorted(facts, key=lambda fact: -fact.weight)
    for kind, title in KINDS.items():
        if found := [fact for fact in facts if fact.kinds[0] == kind]:
            yield title, found
