"""A table's row holds either figures and labels, which are set aside, or prose, which is read."""

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.raw_blocks import RawBlock, length_in_words


def as_table(rows: list[list[list[RawBlock]]], header_rows: int = 0) -> list[RawBlock]:
    """From the blocks of each cell of each row. `header_rows` counts those marked as headers."""
    return [block for row in rows for block in as_row(row)]


def as_row(cells: list[list[RawBlock]]) -> list[RawBlock]:
    drafts = [draft for cell in cells for draft in cell if draft.text]
    if sum(any(draft.text for draft in cell) for cell in cells) < 2:
        return drafts
    if not any(map(_is_prose, drafts)):
        return [RawBlock(" | ".join(draft.text for draft in drafts), Kind.ASIDE)]
    for draft in drafts:
        if draft.role is Kind.PARAGRAPH and not (_is_prose(draft) or is_finished(draft.text)):
            draft.role = Kind.ASIDE
    return drafts


def _is_prose(draft: RawBlock) -> bool:
    if draft.role in (Kind.ASIDE, Kind.TITLE):
        return draft.role is Kind.TITLE
    return length_in_words(draft.text) >= (4 if is_finished(draft.text) else 12)
