"""Markdown and plain text."""

import re
from collections.abc import Callable

from ringkas.exporting.lines import Ink, Layout, Line, Run, Style

_INDENTS = {Style.PASSAGE: "", Style.LEAD_IN: "", Style.LED: "    ", Style.LIST_ITEM: ""}
_MARKDOWN_INKS = {
    Ink.HIGHLIGHT: "<mark>{}</mark>",
    Ink.MARKED: "<u>{}</u>",
    Ink.STRONG: "**{}**",
    Ink.OWN: "\\[{}\\]",
}
_TEXT_INKS = {Ink.HIGHLIGHT: "[[{}]]", Ink.MARKED: "{{{{{}}}}}", Ink.OWN: "[{}]"}
_INLINE_MARKUP = re.compile(r"[\\`*_\[\]<>~|$#]|&(?=#?\w+;)")
_BLOCK_MARKUP = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")


def to_markdown(layout: Layout) -> str:
    return _joined(layout, _markdown_line)


def to_text(layout: Layout) -> str:
    return _joined(layout, _text_line)


def _joined(layout: Layout, write: Callable[[Line], str]) -> str:
    lines = (write(line) for division in layout.divisions for line in division.lines)
    return "\n\n".join(lines) + "\n"


def _markdown_line(line: Line) -> str:
    text = _BLOCK_MARKUP.sub(r"\1\\", "".join(map(_markdown_run, line.runs)).strip())
    if line.style in (Style.TITLE, Style.HEADING):
        return f"{'#' * min(line.level + 1, 6)} {text}"
    if line.style in (Style.NOTICE, Style.NOTE):
        return f"> {text}"
    return f"{_INDENTS[line.style]}- {text}" if line.style in _INDENTS else text


def _markdown_run(run: Run) -> str:
    text = _INLINE_MARKUP.sub(r"\\\g<0>", run.text)
    return _MARKDOWN_INKS.get(run.ink, "{}").format(text)


def _text_line(line: Line) -> str:
    text = "".join(_TEXT_INKS.get(run.ink, "{}").format(run.text) for run in line.runs)
    if line.style is Style.NOTE:
        return f"    {text}"
    if line.style is Style.TITLE or line.level == 1:
        return f"{text}\n{('-' if line.level else '=') * min(len(text), 72)}"
    bullet = "–" if line.style is Style.LED else "•"
    return f"{_INDENTS[line.style]}{bullet} {text}" if line.style in _INDENTS else text
