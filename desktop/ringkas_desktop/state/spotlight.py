"""Where the reader's attention is: the current sentence, and what Find has found."""

import re
from bisect import bisect_left, bisect_right
from itertools import islice

from PySide6.QtCore import QObject, Signal

from ringkas.document import Span
from ringkas_desktop.state.session import Place, Session

MOST_MATCHES = 2000
_QUOTES = {"'": "['‘’]", '"': '["“”]'}


class Spotlight(QObject):
    moved = Signal()
    matches_changed = Signal()
    wanted_in_view = Signal(object)  # a span of the document
    wanted_at_top = Signal(int)  # an offset in it

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.sentence: int | None = None
        self.revealed = False  # the view went to it, so the eye has still to find it
        self.matches: list[Span] = []
        self.match = 0
        session.document_changed.connect(self._start_afresh)

    def point_at(self, sentence: int | None, *, reveal: bool = False) -> None:
        self.sentence, self.revealed = sentence, reveal
        self.moved.emit()
        if reveal and sentence is not None and self._session.document:
            self.wanted_in_view.emit(self._session.document.sentences[sentence][:2])

    @property
    def place(self) -> Place | None:
        document = self._session.document
        return Place(document, self.sentence) if document and self.sentence is not None else None

    def go_to(self, place: Place | None, *, reveal: bool = True) -> None:
        """In whichever of the open documents it is."""
        if place:
            self._session.show(place.document)
        self.point_at(place and place.sentence, reveal=reveal)

    def sentence_at(self, offset: int) -> int:
        """The last sentence that starts at or before the offset."""
        assert self._session.document
        sentences = self._session.document.sentences
        return max(bisect_right(sentences, offset, key=lambda sentence: sentence.start) - 1, 0)

    def find(self, words: str, start: int = 0) -> None:
        """Go to the first match from `start` on. Case, spacing and curly quotes do not matter."""
        self.matches = []
        if words.strip() and self._session.document:
            text = self._session.document.text
            parts = (
                "".join(_QUOTES.get(c) or re.escape(c) for c in word) for word in words.split()
            )
            pattern = re.compile(r"\s+".join(parts), re.IGNORECASE)
            ahead = [m.span() for m in islice(pattern.finditer(text, start), MOST_MATCHES)]
            end = ahead[0][0] if ahead else len(text)
            behind = islice(pattern.finditer(text, 0, end), MOST_MATCHES - len(ahead))
            self.matches = [match.span() for match in behind] + ahead
        self.match = bisect_left(self.matches, (start, 0))
        self.matches_changed.emit()
        self.step_match(0)

    def step_match(self, steps: int) -> None:
        if self.matches:
            self.match = (self.match + steps) % len(self.matches)
            self.wanted_in_view.emit(self.matches[self.match])
        self.moved.emit()

    def matches_within(self, span: Span) -> range:
        first = bisect_right(self.matches, span[0], key=lambda match: match[1])
        return range(first, bisect_left(self.matches, (span[1], 0)))

    def _start_afresh(self) -> None:
        self.sentence = None
        self.find("")
