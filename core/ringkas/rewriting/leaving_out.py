"""Shortening each sentence by itself, by leaving words out, as the default model does."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from ringkas.document import Document, Sentence
from ringkas.lead_ins import lead_in_spans
from ringkas.models.arrays import Array
from ringkas.reading.raw_blocks import GAP
from ringkas.rewriting.decoding import GENERATED, Hypothesis, search
from ringkas.rewriting.guard import Beliefs, permitted_jumps, trace
from ringkas.rewriting.guard_lists import Listed
from ringkas.rewriting.pointer_model import PointerModel
from ringkas.rewriting.tokens import Word, is_punctuation, split_words
from ringkas.rewriting.vocabulary import CLOSING_WORDS, END
from ringkas.rewriting.wording import written
from ringkas.summary import Wording

FULL_STOP = CLOSING_WORDS.index(".")
FEWEST_WORDS = 5  # left in a shortened sentence
MOST_PIECES = 192
# The weight of going straight on, beside a jump. The reader has asked for shorter sentences, so a
# phrase that may go stays only when the model is very sure that a summary needs it.
STRAIGHT_ON = 0.005


class InOrderRules:
    """Copy forwards by permitted jumps, keep enough words, and close with a full stop."""

    def __init__(self, forms: Sequence[str], jumps: Array) -> None:
        self.forms = forms
        self.symbols: Array = np.arange(len(forms)) + len(CLOSING_WORDS)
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
    readers = {model, guard or model}
    usable = {s: words for s in sentences if (words := _readable(readers, document, s))}
    if usable:
        sources = [[word.form for word in words] for words in usable.values()]
        encoded = model.encode(list(usable.values()))
        if guard is None:
            jumps = [np.triu(np.ones((len(forms) + 1,) * 2, bool)) for forms in sources]
        else:
            judged = encoded if guard is model else guard.encode(list(usable.values()))
            jumps = _permitted(document, usable, judged)
        results = search(model, encoded, list(map(InOrderRules, sources, jumps)), beams=1)
        for (sentence, words), result in zip(usable.items(), results, strict=True):
            places = [place for place in result.places if place != GENERATED]
            wordings[sentence] = keeping(document, sentence, words, places)
    return list(wordings.values())


def vet(guard: PointerModel, document: Document, wording: Wording) -> list[Wording]:
    """What the reader gets, for each source, in place of a freely written sentence."""
    output = [word.form for word in split_words(wording.text)]
    for sentence in wording.sources:
        if words := _readable([guard], document, sentence):
            [jumps] = _permitted(document, {sentence: words}, guard.encode([words]))
            if places := trace([word.form for word in words], jumps, output):
                return [keeping(document, sentence, words, places)]
    return [Wording.quoting(document, sentence) for sentence in wording.sources]


def _permitted(
    document: Document, sentences: Mapping[Sentence, Sequence[Word]], judged: Mapping[str, Array]
) -> list[Array]:
    beliefs = map(Beliefs, judged["omissible"], judged["spare"])
    return [
        permitted_jumps(
            Listed(words, document.language),
            document.text[words[0].start : words[-1].end],
            found,
            has_lead_in=bool(lead_in_spans(document, sentence)),
        )
        for (sentence, words), found in zip(sentences.items(), beliefs, strict=True)
    ]


def _readable(
    models: Iterable[PointerModel], document: Document, sentence: Sentence
) -> list[Word] | None:
    """The sentence's words, if there are some to spare and the models can take in every one."""
    words = split_words(document.text_of(sentence), sentence.start)
    if not FEWEST_WORDS < _count(words) <= MOST_PIECES or GAP in document.text_of(sentence):
        return None
    for vocabulary in (model.vocabulary for model in models):
        split = {word: vocabulary.pieces(word.spelling) for word in words}
        unknown = (word for word, pieces in split.items() if vocabulary.special.unknown in pieces)
        if sum(map(len, split.values())) > MOST_PIECES or any(w.form.isalpha() for w in unknown):
            return None
    return words


def keeping(
    document: Document, sentence: Sentence, words: Sequence[Word], places: Sequence[int]
) -> Wording:
    """The sentence with just the words at these places."""
    kept = [words[place] for place in places]
    if not FEWEST_WORDS <= _count(kept) < _count(words):
        return Wording.quoting(document, sentence)
    return written(document, [sentence], kept if kept[-1] == words[-1] else [*kept, "."])


def _count(words: Sequence[Word]) -> int:
    return sum(not is_punctuation(word.form) for word in words)
