"""Save summaries. `layout` decides what is said; each writer decides only how it looks."""

import os
from collections.abc import Collection, Sequence
from itertools import count
from pathlib import Path

from ringkas.errors import ExportFailed, InvalidOption, ModelUnavailable
from ringkas.exporting.files import refuse_to_replace, write_whole
from ringkas.exporting.formats import FORMATS, OPTIONAL_PARTS
from ringkas.facts import Fact
from ringkas.messages import Labels, Message
from ringkas.summary import Summary

__all__ = ["FORMATS", "Labels", "as_html", "as_text", "check_target", "export", "unused_path"]

_LONGEST_STEM = 200  # bytes, leaving room for a label and a suffix in a name of 255


def export(
    summary: Summary | Sequence[Summary],
    path: str | os.PathLike[str],
    *,
    full_text: bool = False,
    leave_out: Collection[str] = (),
    password: str | None = None,
    labels: Labels = str,
) -> tuple[Message, ...]:
    """Save a summary, or several as one digest, in the format that the suffix names.

    A .pdf is a highlighted copy of the source, which `password` opens. `leave_out` names any of
    the `OPTIONAL_PARTS`. `labels` translates the headings and notices. If saving fails, a file
    that was already there stays whole. Returns what the reader should know about the saved file.
    """
    from pkgutil import resolve_name

    from ringkas.exporting.layout import lay_out, without

    summaries, target = _listed(summary), Path(path)
    check_target(target, [file for s in summaries for d in s.documents for file in d.files])
    if not OPTIONAL_PARTS.keys() >= set(leave_out):
        choices = ", ".join(OPTIONAL_PARTS)
        raise InvalidOption(Message("Only these can be left out: {choices}.", choices=choices))
    chosen = FORMATS[target.suffix.lower()]
    write = resolve_name(f"{__name__}.{chosen.writer}")
    notices: tuple[Message, ...] = ()
    if chosen.copies_source:
        content, notices = write([without(s, leave_out) for s in summaries], password, labels)
    else:
        found, notices = ([], ()) if "facts" in leave_out else _key_facts(summaries)
        content = write(lay_out(summaries, full_text, labels, found, leave_out))
    write_whole(target, content.encode() if isinstance(content, str) else content)
    return notices


def as_html(
    summary: Summary | Sequence[Summary],
    *,
    full_text: bool = False,
    leave_out: Collection[str] = (),
    labels: Labels = str,
) -> str:
    from ringkas.exporting.layout import lay_out
    from ringkas.exporting.web import to_html

    return to_html(lay_out(_listed(summary), full_text, labels, (), leave_out))


def as_text(
    summary: Summary | Sequence[Summary],
    *,
    full_text: bool = False,
    leave_out: Collection[str] = (),
    labels: Labels = str,
) -> str:
    from ringkas.exporting.layout import lay_out
    from ringkas.exporting.plain import to_text

    return to_text(lay_out(_listed(summary), full_text, labels, (), leave_out))


def check_target(target: Path, sources: Sequence[Path]) -> None:
    """Raise unless `target` names a known format and is none of the `sources`."""
    refuse_to_replace(target, sources)
    if target.suffix.lower() not in FORMATS:
        raise ExportFailed(
            Message(
                "{name} is not a kind of file that Ringkas can save. "
                "End the name with one of: {formats}",
                name=target.name,
                formats=" ".join(FORMATS),
            )
        )


def unused_path(summary: Summary, folder: Path, suffix: str, labels: Labels = str) -> Path:
    """A place in `folder` that is named after the document and replaces nothing."""
    named = summary.document.file_stem
    if len(summary.documents) > 1:
        stem = labels(Message("Overview"))
    elif named:
        short = named.encode(errors="replace")[:_LONGEST_STEM].decode(errors="ignore")
        stem = labels(Message("{name} - summary", name=short))
    else:
        stem = labels(Message("Summary"))
    paths = (folder / (f"{stem} ({n}){suffix}" if n > 1 else stem + suffix) for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _key_facts(summaries: Sequence[Summary]) -> tuple[list[tuple[Fact, ...]], tuple[Message, ...]]:
    """A damaged model costs the reader the facts, and not the file."""
    from ringkas.summarizing import Analysis

    try:
        return [Analysis(s.documents).key_facts(s.request) for s in summaries], ()
    except ModelUnavailable as error:
        return [], (error.message, Message("The key facts are left out."))


def _listed(summary: Summary | Sequence[Summary]) -> list[Summary]:
    summaries = [summary] if isinstance(summary, Summary) else list(summary)
    if not summaries:
        raise InvalidOption(Message("There is no summary to save. Open a document first."))
    return summaries
