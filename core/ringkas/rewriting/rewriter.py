"""One model on one provider, filling a summary's length with what it writes."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

from ringkas.document import Document, Sentence
from ringkas.language.words import count_words
from ringkas.progress import Progress, Stage
from ringkas.rewriting.composing import SENTENCES_AT_ONCE, WORDS_PER_SENTENCE, compose
from ringkas.rewriting.condensing import condense, vet
from ringkas.rewriting.network import DEFAULT, Network, load_network
from ringkas.summary import Passage

Choose = Callable[[Callable[[int], int] | None], list[int]]

BATCH = 16
EXPECTED_SHARE = 0.75  # of its words that a sentence not yet shortened is reckoned to keep
LONGEST_COMPOSED = 100  # words of one sentence

_Shortened = dict[tuple[Network, bool], dict[int, Passage]]
_remembered: WeakKeyDictionary[Document, _Shortened] = WeakKeyDictionary()


class Rewriter:
    def __init__(
        self, document: Document, folder: Path, guard: bool, provider: str, progress: Progress
    ) -> None:
        self._document, self._progress = document, progress
        self._network = load_network(folder, provider)
        self._guard = load_network(DEFAULT, provider) if guard else None

    def write(self, choose: Choose) -> list[Passage]:
        return self._condensed(choose) if self._network.in_order else self._composed(choose)

    def _condensed(self, choose: Choose) -> list[Passage]:
        """Choose, shorten, and choose again by the new lengths, until no sentence is new."""
        key = (self._network, self._guard is not None)
        passages = _remembered.setdefault(self._document, {}).setdefault(key, {})
        # Only this call's own steps inform the choice, so that earlier calls cannot change it.
        lengths: dict[int, int] = {}
        while True:
            chosen = choose(lambda i: lengths.get(i) or round(EXPECTED_SHARE * self._words(i)) or 1)
            if all(index in lengths for index in chosen):
                return self._distinct([passages[index] for index in chosen])
            waiting = sorted((index for index in chosen if index not in passages), key=self._words)
            for first in range(0, len(waiting), BATCH):
                self._progress(Stage.SHORTENING, len(chosen) - len(waiting) + first, len(chosen))
                batch = waiting[first : first + BATCH]
                found = condense(self._network, self._guard, self._document, self._at(batch))
                passages.update(zip(batch, found, strict=True))
            lengths.update({index: count_words(passages[index].text) for index in chosen})

    def _composed(self, choose: Choose) -> list[Passage]:
        document, chosen = self._document, choose(lambda _: WORDS_PER_SENTENCE)
        fitting = self._at([index for index in chosen if self._words(index) <= LONGEST_COMPOSED])
        passages = [Passage.quoting(document, s) for s in set(self._at(chosen)) - set(fitting)]
        for first in range(0, len(fitting), SENTENCES_AT_ONCE):
            self._progress(Stage.SHORTENING, first, len(fitting))
            passages += compose(self._network, document, fitting[first : first + SENTENCES_AT_ONCE])
        if self._guard is None:
            distinct = {passage.text: passage for passage in passages}
            return sorted(distinct.values(), key=lambda passage: passage.sources[0].start)

        vetted = {s: p for draft in passages for s, p in vet(self._guard, document, draft).items()}

        def shown(index: int) -> Passage:
            sentence = document.sentences[index]
            return vetted.get(sentence) or Passage.quoting(document, sentence)

        # Originals are longer than what they replace, so the length has to be met anew.
        return [shown(index) for index in choose(lambda index: count_words(shown(index).text))]

    def _distinct(self, passages: Sequence[Passage]) -> list[Passage]:
        """Sentences that differ only in what was left out go back to their full length."""
        counts = Counter(passage.text for passage in passages)
        return [
            Passage.quoting(self._document, p.sources[0]) if counts[p.text] > 1 else p
            for p in passages
        ]

    def _at(self, indices: Sequence[int]) -> list[Sentence]:
        return [self._document.sentences[index] for index in indices]

    def _words(self, index: int) -> int:
        return count_words(self._document.text_of(self._document.sentences[index]))
