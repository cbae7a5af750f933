"""Plain text, and the way in for Markdown, subtitles and mail, which only their wording tells."""

import re

from ringkas.language.languages import in_any_language
from ringkas.reading.markdown import has_markdown, markdown_blocks
from ringkas.reading.markdown_marks import without_unseen
from ringkas.reading.raw_blocks import RawDocument, tidy
from ringkas.reading.typed_lines import TypedLines

_FRONT_MATTER = re.compile(r"---\n(\w[\w -]*:.*\n(?:.*\n){0,60}?)(?:---|\.\.\.)\n")
_TITLE_FIELD = re.compile(r"""^title: *["']?(.+?)["']?$""", re.MULTILINE)
_KIND_SHOWS_WITHIN = 12_000  # characters
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}[A-Za-z]")


def read_plain(text: str) -> RawDocument:
    text = text.removeprefix("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n")
    title = None
    if front := _FRONT_MATTER.match(text):
        title = tidy(field[1]) if (field := _TITLE_FIELD.search(front[1])) else None
        text = text[front.end() :]
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    if "-->" in text[:_KIND_SHOWS_WITHIN] and (subtitles := _subtitles(text.splitlines())):
        return subtitles
    lines = without_unseen(text).splitlines()
    if any(map(text[:_KIND_SHOWS_WITHIN].lower().__contains__, in_any_language("mail", "cues"))):
        from ringkas.reading.mail.typed import read_if_mail

        if mail := read_if_mail(lines, lines[: len(text[:_KIND_SHOWS_WITHIN].splitlines())]):
            return mail
    typed = TypedLines(lines)
    blocks = markdown_blocks(lines, typed) if has_markdown(text) else typed.blocks()
    return RawDocument([block for block in blocks if block.text], title)


def _subtitles(lines: list[str]) -> RawDocument | None:
    from ringkas.reading.subtitles.cues import first_cue, said_in
    from ringkas.reading.subtitles.speech import speech_blocks

    if (first := first_cue(lines)) is None:
        return None
    return RawDocument(
        [*TypedLines(lines[:first]).blocks(), *speech_blocks(said_in(lines[first:]))]
    )
