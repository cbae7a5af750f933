"""Which lines of an e-mail are its newest message, and which are quoted from earlier ones."""

from collections.abc import Sequence

from ringkas.document import Kind
from ringkas.language.words import count_words
from ringkas.messages import Message
from ringkas.reading.mail.lines import DEVICE, Line, phrasing
from ringkas.reading.mail.openings import Opening, find_openings, follows_another, is_forward
from ringkas.reading.mail.signatures import GREETING, signature_marks
from ringkas.reading.raw_blocks import Mark

HEADER = Mark(Kind.BYLINE, "an e-mail's header")
_GREETING = Mark(Kind.BYLINE, "an e-mail's greeting")
OPENING = Mark(Kind.QUOTED_MAIL, "the header of an earlier message")
_UNDER_A_HEADER = Mark(Kind.QUOTED_MAIL, "under the header of an earlier message")
_IN_QUOTE_MARKS = Mark(Kind.QUOTED_MAIL, "marked as quoted in a reply")

_PASSING_ON = phrasing(r"\b<passing_on>\b")
_WITHDRAWING = phrasing(r"\b<withdrawing>\b")
_LONGEST_COVERING_NOTE = 60  # words
_MOST_FORWARDS = 30  # one inside another


class Thread:
    def __init__(self, lines: Sequence[Line], subject: str = "", is_reply: bool = False) -> None:
        """`subject` and `is_reply` come from the file's own header, if it has one."""
        self.marks: dict[int, Mark] = {}
        self.subject = subject
        self._openings = list(find_openings(lines, is_reply or follows_another(subject)))
        if self._openings and not (self._openings[0].start or subject):
            self.subject = self._openings[0].subject  # pasted with its header
        introduced = any(opening.end < len(lines) and opening.start for opening in self._openings)
        # In a first message, "> " can only quote something other than mail.
        self.quotes_mail = (
            is_reply
            or introduced
            or ends_in_quoted_mail(lines)
            or follows_another(self.subject)
            or any(not opening.is_header for opening in self._openings)
        )
        self._lines = lines if self.quotes_mail else [Line(line.text) for line in lines]
        self.note: list[str] = []  # what the sender says, less the greeting and the signature
        self.passes_on = False  # an earlier message is body too
        self._is_forward = is_forward(self.subject) or any(o.forwards for o in self._openings[:2])
        self._judge(subject)

    @property
    def is_only_a_cover(self) -> bool:
        """Would it be about a message that is attached to it?"""
        return not self.passes_on and _is_cover(self.note, self._is_forward, self.subject)

    @property
    def only_quotes(self) -> bool:
        """Is it a reply with no words of its own?"""
        return self.passes_on and not self.note and not self._is_forward

    def notices(self) -> list[Message]:
        notices = []
        if self.only_quotes:
            notices.append(
                Message(
                    "This e-mail has no words of its own, so the message that it quotes was read."
                )
            )
        if any(mark.kind is Kind.QUOTED_MAIL for mark in self.marks.values()):
            notices.append(Message("Earlier messages that this e-mail quotes are not summarised."))
        return notices

    def _judge(self, subject: str) -> None:
        start, depth, openings = self._newest(), 0, self._openings
        if openings and openings[0].is_header and not (openings[0].start or subject):
            first = next(opening for opening in openings if opening.start == start)
            start, subject = self._enter(first), first.subject
        for forwards in range(_MOST_FORWARDS, -1, -1):
            openings = [opening for opening in openings if opening.start >= start]
            quoted, own = self._quoted(start, depth, openings)
            signed = signature_marks([self._lines[at].text for at in own])
            self.marks |= {own[place]: mark for place, mark in signed.items()}
            places = [at for at in own if at not in self.marks]
            while places and GREETING.fullmatch(self._lines[places[0]].text):
                self.marks[places.pop(0)] = _GREETING
            said = [self._lines[at].text for at in places]
            self.note = self.note if self.passes_on else said
            if not quoted:
                return
            at = min(quoted)
            earlier = next((found for found in openings if found.start == at), Opening(at, at))
            is_cover = _is_cover(said, earlier.forwards or is_forward(subject), subject)
            answers = follows_another(subject) or not earlier.is_header
            if answers and not (earlier.forwards or is_forward(subject)):
                # Words of a reply may have passed for its signature, and what it answers is old.
                is_cover = all(DEVICE.fullmatch(self._lines[at].text) for at in own)
            if not (is_cover and forwards) or earlier.end == len(self._lines):
                self.marks |= quoted
                return
            start, subject, self.passes_on = self._enter(earlier), earlier.subject, True
            depth = self._lines[start].depth

    def _newest(self) -> int:
        """Where it starts. Messages that were saved one after another have the newest last."""
        headers = [opening for opening in self._openings if opening.subject]
        if len(headers) < 2 or headers[0].start or follows_another(first := headers[0].subject):
            return 0
        replies = headers[1:]
        if not all(follows_another(h.subject) and h.subject.endswith(first) for h in replies):
            return 0
        if self.subject != first:
            return 0
        self.marks = dict.fromkeys(range(replies[-1].start), _UNDER_A_HEADER)
        for header in headers[:-1]:
            self.marks |= dict.fromkeys(range(header.start, header.end), OPENING)
        return replies[-1].start

    def _enter(self, opening: Opening) -> int:
        self.marks |= dict.fromkeys(range(opening.start, opening.end), HEADER)
        return opening.end

    def _quoted(
        self, start: int, depth: int, openings: Sequence[Opening]
    ) -> tuple[dict[int, Mark], list[int]]:
        """The earlier messages' lines, and the others. Unmarked, all below is earlier."""
        lines = self._lines
        unmarked = (o for o in openings if o.end < len(lines) and lines[o.end].depth <= depth)
        cut = next((o.start for o in unmarked if lines[o.start].depth <= depth), len(lines))
        quoted = {at: _IN_QUOTE_MARKS for at in range(start, cut) if lines[at].depth > depth}
        quoted |= dict.fromkeys(range(cut, len(lines)), _UNDER_A_HEADER)
        for opening in openings:
            quoted |= dict.fromkeys(range(opening.start, opening.end), OPENING)
        return quoted, [at for at in range(start, cut) if at not in quoted and at not in self.marks]


def ends_in_quoted_mail(lines: Sequence[Line]) -> bool:
    """Does it end in a quotation that its own words do not lead up to?"""
    own = next((line.text for line in reversed(lines) if not line.depth), ":")
    return own[-1] != ":" and bool(lines[-1].depth)


def _is_cover(said: Sequence[str], forwards: bool, subject: str) -> bool:
    """Do these words only hand on the message below them?"""
    note = " ".join(said)
    if count_words(note) > _LONGEST_COVERING_NOTE or _WITHDRAWING.search(note):
        return False
    return not note or forwards or bool(_PASSING_ON.search(note) and not follows_another(subject))
