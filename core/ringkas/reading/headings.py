"""Headings and titles that only their wording gives away."""

import re
from itertools import takewhile

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.raw_blocks import PROSE, RawBlock, length_in_words

_SECTION_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)\.? ")
_NUMBERED = re.compile(r"\d{1,2}(?:\.|(?:\.\d+)+ )|1 |I\. ")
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


def guess_headings(drafts: list[RawBlock]) -> None:
    """If the document marks none, take a short, unfinished line before prose for a heading."""
    if sum(draft.role is Kind.HEADING for draft in drafts) > 1:
        return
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
        in_list = draft.role is Kind.LIST_ITEM and (
            not numbered_level(text) or (index > 0 and drafts[index - 1].role is Kind.LIST_ITEM)
        )
        if (prose_within or index == 0 < len(drafts) - 1) and not spoken and not in_list:
            draft.role, draft.level = Kind.HEADING, numbered_level(text) or 1
        prose_within = max(prose_within - 1, 0)


def find_title(drafts: list[RawBlock]) -> str | None:
    """What is marked as the title, or else a heading that opens the document.

    At most one draft is left in the role of title.
    """
    marked = [draft for draft in drafts if draft.role is Kind.TITLE]
    opening = list(takewhile(lambda draft: not _is_running_text(draft), drafts[:60]))
    for draft in marked:
        draft.role, draft.level = Kind.HEADING, 1
    if marked and any(draft is marked[0] for draft in opening + drafts[:15]):
        marked[0].role = Kind.TITLE
        return marked[0].text.rstrip("*∗⋆†‡, ") or None
    for draft in opening[:12]:
        if draft.text.startswith(("Title: ", "Tajuk: ")) and len(draft.text) < 200:
            return draft.text[7:]
    headings = [draft for draft in opening if draft.role is Kind.HEADING][:1]
    lines = [d for d in opening[:1] if d.role is Kind.PARAGRAPH and looks_like_heading(d.text, 24)]
    for draft in headings + lines * (len(drafts) > 1):
        if can_be_title(draft.text):
            draft.role = Kind.TITLE
            return draft.text
    return None


def can_be_title(heading: str) -> bool:
    return len(heading) > 2 and not (is_section_name(heading) or _NUMBERED.match(heading))


def _is_running_text(draft: RawBlock) -> bool:
    return draft.role in PROSE and is_finished(draft.text)
