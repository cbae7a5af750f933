"""Sentences as arrays of terms. A term is a stem, a stop word, a number or a punctuation mark."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ringkas.language.languages import Language
from ringkas.language.words import UNSPACED

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

# Chinese particles and Japanese hiragana, which stand between the words that carry meaning.
_PARTICLES = re.compile(
    "([的了是在和与與及或也都就而之其这這那个個为為于於不未等对對将將被把\u3041-\u309f]+)"
)
# Python's \w leaves out the combining marks of Latin, Hebrew, Arabic and Indic scripts.
_TOKEN = re.compile(
    r"[\w\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u0e31-\u0e4e]+|[\S\n]"
)
_STOP_MARK = "_"  # keeps a stop word apart from a stem of the same spelling


def _character_pairs(run: re.Match[str]) -> str:
    pairs = []
    for place, part in enumerate(_PARTICLES.split(run[0])):
        is_particle = place % 2
        pairs += [part] if is_particle else [part[i : i + 2] for i in range(len(part) - 1 or 1)]
    return f" {' '.join(pairs)} "


def tokenize(text: str) -> list[str]:
    """Words, marks and line breaks. Overlapping character pairs stand in for unspaced words."""
    return _TOKEN.findall(text if text.isascii() else UNSPACED.sub(_character_pairs, text))


def _numbered(items: Sequence[str]) -> tuple[dict[str, int], Ints]:
    """Number the distinct items in order of appearance, and give each item's number."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    sequence = np.fromiter(map(numbers.__getitem__, items), np.intp, len(items))
    return dict(numbers), sequence


def _names(forms: Iterable[str], language: Language) -> list[str]:
    words = list(map(str.lower, forms))
    return [
        _STOP_MARK + word
        if word in language.stop or ("\u3041" <= word <= "\ua000" and _PARTICLES.match(word))
        else stem or word
        for word, stem in zip(words, language.stems(words), strict=True)
    ]


class Terms:
    """The tokens of some sentences, and a sparse sentence-by-term matrix of their words.

    A form is a token as it is written. Arrays run over forms, terms, tokens or matrix cells.
    """

    def __init__(self, sentences: Sequence[str], language: Language) -> None:
        self.language = language
        self.sentence_count = len(sentences)
        # The leading break makes it form 0 and term 0, whatever the text.
        forms, stream = _numbered(tokenize("\n" + "\n".join(sentences)))
        self.forms = list(forms)
        self.numbers, self.form_term = _numbered(_names(self.forms, language))
        self.names = list(self.numbers)
        self.term_count = len(self.names)

        first = np.array(self.names, "U1")
        self.is_stop: Flags = (first == _STOP_MARK) & ~self.flags(["_"])
        self.is_number: Flags = np.strings.isdigit(first)
        self.is_word: Flags = np.strings.isalnum(first) | self.is_stop
        is_letter = np.strings.str_len(np.array(self.names, "U2")) == 1
        self.is_content: Flags = self.is_word & ~(self.is_stop | self.is_number | is_letter)

        is_break = stream == 0
        self.token_form = stream[~is_break]
        self.token_term = self.form_term[self.token_form]
        self.token_sentence = np.cumsum(is_break)[~is_break] - 1

        is_word = self.is_word[self.token_term]
        keys = self.token_sentence[is_word] * self.term_count + self.token_term[is_word]
        cells, self.cell_count = np.unique(keys, return_counts=True)
        self.cell_sentence, self.cell_term = np.divmod(cells, self.term_count)
        self.row_starts = np.searchsorted(self.cell_sentence, np.arange(len(sentences) + 1))
        self.frequency = self.per_term(self.cell_count)
        self.sentence_frequency = self.per_term(np.ones(len(cells)))
        self.idf: Floats = np.log((len(sentences) + 1) / np.maximum(self.sentence_frequency, 1))

    def flags(self, names: Iterable[str]) -> Flags:
        """Mark the terms with these names."""
        found = np.zeros(self.term_count, bool)
        found[[self.numbers[name] for name in names if name in self.numbers]] = True
        return found

    def found_in(self, text: str) -> Flags:
        """Mark the terms that also occur in another text, such as a title or a word list."""
        return self.flags(_names(set(tokenize(text)), self.language))

    def spell(self, text: str) -> Ints:
        """The words of another text as terms of this one, with -1 for those that it lacks."""
        words = [token for token in tokenize(text) if token[0].isalnum()]
        return np.array([self.numbers.get(n, -1) for n in _names(words, self.language)], np.intp)

    def row(self, sentence: int) -> slice:
        """The cells of a sentence."""
        return slice(self.row_starts[sentence], self.row_starts[sentence + 1])

    def per_sentence(self, cell_values: Floats | Ints | Flags) -> Floats:
        return totals(self.cell_sentence, cell_values, self.sentence_count)

    def per_term(self, cell_values: Floats | Ints | Flags) -> Floats:
        return totals(self.cell_term, cell_values, self.term_count)

    def weigh(self, term_values: Floats | Flags) -> Floats:
        """For each sentence, the sum of a value over its words."""
        return self.per_sentence(term_values[self.cell_term] * self.cell_count)

    @cached_property
    def unit_vectors(self) -> Floats:
        """Cell values that make each sentence a tf-idf vector of length one."""
        values = self.cell_count * (self.idf * self.is_content)[self.cell_term]
        lengths = np.sqrt(self.per_sentence(values**2))
        return values / np.maximum(lengths, 1e-9)[self.cell_sentence]


def totals(groups: Ints, values: Floats | Ints | Flags, size: int) -> Floats:
    """The sum of the values in each of `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)
