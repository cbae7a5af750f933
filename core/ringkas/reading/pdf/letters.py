"""Mend the characters that PDFium gives otherwise than the page shows them."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise, takewhile
from statistics import median_low

from ringkas.reading.pdf import quick_calls
from ringkas.reading.pdf.geometry import height_of, middle_of, width_of
from ringkas.reading.pdf.inserts import Insert
from ringkas.reading.pdf.layout_words import AFTER_APOSTROPHE
from ringkas.reading.pdf.mending import Mending
from ringkas.reading.pdf.pages import DROP_CAPITAL, INDEX_SIZE, ITALIC, RAISED, UNTICKED, WORD_GAP
from ringkas.reading.superscripts import fraction
from ringkas.reading.symbol_fonts import (
    PRIVATE_AREA,
    as_drawn,
    is_symbol_font,
    without_private_codes,
)

_PRIVATE_CODE = re.compile("[\uf020-\uf0ff]")
_STAND_IN = "OpenSymbol"  # LibreOffice's font for the codes of all the others
_CODE_AS_LETTER = re.compile("[A-Za-z\xa1-\xff]")
_SIGNS_IN_LATIN_1 = "¬°±µ×÷·®©"  # from Symbol, these are already the signs and no longer codes
_BOX_SHAPE, _SMALLEST_BOX = 0.1, 0.55  # how far from square, and in ems
_SQUARE_ORNAMENTS = "☐☒●○■◆❖"

_ACCENTS = dict(
    zip(
        "`´ˆ^˜~¯ˉ˘˙¨˚˝ˇ¸˛ˋˊ",
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0304\u0306\u0307\u0308\u030a\u030b\u030c"
        "\u0327\u0328\u0300\u0301",
        strict=True,
    )
)
_ACCENT = re.compile(f"[{re.escape(''.join(_ACCENTS))}\u0300-\u0328]")
_DOTLESS = str.maketrans("ıȷ", "ij")
_ACCENT_REACH = 0.5  # ems above or below its letter

_SPACED_LETTERS = re.compile(r" [^\W_] [^\W_](?![^\W_])(?: \S(?![^\W_]))*")
_VOWEL = re.compile("[aeiouy]", re.IGNORECASE)
_FEWEST_SPACED = 4  # letters, where only their pattern shows them to be a word
_WIDEST_SPACING = 1.0  # ems
_WORD_BREAK = 0.12  # ems more than the spacing of the letters

_SLASH = re.compile(r"/\s{0,2}(\d+)")
_HIGHEST_NUMERATOR = 1.8  # ems above its denominator
_SMALLEST_DROP_CAPITAL = 12  # points of ink
_WIDEST_DROP_CAPITAL = 2  # times its height


def mend_signs(mending: Mending) -> None:
    """Symbol and its like draw "µ" for the code of "m"."""
    text, painting = mending.text, mending.painting
    fonts = dict(zip(painting.order, map(quick_calls.font, painting.order), strict=True))
    names = {font: mending.characters.font_name(font) for font in set(fonts.values())}
    special = {font for font, name in names.items() if is_symbol_font(name) or _STAND_IN in name}
    for owner, font in fonts.items() if special else ():
        for index in mending.of_object(owner) if font in special else ():
            if (sign := _sign(mending, index, names[font])) != text[index]:
                mending.changes[index] = sign
    for found in () if text.isascii() else _PRIVATE_CODE.finditer(text):
        if (index := found.start()) not in mending.changes:
            mending.changes[index] = _sign_by_shape(mending, index, found[0])


def _sign(mending: Mending, index: int, font: str) -> str:
    code = mending.text[index]
    if _STAND_IN in font:
        is_code = _CODE_AS_LETTER.match(code) and code not in _SIGNS_IN_LATIN_1
        return _sign_by_shape(mending, index, chr(PRIVATE_AREA + ord(code))) if is_code else code
    is_sign = code in _SIGNS_IN_LATIN_1 and as_drawn("m", font) == "µ"
    return code if is_sign else as_drawn(code, font)


def _sign_by_shape(mending: Mending, index: int, code: str) -> str:
    """The font may stand in for Symbol or for Wingdings. Greek letters are not big squares."""
    sign, ornament = without_private_codes(code), without_private_codes(code, "Wingdings")
    before, after = mending.text[max(index - 1, 0) : index], mending.text[index + 1 : index + 2]
    if not sign.isalpha() or ornament not in _SQUARE_ORNAMENTS or (before + after).strip():
        return sign
    ink, size = mending.ink(index), mending.characters.size(index)
    square = abs(width_of(ink) - height_of(ink)) < _BOX_SHAPE * size
    return (
        ornament
        if height_of(ink) > _SMALLEST_BOX * size
        and (square or (before != " " and ornament == UNTICKED))
        else sign
    )


def place_accents(mending: Mending) -> None:
    """An accent that is drawn by itself belongs to the letter under it, wherever PDFium put it."""
    text = mending.text
    for found in _ACCENT.finditer(text):
        index, accent = found.start(), found[0]
        if index in mending.changes or not width_of(ink := mending.ink(index)):
            continue
        reach = _ACCENT_REACH * mending.characters.size(index)
        across = middle_of(ink)[0]
        under = [
            letter
            for letter in mending.near((across, ink[1] - reach, across, ink[3] + reach))
            if letter != index
            and text[letter].isalpha()
            and text[letter] not in _ACCENTS
            and (room := mending.room(letter))[0] < across < room[2]
            and abs(mending.baseline(letter) - mending.baseline(index)) < reach
        ]
        if under:
            letter = min(under, key=lambda at: abs(middle_of(mending.ink(at))[0] - across))
            plain = mending.current(letter).translate(_DOTLESS)
            mending.changes[letter] = unicodedata.normalize(
                "NFC", plain + _ACCENTS.get(accent, accent)
            )
            _close_up(mending, index)
        elif accent == "´" and text.startswith(AFTER_APOSTROPHE, index + 1):
            mending.changes[index] = "’"


def _close_up(mending: Mending, accent: int) -> None:
    """Drop it, with the spaces that PDFium inferred from its place and that the page lacks."""
    text = mending.text
    before = next((i for i in range(accent - 1, -1, -1) if mending.is_kept(i)), None)
    after = next((i for i in range(accent + 1, len(text)) if mending.is_kept(i)), None)
    mending.drop([accent])
    if (
        before is None
        or after is None
        or abs(mending.baseline(before) - mending.baseline(after)) > 1
    ):
        mending.lift([accent])
    elif abs(_gap(mending, before, after)) < WORD_GAP:
        mending.drop(range(before + 1, after))
    elif " " not in text[before:after]:
        mending.changes[accent] = " "


def _gap(mending: Mending, before: int, after: int) -> float:
    """In ems."""
    return (mending.room(after)[0] - mending.room(before)[2]) / mending.characters.size(after)


def close_spaced_words(mending: Mending) -> None:
    """Letters that are spaced for emphasis have a wider gap still between their words."""
    text = mending.text
    for found in _SPACED_LETTERS.finditer(" " + text.replace("\n", " ")):
        letters = range(found.start(), found.end() - 1, 2)
        gaps = [_gap(mending, *pair) for pair in pairwise(letters)]
        spacing = median_low(gaps)
        if 0 < spacing < _WIDEST_SPACING and _is_spaced_word(mending, letters, spacing):
            inferred = [mending.characters.is_inferred(at + 1) for at in letters[:-1]]
            mending.drop(
                at + 1
                for at, gap, is_inferred in zip(letters, gaps, inferred, strict=False)
                if gap < spacing + _WORD_BREAK and (is_inferred or not any(inferred))
            )


def _is_spaced_word(mending: Mending, letters: range, spacing: float) -> bool:
    text, page = mending.text, mending.characters
    word = "".join(text[at] for at in letters)
    if len({(page.font(at), page.size(at)) for at in letters if text[at].isalnum()}) > 2:
        return False
    outer = [(letters[0] - 2, letters[0]), (letters[-1], letters[-1] + 2)]
    flanks = [(a, b) for a, b in outer if a >= 0 and b < len(text) and text[a + 1] == " "]
    typed = any(not page.is_inferred(a + 1) for a, _ in [*flanks, *pairwise(letters)])
    in_formula = page.face(letters[0]) & ITALIC and len(word) == 2
    if typed and any(page.is_inferred(at + 1) for at in letters[:-1]) and not in_formula:
        return True  # its maker typed the real spaces, and these are none
    if sum(map(str.isalpha, word)) < _FEWEST_SPACED - 1 or not _VOWEL.search(word):
        return False
    if flanks and all(_gap(mending, *flank) > spacing + _WORD_BREAK for flank in flanks):
        return True
    listed = list(word) == sorted(word)
    return len(word) >= _FEWEST_SPACED and not listed and not page.face(letters[0]) & ITALIC


def join_slashed_fractions(mending: Mending) -> None:
    """Small figures on either side of a slash, the first of them raised."""
    text, size = mending.text, mending.characters.size
    for found in _SLASH.finditer(text.replace("⁄", "/").replace("∕", "/")):
        slash, below = found.start(), found.start(1)
        last = next((at for at in range(slash - 1, -1, -1) if not text[at].isspace()), -1)
        if last < 0 or not text[last].isdigit() or not all(map(mending.is_kept, (last, below))):
            continue
        if mending.characters.count_runs(last, below + 1) == 1:
            continue
        above = _alike(mending, range(last, -1, -1))[::-1]
        under = _alike(mending, range(below, found.end()))
        small, large = sorted((size(last), size(below)))
        rise = (mending.baseline(last) - mending.baseline(below)) / large
        after_whole = above[0] > 0 and text[above[0] - 1].isdigit()
        if (
            small > INDEX_SIZE * large
            and abs(rise) < _HIGHEST_NUMERATOR
            and (rise > RAISED or after_whole)
        ):
            sign = fraction(mending.before(above[0]), mending.spell(above), mending.spell(under))
            mending.drop(range(above[0], under[-1] + 1))
            mending.changes[slash] = sign


def _alike(mending: Mending, places: range) -> list[int]:
    """The figures from the first place on that have its size and its baseline."""
    size, baseline = mending.characters.size(places[0]), mending.baseline(places[0])
    return list(
        takewhile(
            lambda at: (
                mending.text[at].isdigit()
                and mending.characters.size(at) == size
                and abs(mending.baseline(at) - baseline) < RAISED * size
            ),
            places,
        )
    )


def lift_drop_capitals(mending: Mending) -> Iterator[Insert]:
    """PDFium runs such a capital into the line on which it stands, and not into the first."""
    size_of = mending.characters.size
    for text, box in mending.painting.boxes.items():
        height = box[3] - box[1]
        if height < _SMALLEST_DROP_CAPITAL or width_of(box) > _WIDEST_DROP_CAPITAL * height:
            continue
        capital = list(filter(mending.is_kept, mending.of_object(text)))
        if not 0 < len(capital) <= 2 or not (letters := mending.spell(capital)).isupper():
            continue
        size = size_of(capital[-1])
        beside = mending.within((box[2], box[1], box[2] + size / 2, box[3]))
        if beside and all(size > DROP_CAPITAL * size_of(index) for index in beside):
            mending.lift(capital)
            yield Insert(letters, box, mending.baseline(capital[-1]), size, 0, 0)
