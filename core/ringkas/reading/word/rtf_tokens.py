"""The words, text and groups that an RTF file is made of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

OPEN, CLOSE, TEXT = "{", "}", ""
Token = tuple[str, str]  # a control word and its number, or TEXT and its undecoded characters

_TOKEN = re.compile(
    r"\\([a-zA-Z]+)(-?\d{1,10})? ?|([{}])|((?:[^\\{}]++|\\'[0-9a-fA-F]{2}|\\[\\{}])++)|\\(.)",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\'(..)|\\(.)")


def tokens_of(data: bytes) -> Iterator[Token]:
    text, at = data.decode("latin-1"), 0
    while True:
        for found in _TOKEN.finditer(text, at):
            word, number, brace, characters, sign = found.groups("")
            if word == "bin":
                at = found.end() + max(int(number or 0), 0)
                break
            if characters:
                if characters := characters.replace("\n", "").replace("\r", ""):
                    yield TEXT, _ESCAPE.sub(_unescaped, characters)
            else:
                yield word or brace or sign, number
        else:
            return


def _unescaped(escape: re.Match[str]) -> str:
    return escape[2] or chr(int(escape[1], 16))


@dataclass(slots=True)
class Group:
    """For the parts of a file that are looked things up in, and not read through."""

    tokens: list[Token] = field(default_factory=list)
    groups: list["Group"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(value for word, value in self.tokens if word == TEXT)

    @property
    def numbers(self) -> dict[str, int]:
        """Of its control words. One with no number switches something on."""
        return {word: int(value or 1) for word, value in self.tokens if word != TEXT}

    def find(self, word: str) -> Iterator["Group"]:
        """The groups within it, at any depth, that have this control word."""
        for group in self.groups:
            if any(word == found for found, _ in group.tokens):
                yield group
            else:
                yield from group.find(word)


def rest_of_group(tokens: Iterator[Token]) -> Group:
    groups = [Group()]
    for token in tokens:
        if token[0] == OPEN:
            groups.append(Group())
            groups[-2].groups.append(groups[-1])
        elif token[0] != CLOSE:
            groups[-1].tokens.append(token)
        elif len(groups) == 1:
            break
        else:
            groups.pop()
    return groups[0]
