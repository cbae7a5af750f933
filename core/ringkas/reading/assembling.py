"""From any format's blocks to a document: one text, its structure, and its sentences."""

from collections.abc import Sequence

from ringkas.document import PROSE, Block, Document, Kind, PrintedLines, Sentence, Span
from ringkas.language.identifying import identify_language
from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import split_sentences
from ringkas.reading.body_sentences import BodyJudge
from ringkas.reading.evidence import Evidence
from ringkas.reading.governing import names_a_side
from ringkas.reading.headings import find_sections, numbered_level
from ringkas.reading.kinds import decide_kinds, labelled_title
from ringkas.reading.lead_ins import LeadIns
from ringkas.reading.raw_blocks import Mark, RawBlock, RawDocument
from ringkas.reading.regrouping import regrouped, run_in_label
from ringkas.reading.tables import find_tables

_ABSTRACT_LABEL = Phrasing(r"<abstract_labels>(?:[:.] | ?[–—] ?| - )(?=[A-Z])", cased=True)
_BETWEEN_BLOCKS = "\n\n"
_LONGEST_UNSPLIT = 200  # characters of a block that is not prose


def assemble(reading: RawDocument, language: str | None = None) -> Document:
    raw = regrouped([block for block in reading.blocks if block.text])
    evidence = Evidence(raw, has_title=bool(reading.title))
    blocks = _placed(evidence, decide_kinds(evidence))
    text = _BETWEEN_BLOCKS.join(evidence.texts)
    prose = [part.text for part, block in zip(raw, blocks, strict=True) if block.kind in PROSE]
    language = language or identify_language(prose or evidence.texts)
    judge = BodyJudge(text, prose)

    run_ins: dict[int, Span] = {}
    spans = []
    for index, (part, block) in enumerate(zip(raw, blocks, strict=True)):
        found, run_in = _sentence_spans(part.text, block, language, judge.cased)
        spans.append(found)
        if run_in:
            run_ins[index] = run_in
    tables, cell_labels = find_tables(raw, blocks)
    lead_ins = LeadIns(text, blocks, spans, _cells_of(raw))
    for index in {*lead_ins.headings, *lead_ins.openings, *cell_labels, *run_ins}:
        if blocks[index].kind in PROSE:
            outer = (
                *lead_ins.headings.get(index, ()),
                *cell_labels.get(index, ()),
                *lead_ins.openings.get(index, ()),
            )
            lead_in = _lead_in(text, outer, run_ins.get(index))
            blocks[index] = blocks[index]._replace(lead_in=lead_in)

    lines, sentences = _sentences(evidence, blocks, spans, judge)
    if not any(sentence.body for sentence in sentences):
        sentences = _with_any_words_as_body(sentences, blocks, text)
    return Document(
        reading.title or _title(evidence) or reading.fallback_title,
        language,
        text,
        tuple(sentences),
        tuple(blocks),
        find_sections(text, blocks),
        lead_ins.lists,
        tables,
        notices=tuple(reading.notices),
        page_count=reading.page_count,
        lines=lines,
    )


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
    text: str, block: Block, language: str, cased: bool
) -> tuple[list[Span], Span | None]:
    """The block's sentences, which leave out its label, and the run-in label that governs them."""
    offset, start, end, run_in = block.start, 0, len(text), None
    if block.kind not in PROSE:
        if end < _LONGEST_UNSPLIT:
            return [(block.start, block.end)], None
    else:
        if block.label and block.label[0] > offset:
            end = block.label[0] - offset
        elif block.label:
            start = block.label[1] - offset + text.startswith(" ", block.label[1] - offset)
        if found := run_in_label(text, start):
            has_colon = text[found.end(1)] == ":"
            run_in, start = (offset + start, offset + found.end(1) + has_colon), found.end()
        elif found := _ABSTRACT_LABEL.match(text):
            start = found.end()
    offset += start
    spans = split_sentences(text[start:end], language, cased=cased)
    return [(offset + first, offset + last) for first, last in spans], run_in


def _cells_of(raw: Sequence[RawBlock]) -> dict[int, object]:
    return {
        index: (part.table, *part.slots[0][:2])
        for index, block in enumerate(raw)
        if (part := block.in_table)
    }


def _lead_in(text: str, outer: tuple[Span, ...], run_in: Span | None) -> tuple[Span, ...]:
    if not run_in:
        return tuple(dict.fromkeys(outer))
    # "Fact:" in a section of myths is no myth.
    return (run_in,) if names_a_side(text[slice(*run_in)]) else (*dict.fromkeys(outer), run_in)


def _sentences(
    evidence: Evidence, blocks: Sequence[Block], spans: Sequence[list[Span]], judge: BodyJudge
) -> tuple[PrintedLines, list[Sentence]]:
    lines, sentences, cued = PrintedLines(), [], set(evidence.cued)
    for index, (raw, block, found) in enumerate(zip(evidence.blocks, blocks, spans, strict=True)):
        for start, end, box in raw.lines:
            lines.add(block.start + start, block.start + end, box)
        verdicts = judge.judge(block, raw, found, index in cued)
        for (start, end), (body, minor) in zip(found, verdicts, strict=True):
            page = lines.page_at(start) if raw.lines else None
            sentences.append(Sentence(start, end, page, body, index, minor))
    return lines, sentences


def _with_any_words_as_body(
    sentences: list[Sentence], blocks: list[Block], text: str
) -> list[Sentence]:
    """A document of nothing but labels or headings is still summarised, from those."""
    worded = {s for s in sentences if any(map(str.isalpha, text[s.start : s.end]))}
    chosen = {s for s in worded if blocks[s.block].kind in PROSE} or worded
    return [sentence._replace(body=sentence in chosen) for sentence in sentences]
