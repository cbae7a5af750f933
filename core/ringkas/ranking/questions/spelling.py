"""What a misspelt word was meant to be."""

from collections.abc import Container, Iterator, Mapping
from string import ascii_lowercase

_SHORTEST = 4  # letters: almost any shorter string is one slip from some word
_LONGEST = 24
_TWO_SLIPS = 7  # letters, from which a word of the document may be two slips away


def corrected(word: str, written: Container[str], ranks: Mapping[str, int]) -> str:
    """The nearest word that is `written` in the document, or else the commonest that is near."""
    if not (_SHORTEST <= len(word) <= _LONGEST and word.isascii() and word.isalpha()):
        return word
    near = dict.fromkeys(_slips(word))
    found = [other for other in near if other in written] or [w for w in near if w in ranks]
    if not found and len(word) >= _TWO_SLIPS:
        found = [other for once in near for other in _slips(once) if other in written]
    return min(found, key=lambda other: ranks.get(other, len(ranks)), default=word)


def _slips(word: str) -> Iterator[str]:
    """People seldom miss the first letter, and without it a beagle would be an eagle."""
    for cut in range(1, len(word) + 1):
        head, tail = word[:cut], word[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]
