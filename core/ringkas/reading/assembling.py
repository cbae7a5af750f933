"""From any format's blocks to a document: one text, its structure, and its sentences."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ringkas.document import PROSE, Block, Box, Document, Kind, PrintedLines, Sentence, Span
from ringkas.language.identifying import identify_language
from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import split_sentences
from ringkas.reading import slide_structure
from ringkas.reading.body_sentences import BodyJudge
from ringkas.reading.citation import find_citation
from ringkas.reading.evidence import Evidence
from ringkas.reading.governed import governing_headings
from ringkas.reading.governing import names_a_side
from ringkas.reading.headings import numbered_level
from ringkas.reading.kinds import decide_kinds, labelled_title
from ringkas.reading.lists import ListFinder
from ringkas.reading.outline.sections import find_outline
from ringkas.reading.raw_blocks import Mark, RawDocument
from ringkas.reading.regrouping import regrouped, run_in_label
from ringkas.reading.tables import find_tables

_ABSTRACT_LABEL = Phrasing(r"<abstract_labels>(?:[:.] | ?[–—] ?| - )(?=[A-Z])", cased=True)
_EARLY_PAUSE = re.compile(r"[^:.!–—-]{2,60}+[:.!–—-].")
_BETWEEN_BLOCKS = "\n\n"
_NOT_SAID = (Kind.QUOTED_MAIL, Kind.SIGNATURE, Kind.BYLINE)
_ALWAYS_SPLIT = (*PROSE, Kind.QUOTED_MAIL)  # of which a reader may add one sentence by hand
_LONGEST_UNSPLIT = 200  # characters of a block that is not prose


def assemble(reading: RawDocument, language: str | None = None) -> Document:
    raw = regrouped([block for block in reading.blocks if block.text])
    evidence = Evidence(raw, has_title=bool(reading.title))
    blocks = _placed(evidence, decide_kinds(evidence))
    text = _BETWEEN_BLOCKS.join(evidence.texts)
    prose = [part.text for part, block in zip(raw, blocks, strict=True) if block.kind in PROSE]
    language = language or identify_language(prose or evidence.texts)
    judge = BodyJudge(text, prose)

    spans, run_ins = _sentence_spans(evidence.texts, blocks, language, judge.cased)
    tables, cell_labels = find_tables(raw, blocks)
    cells = {index: block.cell for index, block in enumerate(raw) if block.in_table}
    fresh = slide_structure.fresh_starts(raw)
    lists = ListFinder(text, blocks, spans, cells, set(fresh))
    answered = {index for index, (start, end) in run_ins.items() if names_a_side(text[start:end])}
    headings = governing_headings(text, blocks, cells, lists.openings, answered, fresh)
    for index in {*headings, *cell_labels, *lists.openings, *run_ins}:
        # "Fact:" in a section of myths is no myth.
        outer = () if index in answered else (headings, cell_labels, lists.openings)
        lead_in = [span for found in outer for span in found.get(index, ())]
        lead_in += [run_ins[index]] if index in run_ins else []
        blocks[index] = blocks[index]._replace(lead_in=tuple(dict.fromkeys(lead_in)))

    lines, sentences = _sentences(evidence, blocks, spans, judge, reading.page_labels)
    if not any(sentence.body for sentence in sentences):
        sentences = _with_any_words_as_body(sentences, blocks, text)
    title = reading.title or _title(evidence) or reading.fallback_title
    if reading.slide_count:
        sentences = slide_structure.with_telling_titles(raw, sentences)
        sections, chapters = slide_structure.outline(raw, blocks, sentences)
    else:
        sections, chapters = find_outline(raw, blocks, evidence.signposts, sentences, title)
    document = Document(
        title,
        language,
        text,
        tuple(sentences),
        tuple(blocks),
        sections,
        lists.lists,
        tables,
        chapters,
        notices=tuple(reading.notices),
        page_count=reading.page_count,
        page_labels=reading.page_labels,
        lines=lines,
        held_pdf=reading.held_pdf,
        slide_count=reading.slide_count,
        speaker_notes=slide_structure.notes_spans(raw, blocks),
    )
    return replace(document, citation=find_citation(document, reading.stated))


def _placed(evidence: Evidence, verdicts: Sequence[Mark]) -> list[Block]:
    blocks, start, marked_level = [], 0, 0
    governing = set(evidence.governing_lines)
    for index, (raw, (kind, rule)) in enumerate(zip(evidence.blocks, verdicts, strict=True)):
        level, label = 0, None
        if kind is Kind.HEADING and index in governing:
            level = numbered_level(raw.text) or marked_level + 1
        elif kind is Kind.HEADING:
            level = marked_level = raw.level or numbered_level(raw.text) or 1
        elif kind in PROSE:
            level = raw.level if kind is Kind.LIST_ITEM else 0
            if span := evidence.labels.get(index):
                label = start + span[0], start + span[1]
        blocks.append(Block(start, start + len(raw.text), kind, rule, level, label))
        start += len(raw.text) + len(_BETWEEN_BLOCKS)
    return blocks


def _title(evidence: Evidence) -> str | None:
    if Kind.TITLE in evidence.kinds:
        return evidence.texts[evidence.kinds.index(Kind.TITLE)].rstrip("*∗⋆†‡, ")
    return labelled_title(evidence)


def _sentence_spans(
    texts: Sequence[str], blocks: Sequence[Block], language: str, cased: bool
) -> tuple[list[list[Span]], dict[int, Span]]:
    """Each block's sentences, which leave out its label; and the run-in labels, such as "Myth:"."""
    spans, run_ins = [], {}
    for index, (text, block) in enumerate(zip(texts, blocks, strict=True)):
        offset, kind, label, start, end = block.start, block.kind, block.label, 0, len(text)
        if kind not in _ALWAYS_SPLIT and end < _LONGEST_UNSPLIT:
            spans.append([(offset, offset + end)])
            continue
        if label and label[0] > offset:
            end = label[0] - offset
        elif label:
            start = label[1] - offset + text.startswith(" ", label[1] - offset)
        if kind in PROSE and _EARLY_PAUSE.match(text, start):
            if ends := run_in_label(text, start):
                run_ins[index], start = (offset + start, offset + ends[0]), ends[1]
            elif found := _ABSTRACT_LABEL.match(text):
                start = found.end()
        offset += start
        found_spans = split_sentences(text[start:end], language, cased=cased)
        spans.append([(offset + first, offset + last) for first, last in found_spans])
    return spans, run_ins


def _sentences(
    evidence: Evidence,
    blocks: Sequence[Block],
    spans: Sequence[list[Span]],
    judge: BodyJudge,
    page_labels: Sequence[str],
) -> tuple[PrintedLines, list[Sentence]]:
    lines, sentences = PrintedLines(), []
    for index, (raw, block, found) in enumerate(zip(evidence.blocks, blocks, spans, strict=True)):
        for start, end, box in raw.lines:
            lines.add(block.start + start, block.start + end, box)
        if raw.slide:
            lines.add(block.start, block.end, Box(raw.slide.number, 0, 0, 0, 0))
        is_prose, is_cued = block.kind in PROSE, index in evidence.cued
        all_minor = is_prose and judge.is_minor(raw)
        for span in found:
            body, minor = judge.judge(block, raw, span, is_cued) if is_prose else (False, False)
            page = lines.page_at(span[0]) if raw.lines or raw.slide else None
            label = None if not page else page_labels[page - 1] if page_labels else str(page)
            minor = body and (minor or all_minor)
            time = raw.time_at(span[0] - block.start) if raw.times else None
            sentences.append(Sentence(*span, page, body, index, minor, label, time))
        leads_on = index + 1 < len(blocks) and blocks[index + 1].lead_in
        if is_prose and raw.text[-1] == ":" and found and not leads_on:
            # It announces a table or a picture, which no summary shows.
            sentences[-1] = sentences[-1]._replace(minor=sentences[-1].body)
    return lines, sentences


def _with_any_words_as_body(
    sentences: list[Sentence], blocks: list[Block], text: str
) -> list[Sentence]:
    """A document of nothing but labels or headings is still summarised, from those."""
    worded = {s for s in sentences if any(map(str.isalpha, text[s.start : s.end]))}
    chosen = {s for s in worded if blocks[s.block].kind in PROSE}
    for left_out in (_NOT_SAID, (Kind.QUOTED_MAIL,), ()):
        chosen = chosen or {s for s in worded if blocks[s.block].kind not in left_out}
    return [sentence._replace(body=sentence in chosen) for sentence in sentences]
