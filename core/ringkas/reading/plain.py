"""Plain text and Markdown: hard-wrapped, one paragraph a line, or parted by blank lines."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.headings import guess_headings, looks_like_heading
from ringkas.reading.joining import Joiner
from ringkas.reading.markdown import without_marks
from ringkas.reading.raw_blocks import (
    BULLET,
    NUMBERING,
    RawBlock,
    RawDocument,
    is_unspaced,
    paragraph_or_item,
    tidy,
)

_WIDEST_WRAP = 140

_HEADING = re.compile(r"(#{1,6}) (.*)")
_UNDERLINE = re.compile(r"={3,}|-{3,}|~{4,}")
_RULE = re.compile(r"[-=*_~#+|: ]{3,}")
_FENCE = re.compile(r"(```|~~~)[`~]* ?[\w+#.-]*")
_FRONT_MATTER = re.compile(r"---\n(\w[\w -]*:.*\n(?:.*\n){0,60}?)(?:---|\.\.\.)\n")
_TITLE_FIELD = re.compile(r"""^title: *["']?(.+?)["']?$""", re.MULTILINE)
_COMMENT = re.compile(r"^<!--(?:(?!<!--).){0,5000}?-->", re.MULTILINE | re.DOTALL)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}[A-Za-z]")
_DEFINITION = re.compile(r"\[[^\]]{1,80}\]: ")
_ONLY_LINKS = re.compile(r"(?:[*+-] |\d+\. )?!?\[.*\)")


def read_plain(text: str) -> RawDocument:
    text = text.removeprefix("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n")
    title = None
    if front := _FRONT_MATTER.match(text):
        title = tidy(field[1]) if (field := _TITLE_FIELD.search(front[1])) else None
        text = text[front.end() :]
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    if "<!--" in text:
        text = _COMMENT.sub("", text)
    drafts = [draft for draft in _Paragraphs(text) if draft.text]
    guess_headings(drafts)
    return RawDocument(drafts, title)


class _Paragraphs:
    def __init__(self, text: str) -> None:
        self._raw = text.splitlines()
        self._lines = [tidy(line) for line in self._raw]
        self._joiner = Joiner(self._lines)
        self._cased = not text.islower()
        self._width = _wrap_width([line for line in self._lines if line])
        self._double_spaced = bool(self._width) and not any(
            a and b for a, b in pairwise(self._lines)
        )

    def __iter__(self) -> Iterator[RawBlock]:
        held: list[str] = []
        blanks, fence = 1, ""
        for raw, line in zip(self._raw, self._lines, strict=True):
            if fence:
                fence = "" if line.startswith(fence) else fence
                yield RawBlock("" if not fence else line, Kind.ASIDE)
                continue
            if line[:1] == ">":
                line = line.lstrip("> ")
            if not line:
                blanks += 1
                continue
            marked = None
            if not line[0].isalpha() or "|" in line or raw.startswith(("    ", "\t")):
                if len(held) == 1 and not blanks and _is_underlined(held[0], line):
                    yield RawBlock(without_marks(held.pop()), Kind.HEADING, 1 + (line[0] != "="))
                    continue
                if opening := _FENCE.fullmatch(line):
                    fence, marked = opening[1], RawBlock("")
                else:
                    marked = _marked_line(raw, line, bool(held) and not blanks)
            if held and (marked or not self._runs_on(held, line, blanks)):
                yield self._paragraph(held)
                held = []
            if marked:
                yield marked
            else:
                held.append(line)
            blanks = 0
        if held:
            yield self._paragraph(held)

    def _runs_on(self, held: list[str], line: str, blanks: int) -> bool:
        last = held[-1]
        full = bool(self._width) and len(last) + len(line.partition(" ")[0]) >= 0.85 * self._width
        if blanks > (1 if self._double_spaced else 0):
            broken = last[-1].isalpha() or last[-1] == ","
            return self._cased and broken and line[0].islower() and not NUMBERING.match(line)
        if BULLET.match(line) or NUMBERING.match(line):
            in_list = BULLET.match(held[0]) or NUMBERING.match(held[0])
            return full and not in_list and not is_finished(last) and last[-1] not in ":;"
        if full or (line[0].islower() and self._cased):
            return True
        if not self._width:
            return last[-1] == "," and len(held) > 1
        if "](" in last or "](" in line:
            return True
        return not (is_finished(last) or looks_like_heading(last) or len(last) < self._width / 2)

    def _paragraph(self, lines: list[str]) -> RawBlock:
        text = lines[0] if len(lines) == 1 else self._joiner.join(lines)
        draft = paragraph_or_item(text)
        bold = text.startswith("**") and text.find("**", 2) == len(text) - 2
        draft.text = without_marks(draft.text)
        if "](" in text and text.count("](") < 4 and _ONLY_LINKS.fullmatch(text):
            draft.role = draft.role if is_finished(draft.text) else Kind.ASIDE
        elif bold and looks_like_heading(draft.text):
            draft.role, draft.level = Kind.HEADING, 3
        return draft


def _wrap_width(lines: list[str]) -> int:
    """The width at which the lines were wrapped, or 0 if they were not."""
    broken = sorted(
        len(line)
        for line, following in pairwise(lines)
        if len(line) <= _WIDEST_WRAP
        and (following[0].islower() or is_unspaced(following[0]))
        and line[-1] not in ".!?:;。！？"
    )
    if not broken:
        return 0
    width = broken[len(broken) * 3 // 4]
    full = [line for line in lines if 0.8 * width < len(line) < 1.15 * width]
    unfinished = sum(not is_finished(line) for line in full)
    wrapped = sum(map(len, full)) > 0.3 * sum(map(len, lines)) and unfinished * 2 >= len(full)
    return width if wrapped and len(broken) * 5 >= len(full) else 0


def _is_underlined(text: str, line: str) -> bool:
    return bool(_UNDERLINE.fullmatch(line)) and len(text) < 150 and not text.endswith(".")


def _marked_line(raw: str, line: str, in_paragraph: bool) -> RawBlock | None:
    """A line that stands by itself: a heading, a rule, a table's row or a line of code."""
    if heading := _HEADING.match(line):
        return RawBlock(without_marks(heading[2].rstrip("# ")), Kind.HEADING, len(heading[1]))
    if _RULE.fullmatch(line):
        return RawBlock("")
    row = line[0] == "|" or line.count(" | ") > 1 or (not in_paragraph and "| " in line[:60])
    if row or _DEFINITION.match(line):
        return RawBlock(without_marks(line), Kind.ASIDE)
    code = raw.startswith(("    ", "\t")) and (line[-1] in "{}" or line[:2] in ("$ ", "//"))
    if code or (line[0] == "<" and line[-1] == ">" and not in_paragraph):
        return RawBlock(line, Kind.ASIDE)
    return None
