"""Shortening each sentence by itself, by leaving words out, as the default model does."""

from collections.abc import Sequence

import numpy as np

from ringkas.document import Document, Sentence
from ringkas.models.arrays import Array
from ringkas.reading.raw_blocks import GAP
from ringkas.rewriting.decoding import GENERATED, Hypothesis, search
from ringkas.rewriting.guard import permitted_jumps, trace
from ringkas.rewriting.pointer_model import PointerModel
from ringkas.rewriting.tokens import Word, is_punctuation, split_words
from ringkas.rewriting.vocabulary import END, UNKNOWN, PieceVocabulary
from ringkas.rewriting.wording import written
from ringkas.summary import Wording

FULL_STOP = PieceVocabulary.generated.index(".")
FEWEST_WORDS = 5  # left in a shortened sentence
MOST_PIECES = 192
# The weight of going straight on, beside a jump. The reader has asked for shorter sentences, so a
# phrase that may go stays only when the model is very sure that a summary needs it.
STRAIGHT_ON = 0.005


class InOrderRules:
    """Copy forwards by permitted jumps, keep enough words, and close with a full stop."""

    def __init__(self, forms: Sequence[str], jumps: Array) -> None:
        self.forms = forms
        self.symbols: Array = np.arange(len(forms)) + len(PieceVocabulary.generated)
        self.longest = len(forms) + 2
        self._weights = np.where(np.eye(len(jumps)), STRAIGHT_ON, jumps)
        self._counted = np.cumsum([0] + [not is_punctuation(form) for form in forms])

    def restrict(self, hypothesis: Hypothesis, mixture: Array) -> None:
        behind = hypothesis.pointed[-1] + np.arange(len(mixture))
        weights = np.zeros_like(mixture)
        kept = sum(not is_punctuation(self.forms[p]) for p in hypothesis.places if p != GENERATED)
        spare = kept + self._counted[-1] - self._counted[behind[0]] - FEWEST_WORDS
        lost = self._counted[None, :] - self._counted[behind, None]
        jumps = self._weights[behind] * (lost <= max(spare, 0))
        if hypothesis.symbols[-1:] == (FULL_STOP,):
            weights[0, END] = 1
        else:
            weights[:, self.symbols] = jumps[:, :-1]
            weights[:, FULL_STOP] = jumps[:, -1] * (behind < len(self.forms))
            weights[:, END] = behind == len(self.forms)
        mixture[:] = (mixture + 1e-12) * weights


def leave_words_out(
    model: PointerModel,
    guard: PointerModel | None,
    document: Document,
    sentences: Sequence[Sentence],
) -> list[Wording]:
    """One wording for each sentence; the sentence itself where there is any doubt."""
    wordings = {sentence: Wording.quoting(document, sentence) for sentence in sentences}
    usable = {s: words for s in sentences if (words := _readable(model, document, s))}
    if usable:
        sources = [[word.form for word in words] for words in usable.values()]
        encoded = model.encode(sources)
        if guard is None:
            jumps = [np.triu(np.ones((len(forms) + 1,) * 2, bool)) for forms in sources]
        else:
            beliefs = (encoded if guard is model else guard.encode(sources))["omissible"]
            jumps = list(map(permitted_jumps, sources, beliefs))
        results = search(model, encoded, list(map(InOrderRules, sources, jumps)), beams=1)
        for (sentence, words), result in zip(usable.items(), results, strict=True):
            places = [place for place in result.places if place != GENERATED]
            wordings[sentence] = _shortened(document, sentence, words, places)
    return list(wordings.values())


def vet(guard: PointerModel, document: Document, wording: Wording) -> list[Wording]:
    """What the reader gets, for each source, in place of a freely written sentence."""
    output = [word.form for word in split_words(wording.text)]
    for sentence in wording.sources:
        if words := _readable(guard, document, sentence):
            forms = [word.form for word in words]
            jumps = permitted_jumps(forms, guard.encode([forms])["omissible"][0])
            if places := trace(forms, jumps, output):
                return [_shortened(document, sentence, words, places)]
    return [Wording.quoting(document, sentence) for sentence in wording.sources]


def _readable(model: PointerModel, document: Document, sentence: Sentence) -> list[Word] | None:
    """The sentence's words, if there are some to spare and the model can take in every one."""
    words = split_words(document.text_of(sentence), sentence.start)
    pieces = [model.vocabulary.pieces(word.form) for word in words]
    foreign = any(UNKNOWN in p and w.form.isalpha() for w, p in zip(words, pieces, strict=True))
    fits = _count(words) > FEWEST_WORDS and sum(map(len, pieces)) <= MOST_PIECES
    blacked_out = GAP in document.text_of(sentence)
    return words if fits and not (foreign or blacked_out) else None


def _shortened(
    document: Document, sentence: Sentence, words: Sequence[Word], places: Sequence[int]
) -> Wording:
    kept = [words[place] for place in places]
    if not FEWEST_WORDS <= _count(kept) < _count(words):
        return Wording.quoting(document, sentence)
    return written(document, [sentence], kept if kept[-1] == words[-1] else [*kept, "."])


def _count(words: Sequence[Word]) -> int:
    return sum(not is_punctuation(word.form) for word in words)
