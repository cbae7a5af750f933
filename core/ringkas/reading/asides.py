"""Parts of a document that are shown but never summarised, told by their wording in any format."""

import re
from itertools import groupby

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.raw_blocks import PROSE, RawBlock, length_in_words

_NUMBER = r"(?:(?:appendix )?(?:\d{1,2}(?:\.\d)?|[IVX]{1,4}|[A-H])[.):]? )?"
_BACK_MATTER = re.compile(
    _NUMBER + r"(?:(?:list of |selected? |cited )?references?(?: cited| list| and notes)?"
    r"|(?:selected? )?bibliogra(?:phy|fi|fía|phie|fia)|(?:works|literature) cited|citations"
    r"|(?:senarai |daftar )?(?:rujukan|pustaka)|literatur(?:verzeichnis)?|références|referencias"
    r"|(?:end|foot) ?notes|nota (?:kaki|hujung|akhir)|(?:subject |general )?index|indeks"
    r"|(?:stichwort|symbol|abbildungs)verzeichnis|further reading|external links|see also"
    r"|acknowledge?ments?|penghargaan|danksagung|about the authors?|author contributions"
    r"|(?:competing|conflicts? of) interests?|trademarks|参考文献|致谢)[:.]?",
    re.IGNORECASE,
)
_THANKS = re.compile(r"acknowledg|penghargaan|danksagung|author|interest|trademark", re.IGNORECASE)
_NOTES = re.compile(r"(?:notes?|sources|nota|catatan):?", re.IGNORECASE)
_CONTENTS = re.compile(
    r"(?:table of )?contents?|(?:list of )?(?:figures|tables|illustrations)|(?:isi )?kandungan"
    r"|daftar isi|senarai (?:jadual|rajah)|inhalt(?:sverzeichnis)?|sommaire|table des matières"
    r"|índice|目 ?[录次]|contents\.",
    re.IGNORECASE,
)
_LONGEST_CONTENTS = 1000  # entries
CAPTION = re.compile(
    r"(?:Fig(?:ure|ura)?|FIG(?:URE)?|Tab(?:le|el|elle|la|leau)?|TABLE|Rajah|RAJAH|Jadual|JADUAL"
    r"|Gambar|Graf|Carta|Abb(?:ildung)?|Chart|Box|Kotak|Exhibit|Plate|PLATE|Listing|Example|Algorithm|图|表)"
    r"\.? ?(?:[A-Z]?\d+(?:[.-]\d+)*[a-z]?|[IVXL]+)(?: ?[.:：|–—-](?!\d)|$| (?=[A-Z(\u4e00-\u9fff]))"
)
_LABELLED = re.compile(
    r"(?:(?:additional )?key ?words?|index terms|kata ?kunci|general terms"
    r"|categories and subject descriptors"
    r"|[a-k]\.\d\.?\d? \[|paper type|pacs numbers"
    r"|jel (?:classification|codes?)|ccs concepts|acm reference format|关键词)\b"
    r"|(?:sources?|sumber|photo|image|credit|e-?mail|emel|tel|fax|citation|editor|funding|received"
    r"|accepted|published|release date|author|competing interests|transcriber'?’?s notes?) ?:"
    r"|(?:received|accepted|submitted|manuscript received) (?:on )?(?:\d|\w+\.? \d)"
    r"|\[(?:illustration|image|picture|footnote|photo)|corresponding author"
    r"|(?:produced|transcribed|e-?text prepared) by |this e-?text was produced",
    re.IGNORECASE,
)
CONTENTS_ENTRY = re.compile(r"(?:[.·…_] ?){4} ?[\divxlc-]{1,6}$|(?:[.·…] ?){7}$")
_REFERENCE = re.compile(
    r"(?:\[\w{1,8}\] |\d{1,3}\.? )?(?:[A-Z][\w'’-]+,? (?:[A-Z]\.[ -]?|[A-Z]{1,3}[, ])+"
    r"|(?:[A-Z]\. ?)+[A-Z][\w'’-]+(?:,| and|\.))"
)
_DATED_SOURCE = re.compile(r"[(. ](?:19|20)\d\d[a-z]?(?:\)[.:,]|\.$|[.;] )|\bpp?\. ?\d|\d[:(]\d")
_CITATION_NUMBER = re.compile(r"\[\d{1,3}\] (?:[A-Z]\.|[A-Z][\w-]+,? [A-Z])")
_EBOOK_START = re.compile(r"\*{0,3} ?START OF (?:THE|THIS) PROJECT GUTENBERG")
_EBOOK_END = re.compile(r"\*{0,3} ?END OF (?:THE |THIS )?PROJECT GUTENBERG", re.IGNORECASE)


def mark_asides(drafts: list[RawBlock]) -> None:
    _mark_ebook_wrapper(drafts)
    _mark_unheaded_references(drafts)
    for index, draft in enumerate(drafts):
        text = draft.text
        # A label that stands alone names the paragraph after it.
        if len(text) < 40 and draft.role not in PROSE and _LABELLED.fullmatch(text.rstrip(":.")):
            _mark([after for after in drafts[index + 1 : index + 2] if len(after.text) < 300])
        if draft.role is Kind.ASIDE:
            continue
        if len(text) < 40:
            if _BACK_MATTER.fullmatch(text) or (_NOTES.fullmatch(text) and _is_late(index, drafts)):
                _mark_section(drafts, index)
            elif _CONTENTS.fullmatch(text):
                _mark_contents(drafts, index)
        if (
            CAPTION.match(text)
            or is_labelled(text)
            or CONTENTS_ENTRY.search(text, max(len(text) - 18, 0))
            or is_reference(text)
        ):
            draft.role = Kind.ASIDE


def is_labelled(text: str) -> bool:
    """Does it open with a label such as "Keywords" or "Source:"?"""
    return bool(_LABELLED.match(text))


def is_reference(text: str) -> bool:
    """Does it read like "Smith, J. (1998). A title. A journal"?"""
    dated = _REFERENCE.match(text) and len(text) < 600 and _DATED_SOURCE.search(text)
    if not dated:
        return False
    words = text[: dated.start()].split()[:7]
    return sum(word.islower() and word not in ("and", "et", "al.") for word in words) < 2


def _mark_unheaded_references(drafts: list[RawBlock]) -> None:
    """Several entries in a row, late in the document, that have a year and few small words."""
    late = [draft for draft in drafts[len(drafts) // 2 :] if draft.role in PROSE]
    for cited, run in groupby(late, lambda draft: _is_citation(draft.text)):
        if cited and len(entries := list(run)) > 2:
            _mark(entries)


def _is_citation(text: str) -> bool:
    if text[0] == "[" and _CITATION_NUMBER.match(text):
        return True
    if len(text) > 600 or not ("19" in text or "20" in text) or not _DATED_SOURCE.search(text):
        return False
    words = text.split()
    named = sum(word[0].islower() for word in words[:4]) < 2
    punctuated = text.count(".") + text.count(",") > 2
    return named and punctuated and sum(map(str.islower, words)) < 0.55 * len(words)


def _is_late(index: int, drafts: list[RawBlock]) -> bool:
    return drafts[index].role is Kind.HEADING and index > len(drafts) / 2


def _mark_ebook_wrapper(drafts: list[RawBlock]) -> None:
    """Project Gutenberg wraps each book in a header and a long licence."""
    for index, draft in enumerate(drafts):
        if "GUTENBERG" not in draft.text[:50].upper():
            continue
        if _EBOOK_START.match(draft.text):
            _mark(drafts[: index + 1])
        elif _EBOOK_END.match(draft.text):
            _mark(drafts[index:])
            return


def _mark_section(drafts: list[RawBlock], start: int) -> None:
    """Up to the next heading of the same rank, or to where prose plainly takes up again."""
    heading = drafts[start]
    listed = heading.role is not Kind.HEADING
    following = drafts[start + 1 : start + 2]
    if listed and not any(length_in_words(draft.text) > 5 for draft in following):
        return
    early = start < 0.7 * len(drafts) and not _NOTES.fullmatch(heading.text)
    thanking = _THANKS.search(heading.text)
    for index in range(start + 1, len(drafts)):
        draft = drafts[index]
        # Before the end of a document, a section of this name may be about something else.
        if early and not (thanking and index < start + 6) and _is_narrative(draft.text):
            return
        if draft.role in (Kind.HEADING, Kind.TITLE):
            if len(draft.text) > 2 and _opens_prose(drafts, index, heading):
                return
        elif listed and _is_narrative(draft.text):
            return
        draft.role = Kind.ASIDE


def _opens_prose(drafts: list[RawBlock], index: int, section: RawBlock) -> bool:
    after = [draft for draft in drafts[index + 1 : index + 12] if draft.role in PROSE][:3]
    if section.role is Kind.HEADING and drafts[index].level <= section.level:
        return not any(is_reference(draft.text) for draft in after[:1])
    numbered = any(draft.role is Kind.LIST_ITEM for draft in after)
    return not numbered and any(_is_narrative(draft.text) for draft in after)


def _is_narrative(text: str) -> bool:
    words = text.split()
    lower = sum(word.islower() and word.isalpha() for word in words)
    return len(words) > 25 and lower > 0.7 * len(words) and not _DATED_SOURCE.search(text)


def _mark_contents(drafts: list[RawBlock], start: int) -> None:
    """Up to the first sentence or the first entry met again, less the headings just before it."""
    entries: set[str] = set()
    end, numbered_page = start + 1, _page_of(drafts[start])
    while end < min(len(drafts), start + _LONGEST_CONTENTS):
        draft, entry = drafts[end], drafts[end].text.strip("0123456789. ").casefold()
        if (
            draft.text[-1].isdigit()
            and _page_of(draft) <= numbered_page + 1
            and draft.role in PROSE
        ):
            numbered_page = _page_of(draft)
        if (
            (draft.role in PROSE and _is_sentence(draft.text))
            or (draft.role is Kind.HEADING and entry in entries)
            or (draft.role is not Kind.ASIDE and _page_of(draft) > numbered_page)
        ):
            break
        entries.add(entry)
        end += 1
    last = end
    while last > max(start + 1, end - 2) and drafts[last - 1].role in (Kind.HEADING, Kind.TITLE):
        last -= 1
    _mark([draft for draft in drafts[start:last] if draft.role is not Kind.TITLE])


def _page_of(draft: RawBlock) -> int:
    return draft.lines[0][2].page if draft.lines else 0


def _is_sentence(text: str) -> bool:
    ended = is_finished(text) or text.endswith((":", "："))
    ended = ended and not text.isupper() and not CONTENTS_ENTRY.search(text[-18:])
    return (ended and length_in_words(text) > 7) or _is_narrative(text)


def _mark(drafts: list[RawBlock]) -> None:
    for draft in drafts:
        draft.role = Kind.ASIDE
