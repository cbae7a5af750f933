"""Which sentences of the prose a method may choose, and which of those rank lower."""

import re
from collections.abc import Sequence

from ringkas.document import Block, Kind, Span
from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading import governing, wording
from ringkas.reading.headings import numbered_level
from ringkas.reading.raw_blocks import RawBlock

_CLAUSE = Phrasing(r"\b(?:<verbs>|<negations>|<conditions>|<excluding>|<hazards>)\b|^<commands>\b")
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
        finished = sum([len(text) for text in prose if text[-1] == "." or _is_punctuated(text)])
        # Slides and notes leave sentences unfinished. Elsewhere, what is unfinished is a label.
        self._strict = 2 * finished > sum(map(len, prose))
        self._has_ticks = any(map(text.__contains__, ("☑", "☒", "[x]", "[X]")))

    def judge(self, block: Block, raw: RawBlock, span: Span, cued: bool) -> tuple[bool, bool]:
        """Whether a sentence of prose is body, and whether it is minor."""
        start, end = span
        sentence = self._text[start:end]
        if cued and wording.is_notice(sentence):
            return False, False
        is_ordinary = sentence[-1] == "." and end - start >= _LONGEST_NAME and not raw.lines
        is_whole = is_ordinary or self._is_whole(sentence, block, raw, start, end)
        if is_whole and wording.is_readable(sentence):
            return True, cued and wording.may_be_notice(sentence)
        if self._is_said(sentence, block, raw):
            return True, self._is_bare_name(sentence, block)
        return False, False

    def is_minor(self, raw: RawBlock) -> bool:
        """Is the whole block worded as a credit, or an option that was not the one ticked?"""
        if self._has_ticks and (raw.text.startswith(_UNTICKED) or raw.text.endswith(_UNTICKED)):
            return True
        return wording.has_doubtful_label(raw.text)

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
        if raw.slide and is_all and sentence[-1] != ":" and (words > 1 or is_led):
            return bool(_UNIT.search(sentence)) and not wording.is_formula(sentence)
        if words < 2 or not wording.is_readable(sentence):
            return False
        if sentence.isupper() or sentence.istitle():
            return (is_finished(sentence) or (is_all and sentence.isupper())) and _is_loud_warning(
                sentence
            )
        if words < _FEWEST_IN_AN_ITEM:
            return False
        if governing.is_command(sentence):
            return is_finished(sentence) or is_all
        if is_finished(sentence) or wording.is_name(sentence):
            return False
        if sentence.endswith(":") and not is_led:
            return governing.is_waiting(sentence) or governing.is_qualifying(sentence)
        return is_led

    def _is_bare_name(self, sentence: str, block: Block) -> bool:
        """An item such as a name in a list of those present."""
        if not wording.is_name(sentence) or _CLAUSE.search(sentence):
            return False
        lead_ins = [self._text[start:end] for start, end in block.lead_in]
        is_one_thing = " " not in sentence and any(words.endswith(":") for words in lead_ins)
        return not (is_one_thing or any(map(governing.is_qualifying, lead_ins)))


def _is_loud_warning(sentence: str) -> bool:
    """Of one in capitals, or with a capital to every word: is it more than a name?"""
    if "_" in sentence or " ." in sentence or sentence[-1] == ":":
        return False  # a database query, or a form's label
    may_be_name = sentence.istitle() and count_words(sentence) < _FEWEST_AMONG_NOTES
    return governing.is_command(sentence) or (bool(_CLAUSE.search(sentence)) and not may_be_name)


def _is_punctuated(paragraph: str) -> bool:
    return is_finished(paragraph) or ". " in paragraph or paragraph[-1] == ":"


def _is_cut_off(sentence: str, *, opens: bool) -> bool:
    """Is it only part of a sentence, as a formula or an unread page leaves behind?"""
    first = sentence.partition(" ")[0]
    headless = opens and (first[0] == "." or (first.islower() and first.rstrip(",").isalpha()))
    return headless or not (is_finished(sentence) or sentence.rstrip("-–—").endswith((":", "：")))
