"""The changes to make to a page's characters, so that they say what the page shows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import takewhile

from ringkas.reading.pdf.characters import BROKEN_WORD
from ringkas.reading.pdf.geometry import (
    UPRIGHT,
    ByPlace,
    Rectangle,
    is_centred_in,
    moved,
    turned,
    union,
)
from ringkas.reading.pdf.pages import RIGHT_TO_LEFT
from ringkas.reading.pdf.painting import Painting
from ringkas.reading.pdf.pieces import PieceReader
from ringkas.reading.superscripts import LOOK_BACK

BREAK = "\n"  # in place of a character, it parts the line there


class Mending:
    """Places are in the frame where the page's text is upright."""

    def __init__(self, reader: PieceReader, painting: Painting, turn: int) -> None:
        self.characters, self.painting, self.turn = reader.page, painting, turn
        self.text = reader.page.text
        self._reader = reader
        self._owned: dict[int, list[int]] = {}
        self.changes: dict[int, str] = {}

    def current(self, index: int) -> str:
        return self.changes.get(index, self.text[index])

    def is_kept(self, index: int) -> bool:
        return bool(self.current(index).strip())

    def drop(self, indices: Iterable[int]) -> None:
        """The line closes up, and keeps its length on the page."""
        self.changes |= {i: BREAK * (self.text[i] == BROKEN_WORD) for i in indices}

    def lift(self, indices: Iterable[int]) -> None:
        """The line is left with a hole, for something to be put into."""
        self.changes |= dict.fromkeys(indices, BREAK)

    def ink(self, index: int) -> Rectangle:
        return turned(self.characters.ink(index), self.turn)

    def room(self, index: int) -> Rectangle:
        return turned(self.characters.room(index), self.turn)

    def extent(self, indices: Iterable[int]) -> Rectangle:
        return union(map(self.ink, indices))

    def baseline(self, index: int) -> float:
        return moved(*self.characters.origin(index), UPRIGHT[self.turn])[1]

    def before(self, index: int) -> str:
        return self.text[max(index - LOOK_BACK, 0) : index].rstrip("\r\n")

    def spell(self, indices: list[int]) -> str:
        """With the spaces that stand between them."""
        spaces = [i > indices[0] and self.text[i - 1].isspace() for i in indices]
        return "".join(
            " " * space + self.current(i) for i, space in zip(indices, spaces, strict=True)
        )

    def of_object(self, text: int) -> list[int]:
        """Its characters, less the spaces. Asking after every one of a page's would be slow."""
        if text not in self._owned:
            box, owner = self.painting.boxes[text], self.characters.owner
            lines = self._lines.touching(box)
            inside = next((i for line in lines for i in line if owner(i) == text), None)
            self._owned[text] = (
                self._owned_round(inside, text) if inside is not None else self._all_owned[text]
            )
        return self._owned[text]

    @cached_property
    def _lines(self) -> ByPlace[range]:
        """In a line that runs from right to left, one object's characters may lie apart."""
        lines = {} if RIGHT_TO_LEFT.search(self.text) else self._reader.lines
        placed = [(piece[2], span) for span, pieces in lines.items() for piece in pieces]
        return ByPlace(
            [turned(box, self.turn) for box, _ in placed], [range(*span) for _, span in placed]
        )

    def _owned_round(self, index: int, text: int) -> list[int]:
        def is_owned(at: int) -> bool:
            return self.text[at].isspace() or self.characters.owner(at) == text

        back = list(takewhile(is_owned, range(index - 1, -1, -1)))
        on = takewhile(is_owned, range(index, len(self.text)))
        return [at for at in (*reversed(back), *on) if not self.text[at].isspace()]

    @cached_property
    def _all_owned(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for index, character in enumerate(self.text):
            if not character.isspace():
                found[self.characters.owner(index)].append(index)
        return found

    def near(self, area: Rectangle) -> Iterator[int]:
        """The characters that are left of each text object that touches the area."""
        for text in self.painting.texts.touching(area):
            yield from filter(self.is_kept, self.of_object(text))

    def within(self, area: Rectangle) -> list[int]:
        return sorted(index for index in self.near(area) if is_centred_in(self.ink(index), area))
