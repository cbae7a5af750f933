"""Typed text: hard-wrapped, one paragraph a line, or parted by blank lines."""

import re
from collections.abc import Iterator

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.headings import looks_like_heading
from ringkas.reading.joining import Joiner
from ringkas.reading.markdown_marks import References, may_have_marks, without_marks
from ringkas.reading.raw_blocks import NUMBERING, Mark, RawBlock, paragraph_or_item, tidy
from ringkas.reading.tables import as_table
from ringkas.reading.wrapping import Wrapping, is_item, opens_items

AMOUNT_OVER = re.compile(r">=? ?[£$€]?\d[\d.,]*(?![\d.,)]|(?<=\.) )")  # no quotation: "> 50 kg"

_HEADING = re.compile(r"(#{1,6}) (.*)")
_UNDERLINE = re.compile(r"={3,}|-{3,}|~{4,}")
_RULE = re.compile(r"[-=*_~#+|: ]{3,}")
_FOOTNOTE = re.compile(r"\\?\[\^[^\]]{1,80}\]: ")
_ONLY_LINKS = re.compile(r"(?:[*+-] |\d+\. )?!?\[.*\)")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_TYPED_BOXES = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}

_LONGEST_UNDERLINED = 150  # characters
_FEWEST_LINKS_IN_PROSE = 4
_LEAST_INDENT = 2  # columns
_BOLD_LEVEL = 3

_MARKED_HEADING = Mark(Kind.HEADING, "typed heading mark")
_BOLD_LINE = Mark(Kind.HEADING, "a short line in bold")
_LINKS = Mark(Kind.FURNITURE, "nothing but links")
_NOTE = Mark(Kind.FOOTNOTE, "Markdown footnote")
_CODE = Mark(Kind.CODE, "typed code")
_INDENTED = Mark(Kind.LIST_ITEM, "indented under an item")


class TypedLines:
    def __init__(self, lines: list[str]) -> None:
        self.references: References = {}
        self._raw, self._tidy = lines, [tidy(line) for line in lines]
        self._joiner, self._wrapping = Joiner(self._tidy), Wrapping(self._tidy)
        self._has_marks = may_have_marks("".join(lines))
        self._indents: list[int] = []  # of the items of the lists that are open

    def blocks(self, part: list[str] | None = None) -> Iterator[RawBlock]:
        """Of the whole text, or of some lines of it."""
        raws, lines = (self._raw, self._tidy) if part is None else (part, list(map(tidy, part)))
        self._indents = []
        held: list[str] = []
        rows: list[list[str]] = []
        first, blanks, spaced, among_items = "", 1, True, False
        for place, (raw, line) in enumerate(zip(raws, lines, strict=True)):
            if line[:1] == ">" and not AMOUNT_OVER.match(line):
                line = line.lstrip("> ")
            if not line:
                blanks += 1
                continue
            marked = cells = None
            if not line[0].isalpha() or "|" in line or "\t" in raw or raw[0] == " ":
                if len(held) == 1 and not blanks and _is_underlined(held[0], line):
                    yield self.heading(held.pop(), 1 + (line[0] != "="))
                    continue
                marked = self._marked_line(raw, line, bool(held) and not blanks)
                cells = None if marked else _cells_of(raws, place, line)
            if rows and (blanks or not (cells or (marked and not marked.text))):
                yield from as_table(list(map(self.cells, rows)))
                rows = []
            if held and (
                marked or cells or not self._wrapping.runs_on(held, line, blanks, among_items)
            ):
                yield self._paragraph(held, first, spaced)
                goes_on = among_items and (line[0].islower() or not (blanks or is_item(line)))
                among_items = (goes_on or opens_items(held)) and not (marked or is_item(line))
                held = []
            if marked:
                yield marked
                among_items = bool(marked.text) and opens_items([marked.text])
            elif cells:
                rows.append(cells)
            else:
                if not held:
                    first, spaced = raw, blanks > 0
                held.append(line)
            blanks = 0
        if held:
            yield self._paragraph(held, first, spaced)
        yield from as_table(list(map(self.cells, rows)))

    def heading(self, text: str, level: int) -> RawBlock:
        return RawBlock(without_marks(text, self.references), mark=_MARKED_HEADING, level=level)

    def cells(self, row: list[str]) -> list[list[RawBlock]]:
        return [[self._block(tidy(line)) for line in _LINE_BREAK.split(cell)] for cell in row]

    @staticmethod
    def with_tick_box(text: str) -> str:
        """Markdown shows "[ ]" and "[x]" after a bullet as boxes."""
        return _TYPED_BOXES[text[:4]] + text[4:] if text[:4] in _TYPED_BOXES else text

    def _paragraph(self, lines: list[str], first: str, spaced: bool) -> RawBlock:
        if len(lines) > 1:
            lines = [line.removesuffix("\\") or line for line in lines]  # Markdown's hard break
        text = lines[0] if len(lines) == 1 else self._joiner.join(lines)
        block = self._block(text)
        block.follows_blank = spaced
        is_listed = block.mark.kind is Kind.LIST_ITEM if block.mark else NUMBERING.match(text)
        if not (is_listed or self._indents):
            return block
        indent = len(first.expandtabs(4)) - len(first.expandtabs(4).lstrip())
        while self._indents and indent < self._indents[-1] + _LEAST_INDENT:
            self._indents.pop()
        if is_listed:
            self._indents.append(indent)
            block.level = len(self._indents)
        elif self._indents and not block.mark:
            block.mark, block.level = _INDENTED, len(self._indents)
        return block

    def _block(self, text: str) -> RawBlock:
        block = paragraph_or_item(text)
        words = self.with_tick_box(block.text) if block.mark else block.text
        block.text = without_marks(words, self.references) if self._has_marks else words
        if block.text is words:
            return block
        if 0 < text.count("](") < _FEWEST_LINKS_IN_PROSE and _ONLY_LINKS.fullmatch(text):
            block.mark = block.mark if is_finished(block.text) else _LINKS
        elif text[:2] in ("**", "__") and text.find(text[:2], 2) == len(text) - 2:  # noqa: SIM102
            if looks_like_heading(block.text):
                block.mark, block.level = _BOLD_LINE, _BOLD_LEVEL
        return block

    def _marked_line(self, raw: str, line: str, in_paragraph: bool) -> RawBlock | None:
        """A line that stands by itself: a heading, a rule or a line of code."""
        if heading := _HEADING.match(line):
            return self.heading(heading[2].rstrip("# "), len(heading[1]))
        if _RULE.fullmatch(line):
            return RawBlock("")
        if note := _FOOTNOTE.match(line):
            return RawBlock(without_marks(line[note.end() :], self.references), mark=_NOTE)
        code = raw.startswith(("    ", "\t")) and (line[-1] in "{}" or line[:2] in ("$ ", "//"))
        if code or (line[0] == "<" and line[-1] == ">" and not in_paragraph):
            return RawBlock(line, mark=_CODE)
        return None


def _is_underlined(text: str, line: str) -> bool:
    is_short = len(text) < _LONGEST_UNDERLINED and not text.endswith(".")
    return is_short and bool(_UNDERLINE.fullmatch(line))


def _cells_of(raws: list[str], place: int, line: str) -> list[str] | None:
    """Of a row typed between bars, or with as many bars or tabs as the row above or below it."""
    if "|" in (line[0], line[-1]):
        return line.removeprefix("|").removesuffix("|").split("|")
    raw = raws[place]
    beside = raws[max(place - 1, 0) : place] + raws[place + 1 : place + 2]
    for rule in "|\t":
        if rule in raw.strip() and not is_item(line):
            count = raw.count(rule)
            if any(other.count(rule) == count and rule in other.strip() for other in beside):
                return raw.split(rule)
    return line.split("|") if line.count(" | ") > 1 and not is_finished(line) else None
