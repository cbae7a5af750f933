"""Read a document, summarise it and save the summary, with no network."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ringkas.document import Attachment, Document, Section, Sentence
from ringkas.errors import (
    Cancelled,
    ExportFailed,
    InvalidOption,
    ModelUnavailable,
    NoTextFound,
    PasswordNeeded,
    RingkasError,
    TooLarge,
    UnreadableFile,
)
from ringkas.facts import Fact
from ringkas.request import Anchor, Request
from ringkas.summary import Answer, Passage, Summary
from ringkas.version import __version__

if TYPE_CHECKING:
    from ringkas.exporting import export
    from ringkas.reading import parse, read
    from ringkas.summarizing import Analysis, ask, key_facts, summarize

__all__ = [
    "Analysis",
    "Anchor",
    "Answer",
    "Attachment",
    "Cancelled",
    "Document",
    "ExportFailed",
    "Fact",
    "InvalidOption",
    "ModelUnavailable",
    "NoTextFound",
    "Passage",
    "PasswordNeeded",
    "Request",
    "RingkasError",
    "Section",
    "Sentence",
    "Summary",
    "TooLarge",
    "UnreadableFile",
    "__version__",
    "ask",
    "export",
    "key_facts",
    "parse",
    "read",
    "summarize",
]

# Set this early too, for a program that imports ONNX Runtime itself before a model is loaded.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

_HOMES = {
    **dict.fromkeys(["read", "parse"], "reading"),
    **dict.fromkeys(["Analysis", "summarize", "ask", "key_facts"], "summarizing"),
    "export": "exporting",
}


def __getattr__(name: str) -> Any:
    """Import each stage on first use: the window needs only the values, and must start at once."""
    if name not in _HOMES:
        raise AttributeError(f"module 'ringkas' has no attribute {name!r}")
    return getattr(import_module(f"ringkas.{_HOMES[name]}"), name)
