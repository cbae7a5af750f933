"""A table holds either figures and labels, which are set aside, or prose, which is read."""

from ringkas.document import Role
from ringkas.language.sentences import is_finished
from ringkas.reading.drafts import Draft, length_in_words

Row = list[list[Draft]]


def as_table(rows: list[Row]) -> list[Draft]:
    drafts = []
    for row in rows:
        cells = [cell for cell in row if any(draft.text for draft in cell)]
        found = [draft for cell in cells for draft in cell if draft.text]
        if len(cells) > 1 and not any(map(_is_prose, found)):
            drafts.append(Draft(" | ".join(draft.text for draft in found), Role.ASIDE))
            continue
        for draft in found:
            if len(cells) > 1 and draft.role is Role.PARAGRAPH and not _is_prose(draft):
                draft.role = Role.PARAGRAPH if is_finished(draft.text) else Role.ASIDE
        drafts += found
    return drafts


def _is_prose(draft: Draft) -> bool:
    if draft.role in (Role.ASIDE, Role.TITLE):
        return draft.role is Role.TITLE
    return length_in_words(draft.text) >= (4 if is_finished(draft.text) else 12)
