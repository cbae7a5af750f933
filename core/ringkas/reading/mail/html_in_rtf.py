"""The HTML that Outlook keeps inside RTF, as [MS-OXRTFEX] describes."""

from html import escape
from itertools import islice

from ringkas.reading.word.rtf_header import Font, RtfHeader, unicode_character
from ringkas.reading.word.rtf_tokens import CLOSE, OPEN, TEXT, rest_of_group, tokens_of

_SIGNS = {
    **{"par": "\n", "line": "\n", "tab": "\t", "~": "\xa0", "_": "-", "bullet": "•"},
    **{"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"},
    **{"emdash": "—", "endash": "–"},
}
_TABLES = ("colortbl", "stylesheet", "pntext", "listtext")
_TOKENS_TO_TELL = 12


def html_in_rtf(rtf: bytes) -> str | None:
    """None if it was written as RTF."""
    if all(word != "fromhtml" for word, _ in islice(tokens_of(rtf), _TOKENS_TO_TELL)):
        return None
    header, tokens, pieces = RtfHeader(), tokens_of(rtf), []
    outer: list[tuple[bool, bool, int]] = []
    in_tag = only_for_rtf = optional = False
    font = stand_ins = 0
    stand_ins_each = 1
    for word, value in tokens:
        text, closed = "", word == CLOSE
        if word == OPEN:
            outer.append((in_tag, only_for_rtf, font))
        elif word == "htmltag":
            in_tag, only_for_rtf = True, False
        elif word == "fonttbl":
            header.read_fonts(rest_of_group(tokens))
            closed = True
        elif word in _TABLES or (optional and not closed):
            rest_of_group(tokens)
            closed = True
        elif word == "htmlrtf":
            only_for_rtf = value != "0"
        elif word == "ansicpg":
            header.code_page = int(value or 0)
        elif word == "f":
            font = int(value or 0)
        elif word == "uc":
            stand_ins_each = max(int(value or 0), 0)
        elif word == "u":
            text, stand_ins = unicode_character(value), stand_ins_each
        elif word == TEXT:
            used = Font() if in_tag else header.fonts.get(font, Font())
            text, stand_ins = header.decoded(value[stand_ins:], used), 0
        else:
            text = _SIGNS.get(word, "")
        if text and not only_for_rtf:
            pieces.append(text if in_tag else escape(text, quote=False))
        if closed and outer:
            (in_tag, only_for_rtf, font), stand_ins = outer.pop(), 0
        optional = word == "*"
    return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
