"""The signs of fonts that draw "µ" for an "m": Symbol, the Wingdings and their like."""

import re
from functools import lru_cache

PRIVATE_AREA = 0xF000  # where Windows also puts each code of such a font
_PRIVATE_CODE = re.compile("[\uf020-\uf0ff]")
_CODES = range(0x21, 0x100)
_ORNAMENT = "•"  # for a picture that says nothing

Signs = dict[int, str]


def _table(rows: dict[int, str], other: str = _ORNAMENT) -> Signs:
    """Each row has the signs from its code onward. Every empty box is "☐", however it is drawn."""
    signs = {0x20: " "} | dict.fromkeys(_CODES, other)
    for first, row in rows.items():
        signs |= enumerate(row, first)
    as_western = {ord(bytes([c]).decode("cp1252", "replace")): signs[c] for c in _CODES}
    as_western.pop(ord("\ufffd"))
    return as_western | signs | {PRIVATE_AREA + code: sign for code, sign in signs.items()}


_SYMBOL = _table(
    {
        0x21: "!∀#∃%&∋()∗+,−./0123456789:;<=>?",
        0x40: "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_",
        0x60: "‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼",
        0xA0: "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵",
        0xC0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓",
        0xE0: "◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪",
        0xF1: "⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭",
    },
    other="",
)
_WINGDINGS = _table(
    {
        0x21: "✏✂✁",
        0x28: "☎✆✉✉",
        0x36: "⌛",
        0x3F: "✍✍✌👌👍👎☜☞☝☟✋☺😐☹💣☠⚐⚐✈☼💧❄✝✞✝✠✡☪☯ॐ☸♈♉♊♋♌♍♎♏♐♑♒♓&&●○■☐☐☐☐◆◆◆❖◆☒",
        0x7D: "“”",
        0x80: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿",
        0x9E: "·•▪○○○◉◎○▪☐",
        0xAB: "★",
        0xD8: "➢",
        0xDF: "←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳⬁⬀⬃⬂▫▫✗✓☒☑",
    }
)
_WINGDINGS_2 = _table(
    {
        0x27: "☎",
        0x2A: "☐",
        0x30: "☐",
        0x35: "☐",
        0x4F: "✗✓☒☑☒☒⊗⊗⦸⦸",
        0x69: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿",
        0xA2: "■☐☐",
    }
)
_WINGDINGS_3 = _table({0x21: "←→↑↓↖↗↙↘", 0x66: "←→↑↓↖↗↙↘↔↕▲▼△▽◀▶◁▷"})
_WEBDINGS = _table({0x31: "☐", 0x33: "◀▶▲▼", 0x61: "✓", 0x63: "☐", 0x67: "■", 0x72: "✗"})
_DINGBATS = _table(
    {
        0x21: "✁✂✃✄☎✆✇✈✉☛☞✌✍✎✏✐✑✒✓✔✕✖✗✘",
        0x48: "★",
        0x6C: "●○■☐☐☐☐▲▼◆❖",
        0xA8: "♣♦♥♠①②③④⑤⑥⑦⑧⑨⑩❶❷❸❹❺❻❼❽❾❿①②③④⑤⑥⑦⑧⑨⑩❶❷❸❹❺❻❼❽❾❿→→↔↕",
        0xE2: "➢➢➤",
    }
)
_FONTS = {
    r"symbol(?:mt|ps|ps?mt|std|\d)?|standardsym(?:bols)?(?:l|ps)": _SYMBOL,
    r"wingdings1?": _WINGDINGS,
    r"wingdings2": _WINGDINGS_2,
    r"wingdings3": _WINGDINGS_3,
    r"webdings": _WEBDINGS,
    r"(?:itc)?(?:zapf)?dingbats(?:itc)?|monotypesorts|zadb|d050000l": _DINGBATS,
}
_BESIDE_THE_NAME = re.compile(r"^[a-z]{6}\+|[-,]?(?:regular|bold|italic|identity-h)|[ '\"]")
# With no font to go by, a code is Symbol's, unless that has a rare sign where Wingdings has a
# bullet, an arrow or a box.
_USUALLY_WINGDINGS = "\uf06f\uf09f\uf0a7\uf0a8\uf0d8\uf0e0\uf0e8\uf0f0\uf0fb\uf0fc\uf0fd\uf0fe"
_LIKELIEST = _SYMBOL | {code: _WINGDINGS[code] for code in map(ord, _USUALLY_WINGDINGS)}


@lru_cache(maxsize=256)
def _signs_of(font: str) -> Signs | None:
    name = _BESIDE_THE_NAME.sub("", font.lower())
    return next((signs for names, signs in _FONTS.items() if re.fullmatch(names, name)), None)


@lru_cache(maxsize=256)
def is_symbol_font(font: str) -> bool:
    """By its name, as a word processor or a PDF gives it: "Wingdings 2", "ABCDEF+SymbolMT"."""
    return _signs_of(font) is not None


def as_drawn(text: str, font: str) -> str:
    """What the font shows for text that holds its codes, as letters or as private-use codes."""
    signs = _signs_of(font)
    return text.translate(signs) if signs else without_private_codes(text)


def without_private_codes(text: str, font: str = "") -> str:
    """For text whose other characters are already right."""
    if text.isascii():
        return text
    signs = _signs_of(font) or _LIKELIEST
    return _PRIVATE_CODE.sub(lambda code: signs[ord(code[0])], text)
