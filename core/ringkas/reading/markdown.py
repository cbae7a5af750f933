"""Markdown's marks inside a paragraph. Anything else that was typed, HTML included, stays text."""

import re

from ringkas.reading.superscripts import without_typed_marks

_LINK_TEXT = r"\[((?:[^\[\]\\]|\\.|\[[^\[\]]{0,200}\]){0,600}+)\]"
_TARGET = r"\((?:[^()\\]|\\.|\([^()]{0,300}\)){0,1500}+\)"
_IMAGE = re.compile(f"!{_LINK_TEXT}(?:{_TARGET}|\\[[\\w -]{{0,60}}\\])")
_LINK = re.compile(f"{_LINK_TEXT}(?:{_TARGET}|(?<![\\d\\]]\\])\\[(?:[^\\W\\d][\\w -]{{1,60}})?\\])")
_AUTOLINK = re.compile(r"<((?:https?|mailto):[^<> ]{1,500})>")
_CODE = re.compile(r"(?<![`\w])`([^`' ](?:[^`]{0,200}[^` ])?)`(?![`\w])")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,400}?)(?<=[^\s\\])\1(?![\w*])")
_ESCAPE = re.compile(r"\\([\\`*_{}\[\]()#+.!|<>-])")


def without_marks(text: str) -> str:
    if "[" in text:
        if "](" in text or "][" in text:
            text = _LINK.sub(r"\1", _IMAGE.sub("", text))
        text = without_typed_marks(text)
    if "<" in text:
        text = _AUTOLINK.sub(r"\1", text)
    if "`" in text:
        text = _CODE.sub(r"\1", text)
    if "*" in text or "_" in text:
        text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))
    if "\\" in text:
        text = _ESCAPE.sub(r"\1", text)
    return " ".join(text.split()) if "  " in text else text.strip()
