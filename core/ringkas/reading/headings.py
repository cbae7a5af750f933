"""Headings and titles that only their wording gives away."""

import re
from itertools import takewhile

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
    """What is marked as the title, or else a heading that opens the document.

    At most one draft is left in the role of title.
    """
    marked = [draft for draft in drafts if draft.role is Role.TITLE]
    opening = list(takewhile(lambda draft: not _is_running_text(draft), drafts[:60]))
    for draft in marked:
        draft.role, draft.level = Role.HEADING, 1
    if marked and any(draft is marked[0] for draft in opening + drafts[:15]):
        marked[0].role = Role.TITLE
        return marked[0].text
    for draft in opening[:12]:
        if draft.text.startswith(("Title: ", "Tajuk: ")) and len(draft.text) < 200:
            return draft.text[7:]
    first = next((draft for draft in opening if draft.role is Role.HEADING), None)
    if (
        not first
        or is_section_name(first.text)
        or numbered_level(first.text)
        or len(first.text) < 3
    ):
        return None
    first.role = Role.TITLE
    return first.text


def _is_running_text(draft: Draft) -> bool:
    return draft.role in PROSE and is_finished(draft.text)
