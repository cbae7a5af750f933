"""The number or tick box that a block opens with, and what a number says of its place in a list."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ringkas.document import Span
from ringkas.language.phrasing import Phrasing
from ringkas.reading.governing import SUBJECT
from ringkas.reading.raw_blocks import NUMBERING, TICK_BOXES, RawBlock

_NAMED = Phrasing(r"<clause_names> \d{1,3}(?:\.\d{1,2})*[a-z]?(?:[.:]| [–—-]) (?=\S)")
# These are as likely to be an amount or an initial, unless they are one of a series.
_DOUBTFUL = re.compile(r"(\d{1,3}(?:\.\d{1,2})?|[A-Z]\.|[IVX]{2,5}\.) (?=\S)")
_MAY_OPEN = re.compile(r"[^A-Za-z]|[A-Za-z]{1,5}+[.)]|[A-Za-z]++ \d")
_COUNTER = re.compile(r"\d+(?:\.\d+)*|[^\W\d]+(?=\W*$)")
_ROMAN = re.compile("[ivx]+")
_ROMAN_ORDER = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_LONGEST_CLAUSE_NAME = 12  # characters


class Number(NamedTuple):
    style: str  # alike for the items of one list: "(a)", "1.1", "i."
    counter: str

    @property
    def is_first(self) -> bool:
        return self.counter.rpartition(".")[2] in ("a", "i", "1", "0")


def find_labels(blocks: Sequence[RawBlock]) -> dict[int, Span]:
    """The span of each label in its block's text, by the block's place."""
    labels: dict[int, Span] = {}
    doubtful: list[tuple[int, str]] = []
    for index, block in enumerate(blocks):
        text = block.text
        if 0 < block.label_length < len(text):
            labels[index] = 0, len(text[: block.label_length].rstrip())
        elif not (_MAY_OPEN.match(text) or text[-1] in TICK_BOXES):
            continue
        elif found := NUMBERING.match(text) or _named_number(text):
            found = NUMBERING.match(text, found.end()) or found  # "2. (a)", "3. ☐"
            labels[index] = 0, len(text[: found.end()].rstrip())
        elif text[-1] in TICK_BOXES and text[-2:-1] == " " and text.count(text[-1]) == 1:
            if not any(map(TICK_BOXES.__contains__, text[:-1])):
                labels[index] = len(text) - 1, len(text)
        elif found := _DOUBTFUL.match(text):
            doubtful.append((index, found[1]))
    if doubtful:
        labels |= _in_series(doubtful, labels, blocks)
    return labels


def _named_number(text: str) -> re.Match[str] | None:
    space = text.find(" ", 0, _LONGEST_CLAUSE_NAME)
    return _NAMED.match(text) if text[space + 1 : space + 2].isdigit() else None


def _in_series(
    doubtful: list[tuple[int, str]], labels: dict[int, Span], blocks: Sequence[RawBlock]
) -> dict[int, Span]:
    """Those that count on from the number before them, or lead up to the one after."""
    sure = [(index, blocks[index].text[start:end]) for index, (start, end) in labels.items()]
    latest: dict[str, tuple[int, str]] = {}
    counted = set()
    for index, label in sorted(doubtful + sure):
        style, counter = number_of(label)
        style = style.replace("I", "A")
        if style in latest and follows(counter, latest[style][1]):
            counted |= {index, latest[style][0]}
        latest[style] = index, counter
    return {
        index: (0, len(label))
        for index, label in doubtful
        if index in counted
        and (not label.isdigit() or SUBJECT.match(blocks[index].text, len(label) + 1))
        and (label[-1] == "." or "." not in label or _opens_series(label, counted, index, blocks))
    }


def _opens_series(label: str, counted: set[int], index: int, blocks: Sequence[RawBlock]) -> bool:
    """Doses such as "2.4 mg" and "2.5 mg" count on too, but do not start at "2.1"."""
    steps = int(label.rpartition(".")[2]) - 1
    first = label.partition(".")[0] + ".1 "
    return 0 <= steps <= index and blocks[index - steps].text.startswith(first)


def follows(counter: str, before: str) -> bool:
    if before in _ROMAN_ORDER[:-1] and counter == _ROMAN_ORDER[_ROMAN_ORDER.index(before) + 1]:
        return True
    (stem, _, last), (old_stem, _, old) = counter.rpartition("."), before.rpartition(".")
    if last.isdecimal() and old.isdecimal():
        return stem == old_stem and int(last) == int(old) + 1
    return len(last) == len(old) == 1 and ord(last) == ord(old) + 1


def number_of(label: str, open_lists: Sequence[Number] = ()) -> Number:
    """ "(i)" is a letter after "(h)", and otherwise a Roman number. A tick box has no style."""
    label = label.strip(TICK_BOXES + " ")
    found = list(_COUNTER.finditer(label))
    if not found or (label[0] == "[" and not label[1:2].isdigit()):
        return Number("", "")
    last = found[-1]
    counter = last[0].lower()
    bracket = label[last.start() - 1 : last.start()].strip().replace(".", "")
    if counter[0].isdigit():
        dots = counter.count(".")
        return Number(bracket + "1" + ".1" * dots + ("" if dots else label[last.end() :]), counter)
    letter, roman = ("a", "i") if last[0].islower() else ("A", "I")
    lettered = bracket + letter + label[last.end() :]
    if _ROMAN.fullmatch(counter) and not any(
        other.style == lettered and follows(counter, other.counter) for other in open_lists
    ):
        return Number(bracket + roman + label[last.end() :], counter)
    return Number(lettered, counter)
