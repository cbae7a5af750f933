"""RTF files, with tracked changes as if accepted."""

from collections.abc import Callable, Generator, Iterator

from lxml import etree

from ringkas.reading.raw_blocks import RawBlock, RawDocument, tidy
from ringkas.reading.source_file import SourceFile
from ringkas.reading.styled.block_writer import BlockWriter
from ringkas.reading.styled.equation_text import add_equation
from ringkas.reading.styled.list_numbers import label_of_bullet
from ringkas.reading.styled.looks import UNKNOWN
from ringkas.reading.styled.packages import damage_reported
from ringkas.reading.symbol_fonts import as_drawn
from ringkas.reading.word.fields import Field, OpenFields
from ringkas.reading.word.numbering import WordLists
from ringkas.reading.word.omml import PARTS, omml_text
from ringkas.reading.word.paragraph_styles import ParagraphStyle
from ringkas.reading.word.rtf_formatting import (
    CHARACTER_WORDS,
    PARAGRAPH_WORDS,
    ROW_WORDS,
    Formatting,
    RowSettings,
)
from ringkas.reading.word.rtf_header import RtfHeader, unicode_character
from ringkas.reading.word.rtf_tokens import CLOSE, OPEN, TEXT, Group, rest_of_group, tokens_of
from ringkas.reading.word.stories import TWIPS_IN_A_POINT, StoryParagraph, StoryWriter

_SIGNS = {
    **{"tab": " ", "line": "\n", "page": "\n", "column": "\n", "~": " ", "_": "-", "bullet": "•"},
    **{"emdash": "—", "endash": "–", "emspace": " ", "enspace": " ", "qmspace": " "},
    **{"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"},
}
_ENDS = frozenset(("par", "\n", "\r", "sect", "cell", "nestcell", "row", "nestrow"))
_LEFT_OUT = frozenset(
    (
        *("info", "footnote", "annotation", "xe", "tc", "nonshppict", "shprslt", "nonesttables"),
        *("mmathPict", "pntxta", "pntxtb", "ftnsep", "ftnsepc", "aftnsep", "aftnsepc", "revtbl"),
        *(place + pages for place in ("header", "footer") for pages in ("", "l", "r", "f")),
    )
)
# Of the groups that a reader may skip, those whose text or settings count.
_ENTERED = frozenset(
    ("fldinst", "shpinst", "shppict", "nesttableprops", "do", "ud", "cs", "moMath", "moMathPara")
)
_INNER_PARTS = ("field", "mmath", "upr", "listtext", "pntext", "shptxt", "dptxbxtext")
_CODE_PAGES = {"mac": 10000, "pc": 437, "pca": 850}
_WHOLE = 100  # percent


def read(source: SourceFile) -> RawDocument:
    writer = BlockWriter(source.path)
    with damage_reported(source.path):
        return writer.document(rtf_blocks(source.data, writer))


def rtf_blocks(data: bytes, writer: BlockWriter) -> list[RawBlock]:
    return _RtfReader(data.lstrip().removeprefix(b"{"), writer).read()


class _RtfReader:
    def __init__(self, data: bytes, writer: BlockWriter) -> None:
        self._tokens, self._writer = tokens_of(data), writer
        self._header, self._fields, self._row = RtfHeader(), OpenFields(), RowSettings()
        self._stories = StoryWriter(writer, WordLists(self._header.lists.get))
        self._now = Formatting(self._header, {}, ParagraphStyle())
        self._paragraph = StoryParagraph()
        self._stand_ins, self._half_character = 0, ""
        self._whole_groups: dict[str, Callable[[Group], object]] = {
            "fonttbl": self._header.read_fonts,
            "colortbl": self._header.read_colours,
            "stylesheet": self._header.read_styles,
            "listtable": self._header.read_lists,
            "listoverridetable": self._header.read_list_uses,
            "formfield": self._form_field,
            "pict": self._picture,
            "sp": self._shape_property,
            "object": self._object,
            "background": self._background,
            **dict.fromkeys(_LEFT_OUT, lambda _: None),
        }

    def read(self) -> list[RawBlock]:
        return self._stories.blocks(self._story())

    def _story(self) -> Iterator[StoryParagraph]:
        """The paragraphs of the rest of a group."""
        outer, self._paragraph = self._paragraph, StoryParagraph()
        last_style = yield from self._group()
        self._now.style = last_style
        yield self._ended("par")
        self._paragraph = outer

    def _group(self) -> Generator[StoryParagraph, None, ParagraphStyle]:
        """Reads to the end of the group that is open, and gives the style that held there."""
        outer: list[Formatting] = []
        optional = False
        for word, value in self._tokens:
            closed = word == CLOSE
            if word == TEXT:
                self._text(value)
            elif word == OPEN:
                outer.append(self._now)
                self._now, self._stand_ins = self._now.copy(), 0
            elif word in self._whole_groups:
                self._whole_groups[word](rest_of_group(self._tokens))
                closed = True
            elif optional and not (closed or word in _ENTERED or word in _INNER_PARTS):
                rest_of_group(self._tokens)
                closed = True
            elif word in _ENDS:
                yield self._ended(word)
            elif word in _INNER_PARTS:
                yield from self._inner_part(word)
                closed = True
            elif not closed:
                self._control(word, value)
            optional = word == "*"
            if closed:
                if not outer:
                    break
                self._now, self._stand_ins = outer.pop(), 0
        return self._now.style

    def _inner_part(self, word: str) -> Iterator[StoryParagraph]:
        """Each reads the rest of its group."""
        look = self._now.look()
        if word == "field":
            self._fields.begin(Field())
            yield from self._group()
            self._fields.end(self._paragraph.runs, look)
        elif word == "mmath":
            equation = self._now.equation = etree.Element("math")
            yield from self._group()
            add_equation(self._paragraph.runs, omml_text(equation), look)
        elif word == "upr":  # the same text twice, the second time in Unicode
            next(self._tokens, None)
            rest_of_group(self._tokens)
            yield from self._group()
        elif word in ("listtext", "pntext"):
            runs = [run for paragraph in list(self._story()) for run in paragraph.runs]
            label = "".join(as_drawn(text, look.font) for text, look in runs).strip()
            is_number = label.isalnum() and label != "o"
            self._paragraph.label = label if is_number else label_of_bullet(label)
        else:
            self._now.depth = 0
            box = list(self._story())
            self._paragraph.boxes += [] if look.hidden else [box]

    def _control(self, word: str, value: str) -> None:
        if word in CHARACTER_WORDS:
            self._now.set_character(word, int(value) if value else None)
        elif word in PARAGRAPH_WORDS:
            self._now.set_paragraph(word, int(value or 0))
        elif word in ROW_WORDS:
            self._row.set(word, int(value or 0), self._header)
        elif word in _SIGNS:
            self._add(_SIGNS[word])
        elif word == "u":
            self._unicode(unicode_character(value))
        elif word == "fldrslt":
            self._fields.separate()
        elif word == "ansicpg" or word in _CODE_PAGES:
            self._header.code_page = _CODE_PAGES.get(word) or int(value or 0)
        elif word == "deff":
            self._header.usual_font = int(value or 0)
        elif word == "shpfblwtxt" and value == "1":
            self._stories.paper = UNKNOWN
        elif self._now.equation is not None and word[0] == "m" and word[1:] in PARTS:
            self._now.equation = etree.SubElement(self._now.equation, word[1:])

    def _text(self, characters: str) -> None:
        skipped = min(self._stand_ins, len(characters))
        self._stand_ins -= skipped
        self._add(self._header.decoded(characters[skipped:], self._now.font_in_use()))

    def _unicode(self, character: str) -> None:
        pair, self._half_character = self._half_character + character, ""
        self._stand_ins = self._now.stand_ins
        if "\ud800" <= character < "\udc00":
            self._half_character = character
        else:
            self._add(pair.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))

    def _add(self, text: str) -> None:
        look, part = self._now.look(), self._now.equation
        if part is None:
            if text:
                self._fields.add(self._paragraph.runs, text, look)
        elif part.tag == "r":
            etree.SubElement(part, "t").text = "" if look.hidden else tidy(text) or " " * len(text)
        elif len(part) == 0:
            part.set("val", part.get("val", "") + tidy(text))

    def _ended(self, word: str) -> StoryParagraph:
        paragraph, self._paragraph, now = self._paragraph, StoryParagraph(), self._now
        paragraph.style, paragraph.depth = now.style, now.depth
        paragraph.mark = self._fields.mark_of_paragraph()
        paragraph.hidden = now.look().hidden
        if word.endswith(("cell", "row")):
            paragraph.depth = max(now.depth, 2) if word.startswith("nest") else 1
            paragraph.ends_cell = word.endswith("cell")
            paragraph.ends_row = None if paragraph.ends_cell else self._row.shape
        else:
            paragraph.deleted = now.deleted
        return paragraph

    def _form_field(self, group: Group) -> None:
        about = group.numbers | {k: n for inner in group.groups for k, n in inner.numbers.items()}
        for field in self._fields.fields[-1:]:
            field.default = about.get("ffdefres", 0)
            field.chosen = about.get("ffres", field.chosen)
            font = self._now.font_in_use()
            field.entries = tuple(self._header.decoded(e.text, font) for e in group.find("ffl"))

    def _picture(self, group: Group) -> None:
        about = group.numbers
        width, height = (
            about.get(size, 0) * about.get(scale, _WHOLE) / _WHOLE / TWIPS_IN_A_POINT
            for size, scale in (("picwgoal", "picscalex"), ("pichgoal", "picscaley"))
        )
        if not self._now.look().hidden:
            self._writer.picture(width, height)

    def _object(self, _: Group) -> None:
        if not self._now.look().hidden:
            self._add(self._writer.embedded_object())

    def _background(self, _: Group) -> None:
        self._stories.paper = UNKNOWN

    def _shape_property(self, group: Group) -> None:
        for picture in group.find("pict"):
            self._picture(picture)
