"""What a reader writes into a summary. It holds none of the document's text, only places in it."""

import re
from typing import NamedTuple, Self

from ringkas.document import Span

_TOKEN = re.compile(r"\w+|\W")


class Rewording(NamedTuple):
    """A text as its differences from an original: spans of that, and the words that were typed."""

    pieces: tuple[Span | str, ...]

    @classmethod
    def between(cls, original: str, changed: str) -> Self:
        from difflib import SequenceMatcher

        old, new = list(_TOKEN.finditer(original)), _TOKEN.findall(changed)
        matcher = SequenceMatcher(None, [token[0] for token in old], new, autojunk=False)
        pieces: list[Span | str] = []
        for verdict, first, stop, start, end in matcher.get_opcodes():
            if verdict == "equal":
                pieces.append((old[first].start(), old[stop - 1].end()))
            elif typed := "".join(new[start:end]):
                pieces.append(typed)
        return cls(tuple(pieces))

    @classmethod
    def from_json(cls, fields: list[list[list[int] | str]]) -> Self:
        (pieces,) = fields
        return cls(tuple(p if isinstance(p, str) else (p[0], p[1]) for p in pieces))

    @property
    def typed(self) -> str:
        return " … ".join(p.strip() for p in self.pieces if isinstance(p, str) and p.strip())

    def applied_to(self, original: str) -> tuple[str, tuple[Span, ...]]:
        """The text, and the spans of it that are the reader's own."""
        text, own = "", []
        for piece in self.pieces:
            if isinstance(piece, str):
                own.append((len(text), len(text) + len(piece)))
            text += piece if isinstance(piece, str) else original[piece[0] : piece[1]]
        return text, tuple(own)
