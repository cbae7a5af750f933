"""What the styles of a .docx file, and settings made directly, do to its text."""

from typing import NamedTuple

from ringkas.reading.styled.looks import (
    DEEPEST_BASE,
    UNKNOWN,
    Changes,
    Colour,
    Look,
    Shift,
    hex_colour,
    shift_by,
    whole_number,
)
from ringkas.reading.styled.packages import Element, local_name
from ringkas.reading.word.docx_parts import attribute, children, is_on, only_value, value
from ringkas.reading.word.palette import COLOURS, shading
from ringkas.reading.word.paragraph_styles import PLAIN, ParagraphStyle

_SWITCHES = {"b": "bold", "vanish": "hidden", "strike": "struck"}
_RUN_SETTINGS = frozenset(
    (*_SWITCHES, "rStyle", "sz", "rFonts", "color", "vertAlign", "position", "dstrike")
) | {"highlight", "shd"}
_SHIFTS = {"superscript": Shift.RAISED, "subscript": Shift.LOWERED}
_OUTER_CELLS = {"firstRow": 0x20, "firstColumn": 0x80}


class TableStyle(NamedTuple):
    ground: Colour | None
    changes: dict[str, Changes]  # for the whole table, under "", and for "firstRow" and the like

    def changes_at(self, row: int, column: int) -> Changes:
        places = ["", *["firstCol"] * (column == 0), *["firstRow"] * (row == 0)]
        return {key: on for place in places for key, on in self.changes.get(place, {}).items()}


class DocxStyles:
    def __init__(self, tree: Element | None) -> None:
        styles = [] if tree is None else tree.findall("{*}style")
        self._defined = {attribute(style, "styleId"): style for style in styles}
        self._defined.pop("", None)
        defaults = None if tree is None else tree.find("{*}docDefaults/{*}rPrDefault/{*}rPr")
        self._changes: dict[str, Changes] = {}
        self._paragraphs: dict[str, ParagraphStyle] = {}
        self._looks: dict[str, Look] = {}
        self._plain = PLAIN.changed(self.run_changes(defaults))
        usual = (s for s in styles if attribute(s, "default") in ("1", "true"))
        self._usual = next(
            (attribute(s, "styleId") for s in usual if attribute(s, "type") == "paragraph"),
            "Normal",
        )

    def look(self, identifier: str) -> Look:
        """Of the text in a paragraph of that style."""
        if identifier not in self._looks:
            self._looks[identifier] = self._plain.changed(
                self._changes_of(self._or_usual(identifier))
            )
        return self._looks[identifier]

    def paragraph(self, identifier: str) -> ParagraphStyle:
        if identifier not in self._paragraphs:
            style = ParagraphStyle()
            for about in self._lineage(self._or_usual(identifier)):
                style = with_settings(style, children(about.get("pPr"))).named(value(about, "name"))
            self._paragraphs[identifier] = style
        return self._paragraphs[identifier]

    def run_changes(self, settings: Element | None) -> Changes:
        changes: Changes = {}
        for setting in () if settings is None else settings:
            name = local_name(setting.tag)
            if name not in _RUN_SETTINGS:
                continue
            if name == "rStyle":
                changes = self._changes_of(only_value(setting)) | changes
            elif name in _SWITCHES:
                changes[_SWITCHES[name]] = is_on(setting)
            elif name == "sz":
                changes["size"] = whole_number(only_value(setting), 0) / 2 or PLAIN.size
            elif name == "rFonts":
                if font := attribute(setting, "ascii") or attribute(setting, "hAnsi"):
                    changes["font"] = font
            elif name == "color":
                changes["colour"] = hex_colour(attribute(setting))
            elif name == "vertAlign":
                changes["shift"] = _SHIFTS.get(only_value(setting), Shift.LEVEL)
            elif name == "position":
                if shift := shift_by(whole_number(attribute(setting), 0) / 2):
                    changes["shift"] = shift
            elif name == "dstrike" and is_on(setting):
                changes["struck"] = True
            elif name == "highlight" and attribute(setting) in COLOURS:
                changes["highlight"] = COLOURS[attribute(setting)]
            elif name == "shd" and value(children(settings), "highlight") not in COLOURS:
                changes["highlight"] = ground_of(setting)
        return changes

    def table(self, settings: dict[str, Element]) -> TableStyle:
        """Of a table's style, only whether it hides or strikes out text is followed."""
        shaded, changes = False, dict[str, Changes]()
        for about in self._lineage(value(settings, "tblStyle")):
            style = next(iter(about.values())).getparent()
            shaded |= any(ground_of(found) is not None for found in style.iter("{*}shd"))
            for part in [style, *style.iterfind("{*}tblStylePr")]:
                place = "" if part is style else attribute(part, "type")
                found = self.run_changes(part.find("{*}rPr"))
                if _is_shown(place, settings.get("tblLook")):
                    kept = {key: found[key] for key in ("hidden", "struck") if key in found}
                    changes[place] = changes.get(place, {}) | kept
        return TableStyle(UNKNOWN if shaded else ground_of(settings.get("shd")), changes)

    def _or_usual(self, identifier: str) -> str:
        return identifier if identifier in self._defined else self._usual

    def _changes_of(self, identifier: str) -> Changes:
        if identifier not in self._changes:
            changes = self._changes[identifier] = {}
            for about in self._lineage(identifier):
                changes |= self.run_changes(about.get("rPr"))
        return self._changes[identifier]

    def _lineage(self, identifier: str) -> list[dict[str, Element]]:
        """The settings of the styles that it is based on, and last its own."""
        lineage: list[dict[str, Element]] = []
        while len(lineage) < DEEPEST_BASE and (about := children(self._defined.get(identifier))):
            lineage.insert(0, about)
            identifier = value(about, "basedOn")
        return lineage


def with_settings(style: ParagraphStyle, settings: dict[str, Element]) -> ParagraphStyle:
    if "outlineLvl" in settings:
        style = style.outlined(whole_number(value(settings, "outlineLvl"), -1))
    if "numPr" in settings:
        numbered = children(settings["numPr"])
        style = style._replace(
            list_id=whole_number(value(numbered, "numId"), style.list_id),
            list_level=whole_number(value(numbered, "ilvl"), style.list_level),
        )
    if "shd" in settings:
        style = style._replace(ground=ground_of(settings["shd"]))
    if "framePr" in settings:
        is_drop_cap = attribute(settings["framePr"], "dropCap") in ("drop", "margin")
        style = style._replace(is_drop_cap=is_drop_cap)
    return style


def ground_of(shade: Element | None) -> Colour | None:
    if shade is None or (pattern := attribute(shade)) == "nil":
        return None
    fill, ink = hex_colour(attribute(shade, "fill")), hex_colour(attribute(shade, "color"))
    return shading(fill, ink, clear=pattern in ("clear", ""), solid=pattern == "solid")


def _is_shown(place: str, look: Element | None) -> bool:
    """A table says whether it takes its style's first row and column."""
    name = place.replace("Col", "Column")
    if look is None or name not in _OUTER_CELLS:
        return True
    if switch := attribute(look, name):
        return switch in ("1", "true")
    return bool(int(attribute(look) or "0", 16) & _OUTER_CELLS[name])
