"""The paragraphs of a PowerPoint shape or cell, with their looks, bullets and numbers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ringkas.reading.slides.numbering import automatic_number, next_item
from ringkas.reading.slides.pptx_theme import Sheet, fill_of
from ringkas.reading.styled.block_writer import Paragraph
from ringkas.reading.styled.equation_text import add_equation
from ringkas.reading.styled.list_numbers import ListLevel, RunningCounter, label_of_bullet
from ringkas.reading.styled.looks import (
    UNKNOWN,
    Changes,
    Colour,
    Look,
    Run,
    shift_of_percent,
    whole_number,
)
from ringkas.reading.styled.packages import Element, local_name
from ringkas.reading.symbol_fonts import without_private_codes
from ringkas.reading.word.docx_parts import children
from ringkas.reading.word.omml import omml_text

TRUE = ("1", "true")

_PLAIN = Look(size=18, colour=UNKNOWN)
_DEEPEST = 8  # levels below the first
_SIZE_IN_A_POINT, _IN_A_PERCENT = 100, 1000


class _Style(NamedTuple):
    look: Look = _PLAIN
    bullet: Element = None
    bullet_font: str = ""


class TextStyles:
    """`lists` are the list styles that a shape takes, each giving way to the next."""

    def __init__(self, sheet: Sheet, lists: Sequence[Element], *, coloured: bool = True) -> None:
        self._sheet, self._coloured = sheet, coloured
        self._lists = [children(styles) for styles in lists]
        self._levels: dict[int, _Style] = {}

    def paragraphs(self, body: Element, ground: Colour) -> Iterator[Paragraph]:
        counter = RunningCounter()
        for element in () if body is None else body.iterfind("{*}p"):
            own = element.find("{*}pPr")
            level = 0 if own is None else min(max(whole_number(own.get("lvl"), 0), 0), _DEEPEST)
            style = self._changed(self._level(level), own)
            runs: list[Run] = []
            self._collect(element, style.look, runs)
            if any(text.strip() for text, _ in runs):
                item = next_item(counter, level, _bullet(style, level))
                yield Paragraph(runs, item=item, ground=ground)

    def _level(self, level: int) -> _Style:
        if level not in self._levels:
            style = _Style()
            for styles in self._lists:
                style = self._changed(style, styles.get(f"lvl{level + 1}pPr"))
            if not self._coloured:
                style = style._replace(look=style.look._replace(colour=UNKNOWN))
            self._levels[level] = style
        return self._levels[level]

    def _changed(self, style: _Style, settings: Element) -> _Style:
        for name, setting in children(settings).items():
            if name in ("buNone", "buChar", "buAutoNum", "buBlip"):
                style = style._replace(bullet=setting)
            elif name in ("buFont", "buFontTx"):
                style = style._replace(bullet_font=setting.get("typeface", ""))
            elif name == "defRPr":
                style = style._replace(look=style.look.changed(self._changes(setting)))
        return style

    def _collect(self, element: Element, look: Look, runs: list[Run]) -> None:
        for child in element:
            name = local_name(child.tag)
            if name in ("r", "fld"):
                own = child.find("{*}rPr")
                text = (child.findtext("{*}t") or "").replace("\n", " ")
                if not text.isascii() and (font := child.find("{*}rPr/{*}sym")) is not None:
                    text = without_private_codes(text, font.get("typeface", ""))
                runs.append((text, look if own is None else look.changed(self._changes(own))))
            elif name == "br":
                runs.append(("\n", look))
            elif name in ("oMath", "oMathPara"):
                add_equation(runs, omml_text(child), look)
            elif name in ("m", "AlternateContent", "Choice"):
                self._collect(child, look, runs)

    def _changes(self, settings: Element) -> Changes:
        changes: Changes = {}
        about, parts = settings.attrib, children(settings)
        if size := whole_number(about.get("sz"), 0):
            changes["size"] = size / _SIZE_IN_A_POINT
        if "b" in about:
            changes["bold"] = about["b"] in TRUE
        if "strike" in about:
            changes["struck"] = about["strike"] != "noStrike"
        if "baseline" in about:
            changes["shift"] = shift_of_percent(_percent(about["baseline"]))
        if "latin" in parts:
            changes["font"] = parts["latin"].get("typeface", "")
        if "highlight" in parts:
            changes["highlight"] = self._sheet.colour(parts["highlight"])
        if (fill := fill_of(settings)) is not None:
            changes["colour"], changes["hidden"] = self._sheet.fill(fill), _is_clear(fill)
        # An outline, a shadow or a link's own colour shows letters whatever fills them.
        outline, effects = fill_of(parts.get("ln")), parts.get("effectLst", ())
        if "hlinkClick" in parts or len(effects) or not (outline is None or _is_clear(outline)):
            changes["colour"], changes["hidden"] = UNKNOWN, False
        return changes


def _is_clear(fill: Element) -> bool:
    name, alpha = local_name(fill.tag), fill.find("*/{*}alpha")
    return name == "noFill" or (alpha is not None and not _percent(alpha.get("val", "")))


def _percent(value: str) -> float:
    """Strict files have "30%" where others have "30000"."""
    if value.endswith("%"):
        return float(value[:-1])
    return whole_number(value, 0) / _IN_A_PERCENT


def _bullet(style: _Style, level: int) -> ListLevel | None:
    bullet = style.bullet
    if bullet is None or local_name(bullet.tag) == "buNone":
        return None
    if local_name(bullet.tag) == "buAutoNum":
        start = whole_number(bullet.get("startAt"), 1)
        return automatic_number(bullet.get("type", ""), start, level)
    return ListLevel(label_of_bullet(bullet.get("char", ""), style.bullet_font))
