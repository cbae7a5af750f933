"""What a line says. A small network reads it, and a large one rereads figures and doubts."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import Image

from ringkas.reading.recognition.alphabet import COLUMNS_IN_STEP, OTHER, as_seen
from ringkas.reading.recognition.networks import Floats, careful_reader, quick_reader
from ringkas.reading.recognition.strips import INKED

# The quick reader's confidence in the least sure letter of a word:
_TRUSTED, _TRUSTED_IN_BLUR = 0.9, 0.96
_CLEAR_LINE = 0.99  # for half of a line's words
_LIKE_DIGITS = str.maketrans("IlOo", "1100")
_SURE_SPACE = 0.8
_ALIKE = "'‘’", '"“”'  # doubt among these is not worth a second reading
_MOSTLY = 0.6  # of a line: with more in doubt, all of it is reread
_BLANK_STEPS = 2  # before and after a line
_ROWS, _INKED_ROWS, _MARGIN = 48, 36, 8  # of the careful reader's pixels
_NARROWEST_LETTER = 16  # pixels: with fewer, it takes a doubled letter for one
_WIDEST_GAP = 0.6  # of a line's height: more tells the careful reader nothing, and takes time
_LONGEST = 60  # times its height, that is read at once: memory grows with the square of it


class Said(NamedTuple):
    text: str
    confidence: float


class _Word(NamedTuple):
    text: str
    confidence: float
    spaced: float  # the confidence in the space after it
    start: int  # columns of the line, to the middle of the spaces on each side
    end: int

    def is_doubtful(self, trusted: float) -> bool:
        unknown = any(sign == OTHER or sign.isdigit() for sign in self.text)
        return unknown or not self.text or self.confidence < trusted


def read_line(ink: Floats) -> Said:
    words = _read_quickly(ink)
    is_clear = median(word.confidence for word in words) >= _CLEAR_LINE
    trusted = _TRUSTED if is_clear else _TRUSTED_IN_BLUR
    if sum(w.end - w.start for w in words if w.is_doubtful(trusted)) > _MOSTLY * ink.shape[1]:
        return _reread(ink, words)
    parts: list[Said] = []
    for is_doubtful, grouped in groupby(words, lambda word: word.is_doubtful(trusted)):
        run = list(grouped)
        if is_doubtful:
            parts.append(_reread(ink, run))
        else:
            parts += [Said(word.text, word.confidence) for word in run]
    return _joined(parts, " ")


def share_known(ink: Floats) -> float:
    """How much of a line the quick reader is sure of, which costs next to nothing to learn."""
    words = [word for word in _read_quickly(ink) if OTHER not in word.text]
    return sum(w.end - w.start for w in words if w.confidence >= _TRUSTED) / int(ink.shape[1])


def _reread(ink: Floats, words: list[_Word]) -> Said:
    """The careful reader is the worse judge of spaces: it would make "3, 5" one number."""
    letters = sum(len(word.text) + 1 for word in words) - 1
    text, confidence = _read_carefully(ink[:, words[0].start : words[-1].end], letters)
    for before, after in pairwise(words):
        if before.spaced >= _SURE_SPACE and before.text and after.text:
            left, right = (re.sub(r"\d", r"\\d", re.escape(word.text)) for word in (before, after))
            if not re.search(f"{left} {right}", text):
                text = re.sub(rf"(?<!\S)({left})({right})(?!\S)", r"\1 \2", text, count=1)
    figures = {word.text for word in words if not any(map(str.isalpha, word.text))}
    return Said(" ".join(_as_figure(word, figures) for word in text.split(" ")), confidence)


def _as_figure(word: str, figures: set[str]) -> str:
    """An old-style 1 or 0 looks like a letter, so "I2" gives way to the quick reader's "12"."""
    figure = word.translate(_LIKE_DIGITS)
    return figure if figure in figures and any(map(str.isdigit, word)) else word


def _joined(parts: list[Said], between: str) -> Said:
    letters = sum(len(part.text) for part in parts)
    confidence = sum(len(part.text) * part.confidence for part in parts) / max(letters, 1)
    return Said(between.join(part.text for part in parts if part.text), confidence)


def _read_quickly(ink: Floats) -> list[_Word]:
    reader, seen, margin = quick_reader(), as_seen(ink), _BLANK_STEPS * COLUMNS_IN_STEP
    chances = reader(np.pad(seen, ((0, 0), (margin, margin))))
    for alike in _ALIKE:
        places = [reader.signs.index(sign) for sign in alike]
        shares = chances[:, places]
        likeliest = np.arange(len(places)) == shares.argmax(axis=1, keepdims=True)
        chances[:, places] = likeliest * shares.sum(axis=1, keepdims=True)
    best = chances.argmax(axis=1)
    sureness, starts = _sureness(chances), np.diff(best, prepend=0) != 0
    signs = [reader.signs[sign] for sign in np.where(starts, best, 0).tolist()]
    lettered = [step for step, sign in enumerate(signs) if sign.strip()]
    spaces = [
        step
        for before, after in pairwise(lettered)
        for step in [step for step in range(before, after) if signs[step] == " "][:1]
    ]
    step_width = COLUMNS_IN_STEP * ink.shape[1] / seen.shape[1]
    gaps = _gaps(ink, [(step - _BLANK_STEPS) * step_width for step in spaces])
    sureness = np.append(sureness, 1)
    return [
        _Word(
            "".join(signs[first:last]).strip(),
            float(sureness[first : last + 1].min()),
            float(sureness[last]),
            *columns,
        )
        for (first, last), columns in zip(
            pairwise([0, *spaces, len(signs)]), pairwise([0, *gaps, ink.shape[1]]), strict=True
        )
    ]


def _sureness(chances: Floats) -> Floats:
    """At each step. It is no doubt whether a letter falls on this step or on the next."""
    steps, best = np.arange(len(chances)), chances.argmax(axis=1)
    padded = np.pad(chances, ((1, 1), (0, 0)))
    before, after = np.pad(best, 1)[:-2], np.pad(best, 1)[2:]
    own = chances[steps, best]
    of_gap = own + chances[steps, before] * (before > 0)
    of_gap += chances[steps, after] * ((after > 0) & (after != before))
    nearby = own + padded[steps, best] + padded[steps + 2, best]
    timeless = np.where(best == 0, of_gap, np.minimum(nearby, own + chances[:, 0]))
    # Between two steps of one letter, this step decides whether the letter is doubled.
    return np.asarray(np.where((before == after) & (before > 0), own, timeless))


def _gaps(ink: Floats, near: list[float]) -> Iterator[int]:
    """The barest column near each place."""
    reach = max(len(ink) // 3, 1)
    inked = np.convolve(ink.max(axis=0), np.hanning(reach + 2)[1:-1], "same")
    for place in near:
        first = min(max(round(place) - reach, 0), ink.shape[1] - 1)
        around = inked[first : first + 2 * reach + 1]
        yield first + int(np.argmin(around + 0.01 * abs(np.arange(len(around)) - reach)))


def _read_carefully(ink: Floats, letters: int) -> Said:
    columns = np.arange(ink.shape[1])
    last_inked = np.maximum.accumulate(np.where(ink.max(axis=0) > INKED / 2, columns, -len(ink)))
    ink = ink[:, columns - last_inked <= _WIDEST_GAP * len(ink)]
    if not ink.size:
        return Said("", 0)
    count = ink.shape[1] // (_LONGEST * len(ink)) + 1
    cuts = _gaps(ink, [ink.shape[1] * part / count for part in range(1, count)])
    scale = max(_INKED_ROWS / len(ink), _NARROWEST_LETTER * letters / ink.shape[1])
    return _joined([_spelt(part, scale) for part in np.split(ink, list(cuts), axis=1)], "")


def _spelt(ink: Floats, scale: float) -> Said:
    width = max(round(scale * ink.shape[1]), 1)
    picture = Image.fromarray(ink).resize((width, _INKED_ROWS), Image.Resampling.BILINEAR)
    above = (_ROWS - _INKED_ROWS) // 2
    reader = careful_reader()
    chances = reader(1 - 2 * np.pad(np.asarray(picture), ((above, above), (_MARGIN, _MARGIN))))
    best = chances.argmax(axis=1)
    steps = np.flatnonzero((best > 0) & (np.diff(best, prepend=0) != 0))
    text = "".join(reader.signs[sign] for sign in best[steps]).strip()
    return Said(text, float(chances[steps, best[steps]].mean()) if text else 0)
