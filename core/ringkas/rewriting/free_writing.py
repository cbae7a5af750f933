"""Writing freely from several sentences at once, as the BiLSTM does."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ringkas.document import Document, Sentence
from ringkas.models.arrays import Array
from ringkas.rewriting.decoding import GENERATED, Hypothesis, search
from ringkas.rewriting.pointer_model import PointerModel
from ringkas.rewriting.tokens import Word, is_punctuation, split_words
from ringkas.rewriting.vocabulary import END, PADDING, UNKNOWN
from ringkas.rewriting.wording import written
from ringkas.summary import Wording

SENTENCES_AT_ONCE = 5
WORDS_PER_SENTENCE = 13  # written, for each one that is read
BEAMS = 4
LEAST_PER_SENTENCE = 11
NEW_WORD = 0.1  # the weight of a word that the source lacks: most of its mistakes are such words
JUMP = 0.25  # the weight of any word but the source's next one, which keeps phrases whole
STOPS = frozenset(".!?")


class FreeRules:
    """No unknown word, no repeated trigram, and an end only after a whole sentence."""

    def __init__(self, generated: Sequence[str], forms: Sequence[str], shortest: int) -> None:
        numbers = {form: number for number, form in enumerate(generated)}
        for place, form in enumerate(forms):
            numbers.setdefault(form, len(generated) + place)
        self.forms = forms
        self.symbols: Array = np.array([numbers[form] for form in forms])
        self.longest = 2 * shortest + 20
        self._weights = np.full(len(generated) + len(forms), NEW_WORD, np.float32)
        self._weights[self.symbols] = 1
        self._shortest = shortest
        self._stops = {numbers[stop] for stop in STOPS if stop in numbers}

    def restrict(self, hypothesis: Hypothesis, mixture: Array) -> None:
        so_far = hypothesis.symbols
        trigrams = zip(so_far, so_far[1:], so_far[2:], strict=False)
        repeats = [third for first, second, third in trigrams if (first, second) == so_far[-2:]]
        may_end = len(so_far) >= self._shortest and so_far[-1] in self._stops
        weights = self._weights * (JUMP if so_far else 1)
        weights[[END, *self.symbols[hypothesis.pointed[-1] :][:1]]] = 1
        mixture *= weights
        mixture[0, [PADDING, UNKNOWN, *repeats] + ([] if may_end else [END])] = 0


def write_freely(
    model: PointerModel, document: Document, sentences: Sequence[Sentence]
) -> list[Wording]:
    words = [word for s in sentences for word in split_words(document.text_of(s), s.start)]
    forms = [word.form for word in words]
    shortest = max(1, min(LEAST_PER_SENTENCE * len(sentences), len(words) * 2 // 3))
    generated = model.vocabulary.generated
    rules = FreeRules(generated, forms, shortest)
    [best] = search(model, model.encode([words]), [rules], BEAMS)

    wordings = []
    line: list[Word | str] = []
    for symbol, place in zip(best.symbols, best.places, strict=True):
        form = generated[symbol] if place == GENERATED else forms[place]
        if form != '"':  # reworded speech is no longer a quotation
            line.append(form if place == GENERATED else words[place])
        if form in STOPS:
            if sources := _copied_from(line, sentences):
                wordings.append(written(document, sources, line))
            line = []
    wordings.sort(key=lambda wording: wording.sources[0].start)
    return wordings or [Wording.quoting(document, sentences[0])]


def _copied_from(line: Sequence[Word | str], sentences: Sequence[Sentence]) -> list[Sentence]:
    """The sentence that gave most words, and any other that gave two in a row."""
    starts = [sentence.start for sentence in sentences]
    copied = [word for word in line if isinstance(word, Word) and not is_punctuation(word.form)]
    counts = Counter(bisect(starts, word.start) - 1 for word in copied)
    in_a_row = (second for first, second in pairwise(copied) if 0 <= second.start - first.end <= 1)
    found = {bisect(starts, word.start) - 1 for word in in_a_row}
    return [sentences[at] for at in sorted(found | {at for at, _ in counts.most_common(1)})]
