"""Markdown's blocks, as markdown-it-py finds them."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ringkas.document import Kind
from ringkas.reading.limits import DEPTH
from ringkas.reading.markdown_marks import parser
from ringkas.reading.raw_blocks import Mark, RawBlock, tidy
from ringkas.reading.tables import as_table
from ringkas.reading.typed_lines import AMOUNT_OVER, TypedLines
from ringkas.reading.wording import is_readable
from ringkas.reading.wrapping import is_item

if TYPE_CHECKING:
    from markdown_it.token import Token

_SIGNS = "`~]|"
_STRUCTURE = re.compile(
    r"\n[ >]*+(?:```|~~~(?!~)|\[[^\]\n]{1,80}\]: |\|? *+:?-++:? *+\|[-:| ]*+\n)"
)
_LINKS = ("](http", "](mailto:", "](#", "](.", "](/")
_HOLDERS = ("blockquote_open", "list_item_open")
_CODE = Mark(Kind.CODE, "Markdown code")
_ITEM = Mark(Kind.LIST_ITEM, "Markdown list")
_LAST_LINES = 3  # of which one ends a sentence, in prose
_LONGEST_NUMBER = 3  # digits; a longer one is a year that opens a line


def has_markdown(text: str) -> bool:
    """Has it more than the headings, lists and quotations that plain text is typed with too?"""
    if not any(map(text.__contains__, _SIGNS)):
        return False
    return any(map(text.__contains__, _LINKS)) or bool(_STRUCTURE.search(f"\n{text}\n"))


def markdown_blocks(lines: list[str], typed: TypedLines) -> list[RawBlock]:
    source = "\n".join(["\\" + line if AMOUNT_OVER.match(line) else line for line in lines])
    # A footnote would pass for the definition of a link, and vanish.
    source = source.replace("\n[^", "\n\n\\[^") if "[^" in source else source
    tokens: list[Token] = []
    parser().block.parse(source.replace("\0", ""), parser(), typed.references, tokens)
    if any(token.level >= DEPTH and token.type in _HOLDERS for token in tokens):
        return list(typed.blocks())  # the parser drops what lies deeper
    return list(_Walker(iter(tokens), source.split("\n"), typed).blocks(0))


class _Walker:
    def __init__(self, tokens: Iterator["Token"], lines: list[str], typed: TypedLines) -> None:
        self._tokens, self._lines, self._typed = tokens, lines, typed

    def blocks(self, depth: int) -> Iterator[RawBlock]:
        """Up to the end of the list item or quotation that is open. `depth` counts lists."""
        for token in self._tokens:
            if token.type in ("list_item_close", "blockquote_close"):
                return
            if token.type == "heading_open":
                yield from self._heading(token)
            elif token.type == "inline":
                yield from self._typed.blocks(self._lines_of(token, in_item=depth > 0))
            elif token.type == "blockquote_open":
                yield from self.blocks(depth)
            elif token.type.endswith("list_open"):
                yield from self._list(depth + 1)
            elif token.type == "table_open":
                yield from self._table()
            elif token.type in ("fence", "code_block") and self._is_prose(token):
                yield from self._typed.blocks(token.content.split("\n"))
            elif token.type in ("fence", "code_block"):
                yield from (RawBlock(tidy(line), mark=_CODE) for line in token.content.split("\n"))

    def _lines_of(self, paragraph: "Token", *, in_item: bool) -> list[str]:
        """An item's indented lines are one, however they end."""
        lines: list[list[str]] = []
        for place, line in enumerate(paragraph.content.split("\n"), (paragraph.map or [0])[0]):
            if (
                lines
                and in_item
                and self._lines[place].startswith((" ", "\t"))
                and not is_item(line.strip())
            ):
                lines[-1].append(line)
            else:
                lines.append([line])
        return [" ".join(parts) for parts in lines]

    def _is_prose(self, code: "Token") -> bool:
        """Plain text is often indented, or ruled off with tildes, and a fence may be left open."""
        if code.type == "fence":
            last = self._lines[(code.map or [0, 0])[1] - 1]
            is_closed = code.markup[:3] in last
            if is_closed and (code.info or code.markup[0] == "`"):
                return False
        lines = [line for line in map(tidy, code.content.split("\n")) if line]
        if code.type == "code_block" and lines and is_item(lines[0]):
            return True
        return any(
            line[-1] in ".?!" and " " in line and is_readable(line) for line in lines[-_LAST_LINES:]
        )

    def _heading(self, opening: "Token") -> Iterator[RawBlock]:
        *above, line = next(self._tokens).content.split("\n")
        # Dashes under a paragraph were meant as a rule.
        if opening.markup[0] != "#" and (above or line.endswith(".")):
            yield from self._typed.blocks([*above, line])
        else:
            yield self._typed.heading(tidy(line), int(opening.tag[1]))

    def _list(self, depth: int) -> Iterator[RawBlock]:
        typed = shown = -1
        for item in self._tokens:
            if item.type != "list_item_open":
                return
            blocks = [block for block in self.blocks(depth) if block.text]
            label = ""
            if item.info:  # "1." typed before every item counts up, as it is shown
                shown = shown + 1 if int(item.info) == typed else int(item.info)
                typed, label = int(item.info), f"{shown}{item.markup} "
            for place, block in enumerate(blocks):
                if place == 0:
                    block.text = label + self._typed.with_tick_box(block.text)
                # A line typed straight under the last item, with no indent, is no part of it.
                is_lazy = place and not block.follows_blank and not block.mark
                if not (block.level or is_lazy or len(item.info) > _LONGEST_NUMBER):
                    block.mark, block.level = block.mark or _ITEM, depth
                yield block

    def _table(self) -> list[RawBlock]:
        rows: list[list[str]] = []
        for token in self._tokens:
            if token.type == "table_close":
                break
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "inline":
                rows[-1].append(token.content)
        return as_table([self._typed.cells(row) for row in rows], 1 if any(rows[0]) else 0)
