"""Where the sentences of a paragraph begin and end."""

import re
from collections.abc import Iterator

from ringkas.document import Span
from ringkas.language.languages import SentenceWords, sentence_words

LONGEST_SENTENCE = 700  # characters
LONGEST_UNSPACED_SENTENCE = 250
LONGEST_WHOLE_QUOTATION = 200

CLOSERS = "\"'”’»)]」』）"
_STOPS = frozenset(".!?…。！？؟।")
# sentencex cuts Malay at "Sdn. Bhd." and "Hj.", and English at an unlisted title.
_SPLIT_BY_OWN_RULES = ("en", "ms", "id", "zh", "ja")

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
_TITLE = re.compile(r"[A-Z][a-z]{1,5}")
_VOWEL = re.compile("[aeiouy]")
_NAME = re.compile(r"[A-Z][a-z]+(?<!s)(?<!ing|ion|ent|ity|nce)(?<!ly|ed)(?:[A-Z][a-z]+)?")

# In characters.
_LONGEST_WORD = 40
_LONGEST_INITIALS = 8
_LONGEST_CLIPPED_TITLE = 4
_LONGEST_MEAN_SPACED_WORD = 25


def is_finished(text: str) -> bool:
    """Does the text end as a sentence does?"""
    return text.rstrip(CLOSERS)[-1:] in _STOPS


def split_sentences(text: str, language: str, *, cased: bool = True) -> list[Span]:
    """The sentences of one paragraph whose words are parted by single spaces.

    `cased` is false for a text typed without capitals, where any word may open a sentence.
    """
    if language in _SPLIT_BY_OWN_RULES:
        ends = _ends(text, sentence_words(language), cased)
    else:
        ends = _ends_by_library(text, language)
    spans: list[tuple[int, int]] = []
    start = 0
    for end in (*ends, len(text)):
        while start < end and text[start] == " ":
            start += 1
        while end > start and text[end - 1] == " ":
            end -= 1
        if end - start > LONGEST_UNSPACED_SENTENCE:
            spans += _capped(text, start, end)
        elif end > start:
            spans.append((start, end))
        start = max(start, end)
    return spans


def _ends(text: str, words: SentenceWords, cased: bool) -> list[int]:
    ends, start = [], 0
    enclosed: Iterator[re.Match[str]] | None = None
    quotation: re.Match[str] | None = None
    for stop in _STOP.finditer(text):
        end = stop.end()
        if end == len(text) or not _ends_sentence(text, start, stop, words, cased):
            continue
        if enclosed is None:
            has_any = "(" in text or '"' in text or "“" in text
            enclosed = _ENCLOSED.finditer(text if has_any else "")
            quotation = next(enclosed, None)
        while quotation and quotation.end() <= end:
            quotation = next(enclosed, None)
        # A short quotation stays whole, so that its words keep their speaker.
        if quotation is None or quotation.start() > stop.start():
            ends.append(start := end)
    return ends


def _ends_sentence(
    text: str, start: int, stop: re.Match[str], words: SentenceWords, cased: bool
) -> bool:
    mark, (at, end) = stop[0], stop.span()
    if mark[0] in "。！？":
        return True
    word = _word_before(text, start, at)
    is_plain = mark == ". " and word.isalpha() and word.islower() and len(word) > 1
    if is_plain and text[end].isupper() and word not in words.abbreviations:
        return True
    bare = word.lstrip("\"'`“‘([").lower()
    if mark[-1] != " ":
        return (
            len(bare) > 2
            and (word.replace("-", "").isalpha() or bare.isdigit() or bare[-1] == ")")
            and (not word[0].isupper() or text[end : text.find(" ", end)] in words.openers)
            and bool(_GLUED_WORD.match(text, end))
            and bare not in words.abbreviations
        )
    following = match[1] if (match := _FIRST_WORD.match(text, end)) else ""
    # A name such as "iPhone" opens a sentence with a small letter.
    lower = following[:1].islower() and following.islower()
    if text[end] in ",;:)]" or (lower and (cased or mark != ". ")):
        return False
    if mark[0] != "." or mark[1] != " ":
        return True
    is_first = at - start == len(word)
    if bare in words.before_name or (is_first and _NUMBERING.fullmatch(word)):
        return False
    if bare in words.before_number and (not cased or not following.isalpha()):
        return False
    if following in words.openers:
        return True
    dotted = len(bare) == 1 or bare[-2:-1] in (".", "-")
    if bare in words.anywhere or (dotted and bare[-1].isalpha() and len(bare) <= _LONGEST_INITIALS):
        return False
    if _TITLE.fullmatch(word):
        before = "" if is_first else _word_before(text, start, at - len(word) - 1)
        return not _is_title(bare, before, following, words)
    return cased or len(bare) > 2


def _word_before(text: str, start: int, end: int) -> str:
    reach = max(start, end - _LONGEST_WORD)
    return text[max(reach, text.rfind(" ", reach, end) + 1) : end]


def _is_title(word: str, before: str, following: str, words: SentenceWords) -> bool:
    """Is a short word with a capital an unlisted title, as in "that Cllr. Lim lied"?

    Two sentences left as one say nothing false, and half a sentence may.
    """
    if not _VOWEL.search(word) or before in words.subordinators:
        return True
    clipped = len(word) <= _LONGEST_CLIPPED_TITLE and words.common.isdisjoint(
        (word, following.lower())
    )
    return clipped and not before[:1].isupper() and bool(_NAME.fullmatch(following))


def _ends_by_library(text: str, language: str) -> list[int]:
    import sentencex

    found = sentencex.get_sentence_boundaries(language, text)
    return [min(boundary["end_index"], len(text)) for boundary in found]


def _capped(text: str, start: int, end: int) -> Iterator[Span]:
    """Cut what runs on too long at its strongest pause."""
    spaced = text.count(" ", start, end) * _LONGEST_MEAN_SPACED_WORD > end - start
    longest = LONGEST_SENTENCE if spaced else LONGEST_UNSPACED_SENTENCE
    shortest, usual = longest // 7, longest // 3
    while end - start > longest:
        for pause in (". ", "; ", "；", ": ", ", ", "，", " ", ""):
            # With no punctuation to go by, pieces of a usual sentence's length read best.
            reach = longest if pause.strip() else usual
            at = text.rfind(pause, start + shortest, start + reach)
            if at >= 0:
                break
        yield start, at + len(pause.strip())
        start = at + len(pause)
        start += text[start] == " "
    yield start, end
