"""Mail says much in lines that would be labels or headings in another document."""

from collections.abc import Sequence

from ringkas.document import Kind
from ringkas.language.particulars import particulars_in
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading.raw_blocks import Mark, RawBlock
from ringkas.reading.wrapping import is_item

_BRIEF = Mark(Kind.PARAGRAPH, "a line of a brief message")
_PARTICULAR = Mark(Kind.PARAGRAPH, "a message's line with a sum or a date")
_LONGEST_BRIEF_MESSAGE, _LONGEST_LINE = 20, 12  # words
_MOST_BRIEF_LINES = 2


def mark_short_lines(blocks: Sequence[RawBlock]) -> None:
    """Such as "Approved" or "Amount due: £84.20". Those of a list are read as its items anyway."""
    own = [b for b in blocks if not b.in_table and (not b.mark or b.mark.kind is Kind.FURNITURE)]
    is_brief = sum(count_words(block.text) for block in own) <= _LONGEST_BRIEF_MESSAGE
    in_list = False
    for block in own:
        text = block.text
        is_short = count_words(text) <= _LONGEST_LINE
        if is_short and not (in_list or text[-1] == ":" or is_item(text)):
            if (block.mark or ": " in text) and particulars_in(text):
                block.mark = _PARTICULAR
            elif is_brief and not (block.mark or is_finished(text) or len(own) > _MOST_BRIEF_LINES):
                block.mark = _BRIEF
        in_list = text[-1] == ":" or (in_list and is_short)
