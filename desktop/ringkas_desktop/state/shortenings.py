"""What shortening has given so far, for drafts to show while the rest is on its way."""

from dataclasses import replace

from ringkas.document import Sentence
from ringkas.messages import Message
from ringkas.summary import Passage
from ringkas_desktop.work.jobs import Outcome


class Shortenings:
    def __init__(self) -> None:
        self.tried: set[int] = set()
        self.source_words_per_word = 1.25
        self._passages: dict[tuple[Sentence, ...], Passage] = {}
        self._notices: list[Message] = []

    def learn(self, shortened: Outcome, key_sentences: Outcome) -> None:
        self._passages.update((passage.sources, passage) for passage in shortened.summary.passages)
        usual = key_sentences.summary.notices
        self._notices = [notice for notice in shortened.summary.notices if notice not in usual]
        self.source_words_per_word = max(shortened.source_words / max(shortened.words, 1), 1)

    def draft(self, key_sentences: Outcome) -> Outcome:
        summary = key_sentences.summary
        passages = tuple(
            replace(self._passages.get(passage.sources, passage), heading=passage.heading)
            for passage in summary.passages
        )
        return key_sentences._replace(
            summary=replace(summary, passages=passages, notices=(*summary.notices, *self._notices)),
            words=round(key_sentences.words / self.source_words_per_word),
        )
