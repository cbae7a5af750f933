"""A table's row holds either figures and labels, which are set aside, or prose, which is read."""

from ringkas.document import Role
from ringkas.language.sentences import is_finished
from ringkas.reading.drafts import Draft, length_in_words


def as_row(cells: list[list[Draft]]) -> list[Draft]:
    drafts = [draft for cell in cells for draft in cell if draft.text]
    if sum(any(draft.text for draft in cell) for cell in cells) < 2:
        return drafts
    if not any(map(_is_prose, drafts)):
        return [Draft(" | ".join(draft.text for draft in drafts), Role.ASIDE)]
    for draft in drafts:
        if draft.role is Role.PARAGRAPH and not (_is_prose(draft) or is_finished(draft.text)):
            draft.role = Role.ASIDE
    return drafts


def _is_prose(draft: Draft) -> bool:
    if draft.role in (Role.ASIDE, Role.TITLE):
        return draft.role is Role.TITLE
    return length_in_words(draft.text) >= (4 if is_finished(draft.text) else 12)
