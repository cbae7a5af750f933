"""Headings and titles that only their wording gives away."""

import re

from ringkas.document import Role
from ringkas.language.sentences import is_finished
from ringkas.reading.drafts import PROSE, Draft, length_in_words

_SECTION_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)\.? ")
_SPEAKER = re.compile(r"[^:]{1,30}: ")
_SECTION_NAME = re.compile(
    r"[\dIVX. ]*(?:abstra[ck]t?|introduction|pengenalan|pendahuluan|summary|overview|preface"
    r"|background|(?:table of )?contents|(?:isi )?kandungan"
    r"|(?:chapter|section|part|bab) [\dIVX]+\b.*)[.:]?",
    re.IGNORECASE,
)


def looks_like_heading(text: str, longest: int = 14) -> bool:
    return (
        0 < len(text) < 8 * longest
        and text[-1] not in ".,;:-—，；：。"
        and (not is_finished(text) or (text[-1] == "?" and text.istitle()))
        and not text[0].islower()
        and text[0].isalnum()
        and length_in_words(text) <= longest
    )


def is_section_name(text: str) -> bool:
    """Is it a heading that many documents have, and so no title?"""
    return bool(_SECTION_NAME.fullmatch(text))


def numbered_level(text: str) -> int:
    """2 for "3.1 Method", and 0 for a heading with no number."""
    number = _SECTION_NUMBER.match(text)
    return number[1].count(".") + 1 if number else 0


def guess_headings(drafts: list[Draft]) -> None:
    """Take a short, unfinished line for a heading where prose follows it."""
    prose_within = 0
    for index in range(len(drafts) - 1, -1, -1):
        draft = drafts[index]
        if draft.role not in PROSE:
            continue
        text = draft.text
        if not looks_like_heading(text):
            prose_within = 2 if len(text) > 60 or is_finished(text) else 0
            continue
        spoken = _SPEAKER.match(text) and index and not text.isupper()
        in_list = draft.role is Role.LIST_ITEM and (
            not numbered_level(text) or (index > 0 and drafts[index - 1].role is Role.LIST_ITEM)
        )
        if (prose_within or index == 0 < len(drafts) - 1) and not spoken and not in_list:
            draft.role, draft.level = Role.HEADING, numbered_level(text) or 1
        prose_within = max(prose_within - 1, 0)


def find_title(drafts: list[Draft]) -> str | None:
    """The draft marked as the title, or else a heading that opens the document."""
    for draft in drafts:
        if draft.role is Role.TITLE:
            return draft.text
    for draft in drafts[:60]:
        if draft.role is Role.HEADING:
            if is_section_name(draft.text) or numbered_level(draft.text):
                return None
            draft.role, draft.level = Role.TITLE, 0
            return draft.text
        if draft.role in PROSE and is_finished(draft.text):
            return None
    return None
