"""What the name of a paragraph style, or of a web page's class, says that a block is."""

import re
from functools import cache, lru_cache

from ringkas.document import Kind
from ringkas.language.languages import in_any_language
from ringkas.reading.raw_blocks import Mark

HEADING_STYLE = Mark(Kind.HEADING, "heading style")
TITLE_STYLE = Mark(Kind.TITLE, "title style")

_STYLES = {
    "title_styles": TITLE_STYLE,
    "contents_styles": Mark(Kind.CONTENTS, "contents style"),
    "caption_styles": Mark(Kind.CAPTION, "caption style"),
    "footnote_styles": Mark(Kind.FOOTNOTE, "footnote style"),
    "reference_styles": Mark(Kind.REFERENCE, "bibliography style"),
    "furniture_styles": Mark(Kind.FURNITURE, "header or footer style"),
    "byline_styles": Mark(Kind.BYLINE, "subtitle, author or date style"),
    "code_styles": Mark(Kind.CODE, "code style"),
}
_CLASSES = {
    "furniture_classes": Mark(Kind.FURNITURE, "class of a site's own parts"),
    "contents_classes": Mark(Kind.CONTENTS, "contents class"),
    "caption_classes": Mark(Kind.CAPTION, "caption class"),
    "footnote_classes": Mark(Kind.FOOTNOTE, "footnote class"),
    "reference_classes": Mark(Kind.REFERENCE, "bibliography class"),
    "byline_classes": Mark(Kind.BYLINE, "byline class"),
    "aside_classes": Mark(Kind.ASIDE, "class of a side box"),
}


def mark_of_style(name: str) -> tuple[Mark, int] | None:
    """With a heading's level."""
    if heading := pattern_of("heading_styles", r"(?:{}) ?([1-9])").fullmatch(name):
        return HEADING_STYLE, int(heading[1])
    names = (key for key in _STYLES if pattern_of(key, r"(?:{}) ?\d*").fullmatch(name))
    return next(((_STYLES[key], 0) for key in names), None)


def depth_of_style(name: str) -> int:
    """2 for "List Bullet 2", each of which is a list of one level."""
    found = pattern_of("list_styles", r"(?:{}) ?([1-9])").fullmatch(name)
    return int(found[1]) if found else 0


@lru_cache(maxsize=1024)
def mark_of_classes(names: str) -> Mark | None:
    return next((mark for key, mark in _CLASSES.items() if has_class(names, key)), None)


@lru_cache(maxsize=1024)
def has_class(names: str, key: str) -> bool:
    return bool(pattern_of(key, r"(?<![^ _-])(?:{})(?![^ _-])").search(names))


@cache
def pattern_of(key: str, template: str) -> re.Pattern[str]:
    return re.compile(template.format("|".join(in_any_language("markup", key))), re.IGNORECASE)
