"""The formats to save. The API, the command line and the window all take their list from here."""

from typing import NamedTuple

from ringkas.messages import Message


class SaveFormat(NamedTuple):
    """`writer` is "module:function" in this package, and is imported on first use.

    It makes text or bytes of a `Layout`. One that copies the source is given the summaries, the
    password and the labels instead, and returns the bytes with its notices.
    """

    writer: str
    kind: Message  # what a file dialog calls it
    command: Message
    copies_source: bool = False


FORMATS = {
    ".docx": SaveFormat("word:to_word", Message("Word document"), Message("Save as Word…")),
    ".pdf": SaveFormat(
        "pdf:highlighted_copy",
        Message("PDF with highlights"),
        Message("Save a highlighted PDF…"),
        copies_source=True,
    ),
    ".html": SaveFormat("web:to_html", Message("Web page"), Message("Save as a web page…")),
    ".md": SaveFormat("plain:to_markdown", Message("Markdown"), Message("Save as Markdown…")),
    ".txt": SaveFormat("plain:to_text", Message("Plain text"), Message("Save as plain text…")),
}
USUAL_FORMAT = ".docx"

# What a saved file has beside the summary, unless it is left out.
OPTIONAL_PARTS = {
    "phrases": Message("Key phrases"),
    "facts": Message("Key facts"),
    "questions": Message("Questions"),
    "notes": Message("My notes and highlights"),
}
