"""A model's words back to text, in the source's own spelling and spacing."""

from collections.abc import Sequence

from ringkas.document import Document, Sentence, Span
from ringkas.rewriting.tokens import Word
from ringkas.summary import Wording

CLOSING = frozenset([*".,;:!?)]%", "'s"])
OPENING = frozenset("([")
QUOTES = frozenset("\"'")


def written(
    document: Document, sources: Sequence[Sentence], words: Sequence[Word | str]
) -> Wording:
    """A line of copied words and generated ones (plain strings)."""
    text, parts = document.text, []
    kept: list[Span] = []
    for before, word in zip([None, *words], words, strict=False):
        adjacent = isinstance(before, Word) and isinstance(word, Word) and before.end <= word.start
        if isinstance(word, str):
            parts.append(_space(text, before, word) + word)
        elif (
            adjacent and word.start - kept[-1][1] < 4 and not text[kept[-1][1] : word.start].strip()
        ):
            gap = text[kept[-1][1] : word.start]
            parts.append((" " if "\n" in gap else gap) + text[word.start : word.end])
            kept[-1] = (kept[-1][0], word.end)
        else:
            parts.append(_space(text, before, word) + text[word.start : word.end])
            kept.append((word.start, word.end))
    source = document.text_of(sources[0])
    result = "".join(parts)
    if next((letter for letter in source if letter.isalpha()), "").isupper():
        result = _capitalised(result)
    return Wording(result, tuple(sources), tuple(kept))


def _space(text: str, before: Word | str | None, word: Word | str) -> str:
    if before is None or _form(before) in OPENING or _form(word) in CLOSING:
        return ""
    opens = isinstance(before, Word) and before.form in QUOTES and _opens(text, before)
    closes = isinstance(word, Word) and word.form in QUOTES and not _opens(text, word)
    return "" if opens or closes else " "


def _opens(text: str, quote: Word) -> bool:
    return text[quote.end : quote.end + 1].isalnum()


def _form(word: Word | str) -> str:
    return word if isinstance(word, str) else word.form


def _capitalised(text: str) -> str:
    """With a capital at the start, unless the first word has its own (iPhone, mRNA)."""
    at = len(text) - len(text.lstrip("\"'‘“(["))
    first = text[at:].split(" ", 1)[0]
    return text[:at] + text[at].upper() + text[at + 1 :] if first.islower() else text
