"""Sentences as arrays of terms. A term is a stem, a stop word, a number or a punctuation mark."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray

from ringkas.language.languages import Language, language_of
from ringkas.language.words import UNSPACED, UNSPACED_CHARACTERS

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

# Chinese particles and Japanese hiragana, which stand between the words that carry meaning.
_PARTICLE = "的了是在和与與及或也都就而之其这這那个個为為于於不未等对對将將被把\u3041-\u309f"
# Python's \w leaves out the combining marks of Latin, Hebrew, Arabic and Indic scripts.
_LETTER = r"\w\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u0e31-\u0e4e"
_PARTICLES = re.compile(f"[{_PARTICLE}]")
_TOKEN = re.compile(rf"[{_LETTER}]+|[\S\n]")
_ASCII_TOKEN = re.compile(r"[0-9A-Z_a-z]+|[^ \t\r\f\v\x1c-\x1f]")  # the same, and quicker
_STOP_MARK = "_"  # keeps a stop word apart from a stem of the same spelling
_SENTENCES_AT_ONCE = 2000  # so that a book's tokens are never all strings at the same time


@cache
def _unspaced_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For the tokens of a text in such a script, and for the signs among its characters."""
    paired = f"(?:(?![{_PARTICLE}])[{UNSPACED_CHARACTERS}])"
    spaced = f"(?:(?![{UNSPACED_CHARACTERS}])[{_LETTER}])"
    token = rf"(?=({paired}{paired}?|[{_PARTICLE}]+|{spaced}+|[\S\n]))"
    # Only the first character of a pair is passed, unless the pair is the last of its run.
    step = rf"(?:{paired}(?={paired}{paired})|\1)"
    return re.compile(token + step), re.compile(f"[{UNSPACED_CHARACTERS}](?<![{_LETTER}])")


def tokenize(text: str) -> list[str]:
    """Words, marks and line breaks. Overlapping character pairs stand in for unspaced words."""
    if text.isascii():
        return _ASCII_TOKEN.findall(text)
    if not UNSPACED.search(text):
        return _TOKEN.findall(text)
    token, sign = _unspaced_patterns()
    tokens = token.findall(text)
    return _TOKEN.findall(" ".join(tokens)) if sign.search(text) else tokens


def _tokens_of(sentences: Sequence[str]) -> Iterator[str]:
    """With a line break before each sentence, and one if there are none."""
    starts = range(0, len(sentences) or 1, _SENTENCES_AT_ONCE)
    parts = ("\n" + "\n".join(sentences[at : at + _SENTENCES_AT_ONCE]) for at in starts)
    return chain.from_iterable(map(tokenize, parts))


def _numbered(items: Iterable[str]) -> tuple[dict[str, int], Ints]:
    """Number the distinct items in order of appearance, and give each item's number."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    sequence = np.fromiter(map(numbers.__getitem__, items), np.intp)
    numbers.default_factory = None
    return numbers, sequence


def _names(forms: Iterable[str], language: Language) -> list[str]:
    words = [form if (word := form.lower()) == form else word for form in forms]  # no copies
    return [
        _STOP_MARK + word
        if word in language.stop or ("\u3041" <= word <= "\ua000" and _PARTICLES.match(word))
        else stem or word
        for word, stem in zip(words, language.stems(words), strict=True)
    ]


@cache
def _names_listed(words: str, code: str) -> list[str]:
    return _names(set(tokenize(words)), language_of(code))


class Terms:
    """The tokens of some sentences, and a sparse sentence-by-term matrix of their words.

    A form is a token as it is written. Arrays run over forms, terms, tokens or matrix cells.
    """

    def __init__(self, sentences: Sequence[str], language: Language) -> None:
        self.language = language
        self.sentence_count = len(sentences)
        # The leading break makes it form 0 and term 0, whatever the text.
        forms, stream = _numbered(_tokens_of(sentences))
        self.forms = list(forms)
        del forms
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
        lengths = np.diff(np.append(np.flatnonzero(is_break), len(stream))) - 1
        self.token_sentence = np.repeat(np.arange(len(lengths)), lengths)
        del stream

        is_word = self.is_word[self.token_term]
        cells, self.cell_count = np.unique(
            (self.token_sentence * self.term_count + self.token_term)[is_word], return_counts=True
        )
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
        """Mark the terms that also occur in another text, such as a title."""
        return self.flags(_names(set(tokenize(text)), self.language))

    def listed_in(self, words: str) -> Flags:
        """The same for one of the language's word lists, which is stemmed only once."""
        return self.flags(_names_listed(words, self.language.code))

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
        return self.times(self.cell_count, term_values)

    def times(self, cell_values: Floats | Ints, term_values: Floats | Flags) -> Floats:
        """The matrix with these values in its cells, times a vector. In parts, to stay in cache."""
        sums = np.empty(self.sentence_count)
        for start in range(0, self.sentence_count, _SENTENCES_AT_ONCE):
            end = min(start + _SENTENCES_AT_ONCE, self.sentence_count)
            cells = slice(self.row_starts[start], self.row_starts[end])
            products = term_values.take(self.cell_term[cells]) * cell_values[cells]
            sums[start:end] = np.bincount(self.cell_sentence[cells] - start, products, end - start)
        return sums

    @cached_property
    def unit_vectors(self) -> Floats:
        """Cell values that make each sentence a tf-idf vector of length one."""
        values = self.cell_count * (self.idf * self.is_content)[self.cell_term]
        lengths = np.sqrt(self.per_sentence(values**2))
        return values / np.maximum(lengths, 1e-9)[self.cell_sentence]


def sorted_with_places(keys: Ints) -> tuple[Ints, Ints]:
    """As a stable argsort gives, of keys from 0. Sorting plain numbers is many times quicker."""
    bits = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + bits >= np.iinfo(np.intp).bits:
        places = np.argsort(keys, kind="stable")
        return keys[places], places
    packed = keys << bits
    packed |= np.arange(len(keys))
    packed.sort()
    places = packed & ((1 << bits) - 1)
    packed >>= bits
    return packed, places


def totals(groups: Ints, values: Floats | Ints | Flags, size: int) -> Floats:
    """The sum of the values in each of `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)
