"""An e-mail's attachments. They are read from memory, and never written to disk."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ringkas.document import Attachment
from ringkas.errors import NoTextFound, UnreadableFile
from ringkas.messages import Message
from ringkas.reading import refusals
from ringkas.reading.formats import read_file
from ringkas.reading.raw_blocks import AttachedFile, RawDocument
from ringkas.reading.source_file import SourceFile

_MOST_NAMED = 10


def read_attachment(attachment: Attachment, outermost: SourceFile) -> RawDocument:
    """`outermost` is the e-mail on disk, with the attachment's password."""
    if isinstance(attachment.mail, Attachment):
        files = read_attachment(attachment.mail, outermost).attachments
    else:
        files = read_file(outermost).attachments
    for file in files[attachment.number - 1 : attachment.number]:
        if file.name == attachment.name:
            return _read(file, outermost)
    raise refusals.missing(_label(outermost, attachment.name))


def with_attachments(
    reading: RawDocument, mail: Path | Attachment, outermost: SourceFile
) -> tuple[RawDocument, tuple[Attachment, ...]]:
    """What to read, and the attachments to offer beside it."""
    numbered = enumerate(reading.attachments, 1)
    offered = [Attachment(file.name, number, mail) for number, file in numbered]
    if offered and not reading.blocks:
        reading, place = _first_with_words(reading, outermost)
        del offered[place]
    reading.notices += left_out([attachment.name for attachment in offered])
    return reading, tuple(offered)


def left_out(names: Sequence[str]) -> list[Message]:
    notice = Message("These attachments are not in the summary: {names}.", names=listed(names))
    return [notice] if names else []


def listed(names: Sequence[str], most: int = _MOST_NAMED) -> str:
    return ", ".join([*names[:most], *["…"] * (len(names) > most)])


def _first_with_words(mail: RawDocument, outermost: SourceFile) -> tuple[RawDocument, int]:
    """It is read in the place of an e-mail that has no words of its own."""
    failures: list[Exception] = []
    for place, file in enumerate(mail.attachments):
        try:
            found = _read(file, outermost)
            if found.attachments and not found.blocks:
                found, _ = _first_with_words(found, outermost)
        except (NoTextFound, UnreadableFile) as error:
            failures.append(error)
            continue
        if found.blocks:
            notice = Message(
                "This e-mail has no words of its own, so its attachment {name} was read.",
                name=file.name,
            )
            notices = [notice, *found.notices, *mail.notices]
            return replace(found, notices=notices, title=mail.title or found.title), place
    raise failures[0] if failures else refusals.empty(outermost.path)


def _read(file: AttachedFile, outermost: SourceFile) -> RawDocument:
    label = _label(outermost, file.name)
    if file.read:
        return file.read(label)
    return read_file(SourceFile(label, outermost.password, outermost.progress, file.data))


def _label(outermost: SourceFile, name: str) -> Path:
    """For messages. Nothing can lie under a file, so this leads to nothing on disk."""
    return outermost.path / name
