"""What a reader sees of a paragraph's runs."""

import re
from itertools import groupby, pairwise
from operator import itemgetter

from ringkas.reading.raw_blocks import GAP
from ringkas.reading.styled.looks import BLACK, WHITE, Colour, Look, Run, Shift, are_alike
from ringkas.reading.superscripts import LOOK_BACK, fraction, lowered_text, power, raised_text
from ringkas.reading.symbol_fonts import as_drawn, is_symbol_font

BLANK = "_\u2060__"  # a form's field that was left empty; its joiner tells it from typed lines
UNREAD = "[…]"  # an object inside a sentence

_TOO_SMALL = 1  # points
_UP, _DOWN, _BACK = "\ufdd0\ufdd1\ufdd2"  # no text may hold these
_OPENING = {Shift.RAISED: _UP, Shift.LOWERED: _DOWN}
_SLASH = "[/⁄∕]"
_SHIFTED = re.compile(
    rf"{_UP}(?P<over>\d+)(?:{_BACK} ?{_SLASH} ?{_DOWN}|{_SLASH}{_BACK}{_DOWN}"
    rf"|{_BACK}{_DOWN}{_SLASH}|{_SLASH})(?P<under>\d+)(?P<space> *){_BACK}"
    rf"|(?<![^\W\d]){_UP}(?P<top>\d){_BACK}{_SLASH}(?P<bottom>[2-8]|16|32|64)(?![.,]?\d)"
    rf"|(?<=\s){_UP}(?P<mass>\d+){_BACK}(?=[A-Z][a-z]?\b(?<![AI]))"
    rf"|{_UP}(?P<raised>[^{_BACK}]*){_BACK}|{_DOWN}(?P<lowered>[^{_BACK}]*){_BACK}"
)
_TYPED_FRACTION = re.compile(rf"\d+{_SLASH}\d")
_GAPS = re.compile(rf"{GAP}(?:\s*{GAP})+")
_WORDS = re.compile(r"\S(?:.*\S)?", re.DOTALL)


def seen_runs(runs: list[Run], ground: Colour) -> list[Run]:
    """Without what is hidden, struck out or white on white, and with gaps for blacked-out words.

    Neighbours that look the same are joined.
    """
    seen = []
    for look, alike in groupby(runs, itemgetter(1)):
        if look.hidden or look.struck or look.size <= _TOO_SMALL:
            continue
        text = "".join(map(itemgetter(0), alike))
        if (look.colour or look.highlight) and _is_lost(look, ground):
            if are_alike(look.highlight or ground, WHITE):
                text = " " * (text != text.strip())
            else:
                text, look = _WORDS.sub(GAP, text), Look(look.size)
        elif is_symbol_font(look.font) or not text.isascii():
            text = as_drawn(text, look.font)
        if text:
            seen.append((text, look))
    return seen


def text_of_runs(seen: list[Run]) -> str:
    if len(seen) == 1:
        return seen[0][0]
    pieces, shifts = [text for text, _ in seen], [look.shift for _, look in seen]
    for at, ((before, was), (text, look)) in enumerate(pairwise(seen), 1):
        smaller = look.size < was.size and not look.shift
        if smaller and before[-1].isdigit() and _TYPED_FRACTION.match(text):
            pieces[at] = " " + text
    text = _with_shifts_written(pieces, shifts) if len(set(shifts)) > 1 else "".join(pieces)
    return _GAPS.sub(GAP, text) if GAP in text else text


def _is_lost(look: Look, ground: Colour) -> bool:
    """Automatic colour stands out from a paragraph's ground, but not from a bar over its words."""
    behind = ground if look.highlight is None else look.highlight
    return are_alike(BLACK if look.colour is None else look.colour, behind)


def _with_shifts_written(pieces: list[str], shifts: list[Shift]) -> str:
    tagged = ""
    for shift, group in groupby(zip(shifts, pieces, strict=True), lambda pair: pair[0]):
        text = "".join([piece for _, piece in group])
        tagged += _OPENING[shift] + text + _BACK if shift and text.strip() else text
    written, end, before = [], 0, ""
    for found in _SHIFTED.finditer(tagged):
        level, end = tagged[end : found.start()], found.end()
        before = (before + level)[-LOOK_BACK:]
        written += [level, _written(found, before)]
        before += written[-1]
    return "".join(written) + tagged[end:]


def _written(found: re.Match[str], before: str) -> str:
    if found["over"]:
        return fraction(before, found["over"], found["under"]) + found["space"]
    if found["top"]:
        if int(found["top"]) < int(found["bottom"]):
            return fraction(before, found["top"], found["bottom"])
        return raised_text(before, found["top"]) + "/" + found["bottom"]
    if found["mass"]:  # of an isotope
        return power(found["mass"])
    if found["raised"]:
        return raised_text(before, found["raised"])
    return lowered_text(before, found["lowered"] or "")
