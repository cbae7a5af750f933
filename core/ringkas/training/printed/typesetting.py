"""Lines of random words in random type, with what each says."""

import random
import re
import string
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from ringkas.reading.recognition.alphabet import OTHER, SIGNS

EM = 36  # pixels
_BASELINE, _HEIGHT, _BEARING = 46, 64, 12
_NO_GLYPH = "\U0010fffd"
_FLATTENING = 0.65  # the power of a word's count: rare words matter more than their share
_LONGEST_WORD = 18
_ACCENTS = "àáâäãå çč éèêë íîïì ñ óôöõø šß úùûü"
_ACCENTED = dict(zip("aceinosu", _ACCENTS.split(), strict=True))
_RARE_SIGNS = "*+=<>#_|\\{}~§©®°±×÷€¥µ½¼²³†«»¿¡…→≤≥☐☑■"
_ALPHABETS = (0x430, 0x44F), (0x3B1, 0x3C9), (0x5D0, 0x5EA), (0xFE8D, 0xFEF4), (0x4E00, 0x5200)
_LIGATURE = re.compile("ffi|fi|fl|ff|.")
_JOINED = {"ffi": "ﬃ", "fi": "ﬁ", "fl": "ﬂ", "ff": "ﬀ"}
_AROUND = ["()", "()", "[]", "“”", "“”", "‘’", '""', "''"]


class Glyph(NamedTuple):
    ink: NDArray[np.uint8]
    advance: float


class Face:
    def __init__(self, path: Path) -> None:
        self._font = ImageFont.truetype(path, EM, layout_engine=ImageFont.Layout.BASIC)
        self._glyphs: dict[str, Glyph | None] = {}
        self._missing = self._drawn(_NO_GLYPH).ink

    def glyph(self, sign: str) -> Glyph | None:
        if sign not in self._glyphs:
            drawn = self._drawn(sign)
            lacking = not drawn.ink.any() or np.array_equal(drawn.ink, self._missing)
            self._glyphs[sign] = None if lacking and sign != " " else drawn
        return self._glyphs[sign]

    def _drawn(self, sign: str) -> Glyph:
        advance = self._font.getlength(sign)
        picture = Image.new("L", (int(advance) + 2 * _BEARING, _HEIGHT))
        ImageDraw.Draw(picture).text((_BEARING, _BASELINE), sign, 255, self._font, anchor="ls")
        return Glyph(np.asarray(picture), advance)


class Typesetter:
    def __init__(self, fonts: Sequence[Path], text: str, chance: random.Random) -> None:
        faces = [Face(path) for path in fonts]
        self._latin = [face for face in faces if face.glyph("g")]
        self._foreign = [
            (chr(first), chr(last), knowing)
            for first, last in _ALPHABETS
            if (knowing := [face for face in faces if face.glyph(chr(first))])
        ]
        counts = Counter(word for word in text.split() if len(word) <= _LONGEST_WORD)
        self._words = list(counts)
        self._weights = list(accumulate(count**_FLATTENING for count in counts.values()))
        self._chance = chance

    def line(self, ems: float) -> tuple[NDArray[np.uint8], str]:
        """As many words as fit. Its ink is light on black."""
        chance = self._chance
        ink, said, x = np.zeros((_HEIGHT, int((ems + 3) * EM)), np.uint8), "", 0.0
        tracking = chance.gauss(0, 0.018) * EM
        looseness = chance.uniform(0.8, 1.3) if chance.random() < 0.75 else chance.uniform(1.3, 3)
        face, shouting = chance.choice(self._latin), chance.random() < 0.06
        for _ in range(int(ems)):
            word = list(self._word(face, shouting))
            if x + sum(glyph.advance + tracking + 1 for glyph, _ in word) > ems * EM:
                continue
            for glyph, signs in word:
                left = max(round(x + chance.gauss(0, 0.4)), 0)
                place = ink[:, left : left + glyph.ink.shape[1]]
                np.maximum(place, glyph.ink[:, : place.shape[1]], out=place)
                x, said = x + glyph.advance + tracking, said + signs
            space = face.glyph(" ")
            assert space
            x, said = x + max(space.advance, EM / 4) * looseness + tracking, said + " "
            if x > (ems - 1.5) * EM:
                break
        return ink, " ".join(re.sub(f"{OTHER}+", OTHER, said).split())

    def _word(self, face: Face, shouting: bool) -> Iterator[tuple[Glyph, str]]:
        chance = self._chance
        if self._foreign and chance.random() < 0.025:
            first, last, faces = chance.choice(self._foreign)
            face, letters = chance.choice(faces), range(ord(first), ord(last) + 1)
            word = "".join(map(chr, chance.choices(letters, k=chance.randint(2, 6))))
        else:
            word = self._spelling().upper() if shouting else self._spelling()
        if chance.random() < 0.03:
            face = chance.choice(self._latin)
        for part in _LIGATURE.findall(word):
            if part in _JOINED and chance.random() < 0.5 and (glyph := face.glyph(_JOINED[part])):
                yield glyph, part
                continue
            for sign in part:
                if glyph := face.glyph(sign):
                    yield glyph, sign if sign in SIGNS else OTHER

    def _spelling(self) -> str:
        chance, kind = self._chance, self._chance.random()
        (word,) = chance.choices(self._words, cum_weights=self._weights)
        if kind < 0.05:
            word = "".join(chance.choices(string.digits * 3 + ".,/-:%£$", k=chance.randint(1, 6)))
        elif kind < 0.1:
            word = "".join(chance.choices(SIGNS[3:], k=chance.randint(1, 5)))
        elif kind < 0.15 and (plain := [letter for letter in word if letter in _ACCENTED]):
            letter = chance.choice(plain)
            word = word.replace(letter, chance.choice(_ACCENTED[letter]), 1)
        elif kind < 0.165:
            word = chance.choice(_RARE_SIGNS) + word * (chance.random() < 0.3)
        elif kind < 0.175:
            word = chance.choice("•–—-&IaA")
        if chance.random() < 0.06:
            word = word.capitalize()
        if chance.random() < 0.5:
            word = word.replace("'", "’")
        if word[-1].isalnum() and chance.random() < 0.07:
            word += chance.choice(".,.,;:?!-")
        if chance.random() < 0.035:
            word = word.join(chance.choice(_AROUND))
        return word
