"""From any format's paragraphs to a document: one text, its sentences, and which are body."""

import re

from ringkas.document import Block, Document, Kind, PrintedLines, Sentence
from ringkas.language.identifying import identify_language
from ringkas.language.sentences import is_finished, split_sentences
from ringkas.reading.asides import mark_asides
from ringkas.reading.body import has_notice_cue, is_cut_off, is_fragment, is_notice, is_readable
from ringkas.reading.headings import find_title, numbered_level
from ringkas.reading.raw_blocks import NUMBERING, PROSE, RawBlock, RawDocument, length_in_words

_LABEL = re.compile(
    r"(?:Abstra[ck]t?|ABSTRA[CK]T?|Summary|SUMMARY|Background|Purpose|Objectives?|Methods?|Results"
    r"|Findings|Conclusions?|\w+(?: limitations)?(?:/[a-z]+){1,2}|\w+ implications)"
    r"(?:[:.] | ?[–—] ?| - )(?=[A-Z])"
)
_LONGEST_NOTICE = 900  # characters of a paragraph that one notice in it sets aside as a whole


def assemble(reading: RawDocument, language: str | None = None) -> Document:
    drafts = [draft for draft in reading.drafts if draft.text]
    for draft in drafts:
        draft.role = draft.mark.kind if draft.mark else draft.role
    mark_asides(drafts)
    title = reading.title or find_title(drafts) or reading.fallback_title
    prose = [draft.text for draft in drafts if draft.role in PROSE]
    language = language or identify_language(prose or [draft.text for draft in drafts])
    text = "\n\n".join([draft.text for draft in drafts])
    cased = not text.islower()
    finished = sum(len(paragraph) for paragraph in prose if _is_punctuated(paragraph))
    # Slides and notes leave sentences unfinished. Elsewhere, what is unfinished is a label.
    strict = finished > 0.5 * sum(map(len, prose))
    cued = has_notice_cue(text)

    blocks: list[Block] = []
    sentences: list[Sentence] = []
    lines = PrintedLines()
    offset = 0
    for index, draft in enumerate(drafts):
        for start, end, box in draft.lines:
            lines.add(offset + start, offset + end, box)
        for start, end, body in _sentences_of(draft, language, cased, strict, cued):
            page = lines.page_at(offset + start) if draft.lines else None
            sentences.append(Sentence(offset + start, offset + end, page, body, index))
        level = draft.level if draft.role is Kind.HEADING else 0
        rule = draft.mark.rule if draft.mark else "wording"
        blocks.append(Block(offset, offset + len(draft.text), draft.role, rule, level))
        offset += len(draft.text) + 2
    if not any(sentence.body for sentence in sentences):
        sentences = _with_any_words_as_body(sentences, blocks, text)
    notices = tuple(reading.notices)
    return Document(
        title,
        language,
        text,
        tuple(sentences),
        tuple(blocks),
        notices=notices,
        page_count=reading.page_count,
        lines=lines,
    )


def _is_punctuated(paragraph: str) -> bool:
    return is_finished(paragraph) or ". " in paragraph or paragraph[-1] == ":"


def _sentences_of(
    draft: RawBlock, language: str, cased: bool, strict: bool, cued: bool
) -> list[tuple[int, int, bool]]:
    text = draft.text
    if draft.role not in PROSE and len(text) < 200:
        return [(0, len(text), False)]
    listed = draft.role is Kind.LIST_ITEM
    label = (NUMBERING if listed else _LABEL).match(text)
    skip = label.end() if label else 0
    spans = [(a + skip, b + skip) for a, b in split_sentences(text[skip:], language, cased=cased)]
    notices = {a for a, b in spans if is_notice(text[a:b])} if cued and has_notice_cue(text) else ()
    if (
        notices
        and len(text) < _LONGEST_NOTICE
        and (spans[0][0] in notices or len(spans) <= 2 * len(notices))
    ):
        draft.role = Kind.ASIDE
    if draft.role not in PROSE:
        return [(start, end, False) for start, end in spans]
    found = []
    for start, end in spans:
        sentence = text[start:end]
        fragment = is_fragment(sentence, fewest=9 if strict else 4)
        if start == skip and end < len(text) and numbered_level(text) > 1:
            fragment = fragment or length_in_words(sentence) < 6  # a heading run into its text
        if strict and draft.lines and not listed:
            fragment = fragment or is_cut_off(sentence, opens=cased and start == 0)
        found.append((start, end, not fragment and start not in notices and is_readable(sentence)))
    return found


def _with_any_words_as_body(
    sentences: list[Sentence], blocks: list[Block], text: str
) -> list[Sentence]:
    """A document of nothing but labels or headings is still summarised, from those."""
    worded = {s for s in sentences if any(map(str.isalpha, text[s.start : s.end]))}
    chosen = {s for s in worded if blocks[s.block].kind in PROSE} or worded
    return [sentence._replace(body=sentence in chosen) for sentence in sentences]
