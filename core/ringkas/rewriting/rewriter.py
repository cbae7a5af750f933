"""One model on one provider, with or without the guard."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from ringkas.document import Document, Sentence
from ringkas.language.words import count_words
from ringkas.rewriting.free_writing import SENTENCES_AT_ONCE, write_freely
from ringkas.rewriting.guard import LANGUAGE, may_hold_a_noun, points_back
from ringkas.rewriting.leaving_out import leave_words_out, vet
from ringkas.rewriting.pointer_model import DEFAULT, SHIPPED, PointerModel, load_pointer_model
from ringkas.rewriting.tokens import split_words
from ringkas.summary import Wording

BATCH = 16
LONGEST_FREELY_WRITTEN = 100  # words of one sentence


def can_shorten(document: Document) -> bool:
    return document.language == LANGUAGE


def strands_a_pronoun(document: Document, wording: Wording, following: Sentence) -> bool:
    """Has the wording lost a noun that a pronoun in the following sentence may point to?"""
    source = wording.sources[0]
    lost = [
        word.form
        for word in split_words(document.text_of(source), source.start)
        if not any(start <= word.start < end for start, end in wording.kept)
    ]
    after = [word.form for word in split_words(document.text_of(following))]
    return may_hold_a_noun(lost) and points_back(after)


class Rewriter(NamedTuple):
    model: PointerModel
    guard: PointerModel | None

    @classmethod
    def load(cls, name: str | None, guarded: bool, provider: str) -> Self:
        """`name` is that of a shipped model or a folder, or None for the default."""
        folder = DEFAULT if name is None else SHIPPED.get(name, Path(name).absolute())
        model = load_pointer_model(folder, provider)
        return cls(model, load_pointer_model(DEFAULT, provider) if guarded else None)

    def shorten(self, document: Document, sentences: Sequence[Sentence]) -> Iterator[list[Wording]]:
        """The wordings of one batch after another.

        With the guard, or a model that only leaves words out, each has one source.
        """
        words = {sentence: count_words(document.text_of(sentence)) for sentence in sentences}
        if self.model.in_order:
            alike = sorted(sentences, key=words.__getitem__)
            for first in range(0, len(alike), BATCH):
                yield leave_words_out(*self, document, alike[first : first + BATCH])
            return
        fitting = [s for s in sentences if words[s] <= LONGEST_FREELY_WRITTEN]
        yield [Wording.quoting(document, s) for s in sentences if words[s] > LONGEST_FREELY_WRITTEN]
        for first in range(0, len(fitting), SENTENCES_AT_ONCE):
            written = write_freely(self.model, document, fitting[first : first + SENTENCES_AT_ONCE])
            if guard := self.guard:
                written = [vetted for line in written for vetted in vet(guard, document, line)]
            yield written
