"""Markdown's marks inside a paragraph. Anything else that was typed, HTML included, stays text."""

import re
from collections.abc import Iterator
from functools import cache
from html import unescape
from html.entities import html5
from typing import TYPE_CHECKING, Any

from ringkas.reading.limits import DEPTH
from ringkas.reading.raw_blocks import tidy
from ringkas.reading.superscripts import without_typed_marks

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

References = dict[str, Any]  # the parser's record of the links that a text defines

_MARK = re.compile(
    r"\]\(|(?:\*\*|~~|(?<!\w)__)[^\s*_~]|<(?:https?|mailto):|\\[\\`*_{}\[\]()#+.!|<>~-]"
    r"|(?<![`\w])`[^`' ][^`]{0,200}`(?![`\w])"
)
_MARK_CUES = ("](", "**", "~~", "__", "<", "\\", "`")
# Plain text has this much of Markdown too, and is read without loading the parser.
_STRESS = re.compile(r"(?<![\w*])([*_])(?=[^\s*_])(.{1,400}?)(?<=\S)\1(?![\w*])")
_ENTITY = re.compile(r"&#?\w{1,30};")
_UNSEEN_START = re.compile(
    r"<!--|<(del|s|strike|script|style)(?: [^<>]{0,300})?>"
    r"|<(p|div|span|section|details|table|font|small|[abiu]|em|strong|[uo]l|li|h[1-6])"
    r" [^<>]{0,300}?(?:\bhidden\b(?<![-\"']hidden)|display: ?none|line-through)"
    r"[^<>]{0,300}>",
    re.IGNORECASE,
)


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False, "maxNesting": DEPTH + 1})
    markdown.validateLink = lambda url: True  # type: ignore[method-assign]  # none is followed
    return markdown.enable(["table", "strikethrough"])


def without_unseen(text: str) -> str:
    """Less its comments, and the HTML elements that are hidden or struck out."""
    if "<" not in text:
        return text
    kept, done, unclosed = [], 0, set()
    for start in _UNSEEN_START.finditer(text):
        closing = f"</{name}>" if (name := start[1] or start[2]) else "-->"
        if start.start() < done or closing in unclosed or text.endswith("`", 0, start.start()):
            continue
        if (end := text.find(closing, start.end())) < 0:
            unclosed.add(closing)
        else:
            kept.append(text[done : start.start()])
            done = end + len(closing)
    return "".join(kept) + text[done:]


def may_have_marks(text: str) -> bool:
    return any(map(text.__contains__, "[*_~&<\\`"))


def without_marks(typed: str, references: References) -> str:
    if not may_have_marks(text := typed):
        return typed
    if (any(map(text.__contains__, _MARK_CUES)) and _MARK.search(text)) or (
        references and "[" in text
    ):
        (inline,) = parser().parseInline(text, references)
        text = "".join(_shown(inline.children or []))
    else:
        text = _STRESS.sub(r"\2", text) if "*" in text or "_" in text else text
        text = _ENTITY.sub(_character, text)
    shown = without_typed_marks(text)
    return typed if shown == typed else tidy(shown)


def _character(entity: re.Match[str]) -> str:
    """Only a whole name counts: "&notes;" is not "¬es;"."""
    return unescape(entity[0]) if entity[0][1] == "#" else html5.get(entity[0][1:], entity[0])


def _shown(tokens: list["Token"]) -> Iterator[str]:
    struck, last = 0, ""
    are_signs: list[bool] = []  # of each open pair of stars: the stars of "2*3*4" multiply
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        piece = ""
        if token.tag == "s":
            struck += token.nesting
        elif token.type in ("em_open", "strong_open"):
            after = following.content[:1] if following else ""
            in_word = last[-1:].isalnum() and token.markup == "*"
            are_signs.append(in_word or (last[-1:].isdigit() and after.isdigit()))
            piece = token.markup * are_signs[-1]
        elif token.type in ("em_close", "strong_close"):
            piece = token.markup * are_signs.pop()
        elif token.type != "image":
            piece = token.content
        if piece and not struck:
            yield (last := piece)
