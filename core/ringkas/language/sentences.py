"""Where the sentences of a paragraph begin and end."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

Span = tuple[int, int]

LONGEST_SENTENCE = 700  # characters
LONGEST_UNSPACED_SENTENCE = 250
LONGEST_WHOLE_QUOTATION = 200

CLOSERS = "\"'”’»)]」』）"
_STOPS = tuple(".!?…。！？؟।")
_LISTS = {"en": ("en",), "ms": ("en", "ms"), "id": ("en", "ms")}

_STOP = re.compile(
    r"[.!?…。！？](?:[.!?…。！？]| \.(?!\w)){0,12}"
    rf"[{re.escape(CLOSERS)}]{{0,4}}(?:\[[\d,–-]{{1,12}}\]){{0,9}} ?"
)
_FIRST_WORD = re.compile(r"""["'`“‘«(\[¿¡]{0,3}(\w{0,30})""")
_GLUED_WORD = re.compile(r"[A-Z][a-z]+(?:-[a-z]+)?,? ")
_NUMBERING = re.compile(r"\(?(?:\d{1,3}(?:\.\d{1,3})*|[ivxIVX]{1,5}|[A-Za-z])\)?")
_ENCLOSED = re.compile(
    rf"“[^“”]{{1,{LONGEST_WHOLE_QUOTATION}}}”|\([^()]{{1,{LONGEST_WHOLE_QUOTATION}}}\)"
    rf'|"(?<![^ (]")[^" ][^"]{{0,{LONGEST_WHOLE_QUOTATION}}}"(?<! ")'
)
OPENING_WORDS = frozenset(
    """The This That These Those There It Its He She They We You His Her Their Our In On At For
    But However If When While As After Although Some Many Most Each All Such Thus Then So What
    Here An One To With By Since Because Yet And Also Ia Ini Itu Dia Beliau Mereka Kami Kita Pada
    Dalam Namun Oleh Selain Menurut Bagi Untuk Hal Jika Walau Sementara Dengan""".split()  # noqa: SIM905
)


class _Abbreviations(NamedTuple):
    before_name: frozenset[str]
    before_number: frozenset[str]
    anywhere: frozenset[str]


def is_finished(text: str) -> bool:
    """Does the text end as a sentence does?"""
    return text.rstrip(CLOSERS).endswith(_STOPS)


def split_sentences(text: str, language: str, *, cased: bool = True) -> Iterator[Span]:
    """The sentences of one paragraph whose words are parted by single spaces.

    `cased` is false for a text typed without capitals, where any word may open a sentence.
    """
    if language in _LISTS or language in ("zh", "ja"):
        ends = _ends(text, _abbreviations(language), cased)
    else:
        ends = _ends_by_library(text, language)
    start = 0
    for end in (*ends, len(text)):
        while start < end and text[start] == " ":
            start += 1
        while end > start and text[end - 1] == " ":
            end -= 1
        if end - start > LONGEST_UNSPACED_SENTENCE:
            yield from _capped(text, start, end)
        elif end > start:
            yield start, end
        start = max(start, end)


@cache
def _abbreviations(language: str) -> _Abbreviations:
    groups: list[set[str]] = [set(), set(), set()]
    for code in _LISTS.get(language, ("en",)):
        path = files("ringkas_resources") / "languages" / code / "abbreviations.txt"
        sections = re.split(r"\[.*\]", path.read_text("utf-8"))[1:]
        for group, section in zip(groups, sections, strict=True):
            group.update(section.split())
    return _Abbreviations(*map(frozenset, groups))


def _ends(text: str, abbreviations: _Abbreviations, cased: bool) -> Iterator[int]:
    start = 0
    enclosed: Iterator[re.Match[str]] | None = None
    quotation: re.Match[str] | None = None
    for stop in _STOP.finditer(text):
        end = stop.end()
        if end == len(text) or not _ends_sentence(text, start, stop, abbreviations, cased):
            continue
        if enclosed is None:
            enclosed = _ENCLOSED.finditer(text)
            quotation = next(enclosed, None)
        while quotation and quotation.end() <= end:
            quotation = next(enclosed, None)
        # A short quotation stays whole, so that its words keep their speaker.
        if quotation is None or quotation.start() > stop.start():
            yield end
            start = end


def _ends_sentence(
    text: str, start: int, stop: re.Match[str], abbreviations: _Abbreviations, cased: bool
) -> bool:
    mark, (at, end) = stop[0], stop.span()
    if mark[0] in "。！？":
        return True
    reach = max(start, at - 40)
    word = text[max(reach, text.rfind(" ", reach, at) + 1) : at]
    bare = word.lstrip("\"'`“‘([").lower()
    if mark[-1] != " ":
        return (
            len(bare) > 2
            and (word.replace("-", "").isalpha() or bare.isdigit() or bare[-1] == ")")
            and (not word[0].isupper() or text[end : text.find(" ", end)] in OPENING_WORDS)
            and bool(_GLUED_WORD.match(text, end))
            and not any(bare in group for group in abbreviations)
        )
    following = match[1] if (match := _FIRST_WORD.match(text, end)) else ""
    # A name such as "iPhone" opens a sentence with a small letter.
    lower = following[:1].islower() and following.islower()
    if text[end] in ",;:)]" or (lower and (cased or mark != ". ")):
        return False
    if mark[0] != "." or mark[1] != " ":
        return True
    if bare in abbreviations.before_name or (
        at - start == len(word) and _NUMBERING.fullmatch(word)
    ):
        return False
    if bare in abbreviations.before_number and (not cased or not following.isalpha()):
        return False
    initials = bare[-1:].isalpha() and (len(bare) == 1 or bare[-2] in ".-") and len(bare) < 9
    if initials or bare in abbreviations.anywhere:
        return following in OPENING_WORDS
    return cased or len(bare) > 2


def _ends_by_library(text: str, language: str) -> Iterator[int]:
    import sentencex

    found = sentencex.get_sentence_boundaries(language, text)
    return (min(boundary["end_index"], len(text)) for boundary in found)


def _capped(text: str, start: int, end: int) -> Iterator[Span]:
    """Cut what runs on too long at its strongest pause."""
    spaced = text.count(" ", start, end) * 25 > end - start
    longest = LONGEST_SENTENCE if spaced else LONGEST_UNSPACED_SENTENCE
    while end - start > longest:
        for pause in (". ", "; ", "；", ": ", ", ", "，", " ", ""):
            # With no punctuation to go by, pieces of a usual sentence's length read best.
            reach = longest if pause.strip() else longest // 3
            at = text.rfind(pause, start + longest // 7, start + reach)
            if at >= 0:
                break
        yield start, at + len(pause.strip())
        start = at + len(pause)
        start += text[start] == " "
    yield start, end
