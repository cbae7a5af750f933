"""What RTF's control words do to characters, paragraphs and a table's row."""

from dataclasses import dataclass, field, replace

from ringkas.reading.styled.looks import BLACK, UNKNOWN, Changes, Colour, Look, Shift, shift_by
from ringkas.reading.styled.packages import Element
from ringkas.reading.word.paragraph_styles import PLAIN, ParagraphStyle
from ringkas.reading.word.rtf_header import Font, RtfHeader
from ringkas.reading.word.stories import CellShape, RowShape

_SWITCHES = {"b": "bold", "v": "hidden", "strike": "struck", "striked": "struck"}
_SHIFTS = {"super": Shift.RAISED, "sub": Shift.LOWERED, "nosupersub": Shift.LEVEL}
_USUAL_SHIFT = 6  # half points
_SOLID = 10_000  # hundredths of a percent of shading
_PLAIN = PLAIN._replace(size=12)

CHARACTER_WORDS = frozenset(
    (*_SWITCHES, *_SHIFTS, "plain", "deleted", "f", "fs", "up", "dn", "cf", "cs", "uc")
) | {"highlight", "cb", "chcbpat", "chshdng"}
PARAGRAPH_WORDS = frozenset(
    ("pard", "s", "outlinelevel", "ls", "ilvl", "cbpat", "dropcapli", "intbl", "itap")
)
ROW_WORDS = frozenset(("trowd", "trhdr", "clcbpat", "clshdng", "clvmrg", "clmrg", "cellx"))


@dataclass(slots=True)
class Formatting:
    """Holds until the end of the group in which it was set."""

    header: RtfHeader
    changes: Changes
    style: ParagraphStyle
    by_style: Changes = field(default_factory=dict)  # the paragraph's
    font: Font | None = None
    highlight: Colour | None = None
    shade: Colour | None = None  # which lies under a highlight
    deleted: bool = False
    depth: int = 0  # in tables
    stand_ins: int = 1  # characters that follow each Unicode one, for old programs
    equation: Element | None = None  # the part of one that is being read

    def copy(self) -> "Formatting":
        return replace(self)

    def look(self) -> Look:
        own = {"font": self.font_in_use().name, "highlight": self.highlight or self.shade}
        deleted = {"hidden": True} if self.deleted else {}
        return _PLAIN.changed(self.by_style | self.changes | own | deleted)

    def font_in_use(self) -> Font:
        return self.font or self.header.fonts.get(self.header.usual_font, Font())

    def set_character(self, word: str, number: int | None) -> None:
        on, colour = number != 0, self.header.colours.get(number or 0)
        if word in _SWITCHES:
            self._change(**{_SWITCHES[word]: on})
        elif word in _SHIFTS:
            self._change(shift=_SHIFTS[word] if on else Shift.LEVEL)
        elif word == "plain":
            self.changes, self.font, self.deleted = {}, None, False
            self.highlight = self.shade = None
        elif word == "f":
            self.font = self.header.fonts.get(number or 0)
        elif word == "fs":
            self._change(size=(number or 0) / 2 or _PLAIN.size)
        elif word == "cf":
            self._change(colour=colour)
        elif word in ("up", "dn"):
            points = (_USUAL_SHIFT if number is None else number) / 2
            self._change(shift=shift_by(points if word == "up" else -points))
        elif word == "deleted":
            self.deleted = on
        elif word == "cs":
            self._change(**self.header.unseen_styles.get(number or 0, {}))
        elif word == "uc":
            self.stand_ins = max(number or 0, 0)
        elif word == "chshdng":
            self.shade = BLACK if number == _SOLID else self.shade
        elif word == "highlight":
            self.highlight = colour
        else:
            self.shade = colour

    def set_paragraph(self, word: str, number: int) -> None:
        match word:
            case "pard":
                self.style, self.depth, self.by_style = ParagraphStyle(), 0, {}
            case "s":
                mark, level, _, _, depth, *_ = self.header.styles.get(number, ParagraphStyle())
                self.style = self.style._replace(mark=mark, level=level, depth=depth)
                self.by_style = self.header.unseen_styles.get(number, {})
            case "outlinelevel":
                self.style = self.style.outlined(number)
            case "ls":
                self.style = self.style._replace(list_id=number)
            case "ilvl":
                self.style = self.style._replace(list_level=number)
            case "cbpat":
                self.style = self.style._replace(ground=self.header.colours.get(number))
            case "dropcapli":
                self.style = self.style._replace(is_drop_cap=number > 0)
            case "intbl":
                self.depth = max(self.depth, 1)
            case "itap":
                self.depth = number or self.depth

    def _change(self, **changes: object) -> None:
        self.changes = self.changes | changes


class RowSettings:
    """They hold for each row that follows, until they are set again."""

    def __init__(self) -> None:
        self.shape, self._cell = RowShape(), CellShape()

    def set(self, word: str, number: int, header: RtfHeader) -> None:
        match word:
            case "trowd":
                self.shape, self._cell = RowShape(), CellShape()
            case "trhdr":
                self.shape.is_header = True
            case "clcbpat":
                self._cell.ground = header.colours.get(number)
            case "clshdng" if number:
                self._cell.ground = UNKNOWN
            case "clvmrg":
                self._cell.continues = True
            case "clmrg":
                self._cell.joins_left = True
            case "cellx":
                self.shape.cells.append(replace(self._cell, right=number))
                self._cell = CellShape()
