"""The fonts, styles and lists that a .doc file defines, as in [MS-DOC] 2.9."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ringkas.reading.styled.list_numbers import DEEPEST, ListLevel
from ringkas.reading.styled.looks import DEEPEST_BASE, Look
from ringkas.reading.word.doc_properties import (
    Properties,
    Sprm,
    changed_look,
    changed_style,
    number,
    properties_of,
)
from ringkas.reading.word.doc_streams import Bytes, DocStreams, Part
from ringkas.reading.word.numbering import WordList, list_level
from ringkas.reading.word.paragraph_styles import PLAIN, ParagraphStyle

_FONT_NAME = 39  # bytes into a font's entry
_PARAGRAPH_STYLE, _RUN_STYLE = 1, 2
# A file names the built-in styles in its writer's language, and also numbers them.
_BUILT_IN = {
    **{level: f"heading {level}" for level in range(1, 10)},
    **dict.fromkeys(range(19, 28), "toc"),
    **{34: "caption", 62: "title", 74: "subtitle"},
}
_LEVELS, _SIMPLE_LIST = 9, 0x01
_LEGAL, _OWN_RESTART = 0x04, 0x08
_NEW_START, _NEW_LEVEL = 0x10, 0x20


class _Style(NamedTuple):
    name: str
    base: int
    paragraph: Properties
    run: Properties


class DocDefinitions:
    def __init__(self, streams: DocStreams) -> None:
        self.fonts = list(_fonts(source)) if (source := streams.part(Part.FONTS)) else []
        self._styles = dict(_styles(source)) if (source := streams.part(Part.STYLES)) else {}
        defined, used = streams.part(Part.LISTS), streams.part(Part.LIST_USES)
        self.lists = dict(enumerate(self._lists(defined, used), 1)) if defined and used else {}
        self.paragraph_style, self.look = cache(self._paragraph_style), cache(self._look)

    def _paragraph_style(self, identifier: int) -> ParagraphStyle:
        style = ParagraphStyle()
        for found in self._lineage(identifier):
            style = changed_style(style, found.paragraph).named(found.name)
        return style

    def _look(self, paragraph_style: int, packed: bytes) -> Look:
        look, own = PLAIN, properties_of(packed)
        styles = self._lineage(paragraph_style) + self._lineage(number(own, Sprm.RUN_STYLE, -1))
        for properties in [*(style.run for style in styles), own]:
            look = changed_look(look, properties, self.fonts)
        return look

    def _lineage(self, identifier: int) -> list[_Style]:
        lineage: list[_Style] = []
        while len(lineage) < DEEPEST_BASE and (style := self._styles.get(identifier)):
            lineage.insert(0, style)
            identifier = style.base
        return lineage

    def _lists(self, defined: Bytes, used: Bytes) -> Iterator[WordList]:
        heads = [defined.numbers("I22xBx") for _ in range(*defined.numbers("H"))]
        definitions = {
            key: {at: self._level(defined) for at in range(1 if flags & _SIMPLE_LIST else _LEVELS)}
            for key, flags in heads
        }
        for key, overrides in [used.numbers("I8xB3x") for _ in range(*used.numbers("I"))]:
            levels, restarts = dict(definitions.get(key, {})), {}
            used.take(4)
            for _ in range(overrides):
                start, flags = used.numbers("iI")
                at = flags & 0x0F
                if flags & _NEW_LEVEL:
                    levels[at] = self._level(used)
                    start = levels[at].start
                if flags & _NEW_START:
                    restarts[at] = start
            yield WordList(key, levels.get, restarts)

    def _level(self, source: Bytes) -> ListLevel:
        start, code, flags, run_size, paragraph_size, restart = source.numbers("iBB18xBBBx")
        source.take(paragraph_size)
        font = changed_look(PLAIN, properties_of(source.take(run_size)), self.fonts).font
        restart = restart if flags & _OWN_RESTART else DEEPEST
        return list_level(source.string(), code, font, start, bool(flags & _LEGAL), restart)


def _fonts(source: Bytes) -> Iterator[str]:
    for _ in range(*source.numbers("H2x")):
        entry = source.take(*source.numbers("B"))
        yield entry[_FONT_NAME:].decode("utf-16-le", "replace").partition("\0")[0]


def _styles(source: Bytes) -> Iterator[tuple[int, _Style]]:
    count, head_size = Bytes(source.counted()).numbers("HH")
    for identifier in range(count):
        if not (packed := source.counted()):
            continue
        built_in, base = Bytes(packed).numbers("HH")
        kind, entry = base & 0x0F, Bytes(packed, head_size)
        name = entry.string(closed=True).partition(",")[0]
        if kind in (_PARAGRAPH_STYLE, _RUN_STYLE):
            paragraph = entry.counted()[2:] if kind == _PARAGRAPH_STYLE else b""
            entry.take(entry.at % 2)
            run = entry.counted() if entry.at < len(packed) else b""
            name = _BUILT_IN.get(built_in & 0x0FFF, name)
            yield identifier, _Style(name, base >> 4, properties_of(paragraph), properties_of(run))
