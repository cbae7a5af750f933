"""One model on one provider, with or without the guard."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, Self

from ringkas.document import Document, Sentence
from ringkas.language.words import count_words
from ringkas.rewriting.free_writing import SENTENCES_AT_ONCE, write_freely
from ringkas.rewriting.guard_lists import Listed
from ringkas.rewriting.leaving_out import keeping, leave_words_out, vet
from ringkas.rewriting.pointer_model import (
    DEFAULT,
    LANGUAGES,
    SHIPPED,
    PointerModel,
    load_pointer_model,
)
from ringkas.rewriting.pronouns import Antecedents
from ringkas.rewriting.tokens import split_words
from ringkas.summary import Wording

BATCH = 16
LONGEST_FREELY_WRITTEN = 100  # words of one sentence


def languages_of(name: str | None) -> Sequence[str]:
    """Those that a model can shorten. The default need not be loaded to tell."""
    return LANGUAGES if name is None else load_pointer_model(_folder_of(name)).languages


def _folder_of(name: str | None) -> Path:
    return DEFAULT if name is None else SHIPPED.get(name, Path(name).absolute())


def with_antecedents(document: Document, wording: Wording, following: Sentence) -> Wording:
    """The wording, with each gap filled again that the following sentence may point into."""
    after = split_words(document.text_of(following))
    if not after or not Antecedents(Listed(after, document.language)).points_back():
        return wording
    [source] = wording.sources
    words = split_words(document.text_of(source), source.start)
    antecedents = Antecedents(Listed(words, document.language))
    kept = [any(start <= word.start < end for start, end in wording.kept) for word in words]
    places: list[int] = []
    for is_kept, group in groupby(range(len(words)), kept.__getitem__):
        run = list(group)
        if is_kept or antecedents.may_hold_one(run[0], run[-1]):
            places += run
    return keeping(document, source, words, places)


class Rewriter(NamedTuple):
    model: PointerModel
    guard: PointerModel | None

    @classmethod
    def load(cls, name: str | None, guarded: bool, provider: str) -> Self:
        """`name` is that of a shipped model or a folder, or None for the default."""
        model = load_pointer_model(_folder_of(name), provider)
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
