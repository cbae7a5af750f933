"""The fonts, colours, styles and lists that an RTF file defines before its text."""

import codecs
from typing import NamedTuple

from ringkas.reading.styled.list_numbers import DEEPEST, ListLevel
from ringkas.reading.styled.looks import Changes, Colour
from ringkas.reading.word.numbering import WordList, list_level
from ringkas.reading.word.paragraph_styles import ParagraphStyle
from ringkas.reading.word.rtf_tokens import TEXT, Group, Token

_SYMBOL_CHARSET, _PRIVATE_AREA = 2, 0xF000
_CODE_PAGES = {
    **{77: 10000, 128: 932, 129: 949, 130: 1361, 134: 936, 136: 950, 161: 1253, 162: 1254},
    **{163: 1258, 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250, 255: 850},
}
_ENCODINGS = {10000: "mac-roman", 65001: "utf-8"}
_UNSEEN_WHEN = {"v": "hidden", "strike": "struck", "striked": "struck"}


class Font(NamedTuple):
    name: str = ""
    charset: int = 0
    code_page: int = 0


class RtfHeader:
    def __init__(self) -> None:
        self.code_page, self.usual_font = 1252, 0
        self.fonts: dict[int, Font] = {}
        self.colours: dict[int, Colour] = {}
        self.styles: dict[int, ParagraphStyle] = {}
        # A style's settings are repeated where it is used. In case they are not, these are kept.
        self.unseen_styles: dict[int, Changes] = {}
        self.lists: dict[int, WordList] = {}
        self._definitions: dict[int, dict[int, ListLevel]] = {}

    def decoded(self, characters: str, font: Font) -> str:
        if font.charset == _SYMBOL_CHARSET:
            return "".join(c if c <= " " else chr(_PRIVATE_AREA + ord(c)) for c in characters)
        if characters.isascii():
            return characters
        page = font.code_page or _CODE_PAGES.get(font.charset, self.code_page)
        return characters.encode("latin-1").decode(_encoding(page), "replace")

    def read_fonts(self, table: Group) -> None:
        for entry in [table, *table.groups]:
            for font in _entries(entry.tokens):
                about = font.numbers
                self.fonts[about.get("f", -1)] = Font(
                    font.text.strip(), about.get("fcharset", 0), about.get("cpg", 0)
                )

    def read_colours(self, table: Group) -> None:
        for number, entry in enumerate(_entries(table.tokens)):
            if number and "red" in (about := entry.numbers):  # the first is the automatic one
                self.colours[number] = tuple(about.get(c, 0) for c in ("red", "green", "blue"))

    def read_styles(self, sheet: Group) -> None:
        for entry in sheet.groups:
            about = entry.numbers
            number = about.get("s", about.get("cs", about.get("ts", about.get("ds", 0))))
            style = ParagraphStyle().outlined(about.get("outlinelevel", -1))
            self.styles[number] = style.named(entry.text.strip("; "))
            self.unseen_styles[number] = {
                key: True for word, key in _UNSEEN_WHEN.items() if about.get(word)
            }

    def read_lists(self, table: Group) -> None:
        for entry in table.find("list"):
            levels = dict(enumerate(map(self._level, entry.find("listlevel"))))
            self._definitions[entry.numbers.get("listid", 0)] = levels

    def read_list_uses(self, table: Group) -> None:
        for entry in table.find("listoverride"):
            definition = entry.numbers.get("listid", 0)
            levels, restarts = dict(self._definitions.get(definition, {})), {}
            for at, override in enumerate(entry.find("lfolevel")):
                for level in override.find("listlevel"):
                    levels[at] = self._level(level)
                if "listoverridestartat" in (about := override.numbers) and at in levels:
                    restarts[at] = about.get("levelstartat", levels[at].start)
                    levels[at] = levels[at]._replace(start=restarts[at])
            self.lists[entry.numbers.get("ls", 0)] = WordList(definition, levels.get, restarts)

    def _level(self, level: Group) -> ListLevel:
        about, text, skipped = level.numbers, "", 0
        font = self.fonts.get(about.get("f", -1), Font())
        for word, value in next(level.find("leveltext"), Group()).tokens:
            if word == "u":
                text, skipped = text + unicode_character(value), 1
            elif word == TEXT:
                text, skipped = text + self.decoded(value[skipped:], Font()), 0
        return list_level(
            text[1 : 1 + ord(text[0])] if text else "",  # its length comes first
            about.get("levelnfc", 0),
            font.name,
            about.get("levelstartat", 1),
            bool(about.get("levellegal")),
            0 if about.get("levelnorestart") else DEEPEST,
        )


def unicode_character(number: str) -> str:
    """Those of the upper half are written as negative numbers."""
    return chr(int(number or 0) & 0xFFFF)


def _encoding(code_page: int) -> str:
    try:
        return codecs.lookup(_ENCODINGS.get(code_page, f"cp{code_page}")).name
    except LookupError:
        return "cp1252"


def _entries(tokens: list[Token]) -> list[Group]:
    """Each ends in a semicolon."""
    entries = [Group()]
    for word, value in tokens:
        first, *others = value.split(";")
        entries[-1].tokens.append((word, first))
        entries += [Group([(TEXT, other)]) for other in others]
    return entries if entries[-1].numbers else entries[:-1]
