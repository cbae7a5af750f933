"""Which sentences of the prose a method may choose, and which of those rank lower."""

import re
from collections.abc import Iterator, Sequence

from ringkas.document import PROSE, Block, Kind, Span
from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading import governing, wording
from ringkas.reading.headings import numbered_level
from ringkas.reading.raw_blocks import RawBlock

_CLAUSE = Phrasing(r"\b(?:<verbs>|<negations>)\b|^<commands>\b")
_UNIT = re.compile(r"[^\W\d]{2}|[%£$€]")
# The fewest words that make more than a label of a line with no full stop.
_FEWEST_AMONG_SENTENCES, _FEWEST_AMONG_NOTES, _FEWEST_IN_AN_ITEM = 9, 4, 3
_FEWEST_AFTER_A_NUMBER = 6
_LONGEST_NAME = 60  # characters
_UNTICKED = ("☐", "□", "[ ]")


class BodyJudge:
    def __init__(self, text: str, prose: Sequence[str]) -> None:
        self._text = text
        self.cased = not text.islower()
        finished = sum(len(paragraph) for paragraph in prose if _is_punctuated(paragraph))
        # Slides and notes leave sentences unfinished. Elsewhere, what is unfinished is a label.
        self._strict = 2 * finished > sum(map(len, prose))
        self._has_ticks = any(map(text.__contains__, ("☑", "☒", "[x]", "[X]")))

    def judge(
        self, block: Block, raw: RawBlock, spans: Sequence[Span], cued: bool
    ) -> Iterator[tuple[bool, bool]]:
        """For each sentence, whether it is body and whether it is minor."""
        if block.kind not in PROSE:
            yield from [(False, False)] * len(spans)
            return
        minor = wording.has_doubtful_label(raw.text)
        minor = minor or (self._has_ticks and raw.text.startswith(_UNTICKED))
        for start, end in spans:
            sentence = self._text[start:end]
            if cued and wording.is_notice(sentence):
                yield False, False
            elif self._is_whole(sentence, block, raw, start, end) and wording.is_readable(sentence):
                yield True, minor or (cued and wording.may_be_notice(sentence))
            elif self._is_said(sentence, block, raw):
                yield True, minor or self._is_bare_name(sentence, block)
            else:
                yield False, False

    def _is_whole(self, sentence: str, block: Block, raw: RawBlock, start: int, end: int) -> bool:
        """Is it a sentence, and not a label, a name or what a formula has left of one?"""
        if not is_finished(sentence):
            fewest = _FEWEST_AMONG_SENTENCES if self._strict else _FEWEST_AMONG_NOTES
            if count_words(sentence) < fewest or wording.is_name(sentence):
                return False
        elif len(sentence) < _LONGEST_NAME:
            named = sentence[-1] == "." and " " in sentence
            if named and (sentence.istitle() or sentence.isupper()):
                return False
            runs_in = block.label and start <= block.label[1] + 1 and end < block.end
            if runs_in and numbered_level(raw.text) > 1:  # a heading, run into its text
                return count_words(sentence) >= _FEWEST_AFTER_A_NUMBER or bool(
                    _CLAUSE.search(sentence)
                )
        if self._strict and raw.lines and block.kind is Kind.PARAGRAPH and not block.lead_in:
            return not _is_cut_off(sentence, opens=self.cased and start == block.start)
        return True

    def _is_said(self, sentence: str, block: Block, raw: RawBlock) -> bool:
        """Does it tell the reader something all the same, as an item or a warning does?"""
        if wording.is_technical(sentence) or not any(map(str.isalnum, sentence)):
            return False
        if raw.mark and raw.mark.kind is Kind.PARAGRAPH:
            return True
        is_all = len(sentence) >= block.end - (block.label[1] + 1 if block.label else block.start)
        words = count_words(sentence)
        if sentence.endswith(":") and words < _FEWEST_IN_AN_ITEM:
            return False
        is_led = is_all and block.kind is not Kind.PARAGRAPH
        if block.lead_in and (is_led or block.lead_in[-1][0] >= block.start):
            # An item may be as bare as "£35.50 a week".
            is_amount = words < _FEWEST_AMONG_SENTENCES and not wording.is_formula(sentence)
            return wording.is_readable(sentence) or (is_amount and bool(_UNIT.search(sentence)))
        if words < _FEWEST_IN_AN_ITEM or not wording.is_readable(sentence):
            return False
        if governing.is_command(sentence):
            return is_finished(sentence) or is_all
        if sentence.isupper() or sentence.istitle():
            return (is_finished(sentence) or (is_all and sentence.isupper())) and bool(
                _CLAUSE.search(sentence)
            )
        opens_list = sentence.endswith(":") and governing.is_waiting(sentence)
        return (is_led or opens_list) and not (wording.is_name(sentence) or is_finished(sentence))

    def _is_bare_name(self, sentence: str, block: Block) -> bool:
        """An item such as a name in a list of those present."""
        if not wording.is_name(sentence) or _CLAUSE.search(sentence):
            return False
        return not any(governing.is_qualifying(self._text[a:b]) for a, b in block.lead_in)


def _is_punctuated(paragraph: str) -> bool:
    return is_finished(paragraph) or ". " in paragraph or paragraph[-1] == ":"


def _is_cut_off(sentence: str, *, opens: bool) -> bool:
    """Is it only part of a sentence, as a formula or an unread page leaves behind?"""
    first = sentence.partition(" ")[0]
    headless = opens and (first[0] == "." or (first.islower() and first.rstrip(",").isalpha()))
    return headless or not (is_finished(sentence) or sentence.rstrip("-–—").endswith((":", "：")))
