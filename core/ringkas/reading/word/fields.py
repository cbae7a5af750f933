"""Word's fields, which have an instruction and, most of them, a result that is shown."""

import re
from dataclasses import dataclass

from ringkas.document import Kind
from ringkas.reading.raw_blocks import Mark
from ringkas.reading.styled.equation_text import add_equation, over, root, with_scripts
from ringkas.reading.styled.list_numbers import tick_box
from ringkas.reading.styled.looks import Look, Run
from ringkas.reading.styled.shown_text import BLANK
from ringkas.reading.symbol_fonts import as_drawn

_GENERATED = {
    re.compile(r"\s*(?:TOC|INDEX|TOA)\b"): Mark(Kind.CONTENTS, "contents or index field"),
    re.compile(r"\s*(?:BIBLIOGRAPHY|ADDIN \S*(?:REFLIST|BIBL))\b"): Mark(
        Kind.REFERENCE, "bibliography field"
    ),
}
_SYMBOL = re.compile(r'\s*SYMBOL +(0x[0-9a-f]{1,4}|\d{1,5})(?:.*\\f *"([^"]*)")?', re.IGNORECASE)
_INNERMOST_SWITCH = re.compile(r"\\([a-z])((?: *\\[a-z]{2} *-?\d*)*) *\(([^()]*)\)", re.IGNORECASE)
_ARGUMENT_END = re.compile(r";|(?<!\\),(?!.*;)")
_DEEPEST_EQUATION = 20
_BRACKETS, _HELD_BRACKETS = "()", "\ufdd5\ufdd6"
_UNSET = 25  # a form field's result where its default holds


@dataclass(slots=True)
class Field:
    instruction: str = ""
    in_result: bool = False
    has_result: bool = False
    # Of a form field: the state of a tick box, or the place of a list's chosen entry.
    default: int = 0
    chosen: int = _UNSET
    entries: tuple[str, ...] = ()


class OpenFields:
    """The fields that the reader is inside, which may nest and span paragraphs."""

    def __init__(self) -> None:
        self.fields: list[Field] = []
        self._mark: Mark | None = None
        self._auto_number = 0

    def begin(self, field: Field) -> None:
        self.fields.append(field)

    def separate(self) -> None:
        if self.fields:
            self.fields[-1].in_result = True
            self._mark = self._mark or _mark_of(self.fields[-1])

    def add(self, runs: list[Run], text: str, look: Look) -> None:
        """Text goes to the instruction that it is in, or else to the paragraph."""
        for field in reversed(self.fields):
            if not field.in_result:
                field.instruction += text
                return
            if look.shift and "NOTEREF" in field.instruction:
                return
            field.has_result |= bool(text.strip())
        runs.append((text, look))

    def end(self, runs: list[Run], look: Look) -> None:
        """Some fields have no result, and are drawn from their instruction."""
        if self._mark and len(self.fields) == 1 and not any(text.strip() for text, _ in runs):
            self._mark = None  # a list of contents may end just inside the heading after it
        if not self.fields or (field := self.fields.pop()).has_result:
            return
        name, _, rest = field.instruction.strip().partition(" ")
        if name.upper() == "EQ":
            add_equation(runs, _equation(rest), look)
        elif text := self._drawn(name.upper(), field):
            self.add(runs, text, look._replace(font=""))

    def mark_of_paragraph(self) -> Mark | None:
        """Call at its end: was any of it in a list that Word made?"""
        mark = self._mark
        self._mark = next(filter(None, map(_mark_of, self.fields)), None) if self.fields else None
        return mark

    def _drawn(self, name: str, field: Field) -> str:
        chosen = field.default if field.chosen == _UNSET else field.chosen
        if name == "FORMCHECKBOX":
            return tick_box(bool(chosen))
        if name == "FORMDROPDOWN":
            return "".join(field.entries[chosen : chosen + 1])
        if name == "FORMTEXT":
            return BLANK
        if name == "MACROBUTTON":  # a prompt, or a box that a click ticks
            shown = field.instruction.split()[-1]
            return shown if len(shown) == 1 else ""
        if name in ("AUTONUM", "AUTONUMLGL"):
            self._auto_number += 1
            return f"{self._auto_number}. "
        if symbol := _SYMBOL.match(field.instruction):
            code = int(symbol[1], 16 if "x" in symbol[1].lower() else 10)
            return as_drawn(chr(code), symbol[2] or "")
        return ""


def _mark_of(field: Field) -> Mark | None:
    return next((mark for name, mark in _GENERATED.items() if name.match(field.instruction)), None)


def _equation(text: str) -> str:
    r"""Of an EQ field, such as "\f(1,2)"."""
    for _ in range(_DEEPEST_EQUATION):
        text = _INNERMOST_SWITCH.sub(_switch, text)
    return text.translate(str.maketrans(_HELD_BRACKETS, _BRACKETS)).replace("\\", "")


def _switch(found: re.Match[str]) -> str:
    options = found[2].lower()
    match found[1].lower(), _ARGUMENT_END.split(found[3]):
        case "f", [top, bottom]:
            text = over(top, bottom)
        case "r", [*degree, base]:
            text = root(base, "".join(degree))
        case "s", [script] if "do" in options:
            text = with_scripts("", script, "")
        case "s", [script]:
            text = with_scripts("", "", script)
        case "b", [inside]:
            text = f"({inside})"
        case _, parts:
            text = " ".join(parts)
    return text.translate(str.maketrans(_BRACKETS, _HELD_BRACKETS))
