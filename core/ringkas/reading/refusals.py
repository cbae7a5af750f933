"""Why a file was not read, and what to do about it."""

from pathlib import Path

from ringkas.errors import InvalidOption, NoTextFound, PasswordNeeded, UnreadableFile
from ringkas.messages import Message


def missing(path: Path) -> UnreadableFile:
    return UnreadableFile(
        Message(
            "{name} was not found. Check that it has not been moved or renamed.", name=path.name
        )
    )


def folder(path: Path) -> UnreadableFile:
    return UnreadableFile(
        Message("{name} is not a file. Choose a document instead.", name=path.name)
    )


def inaccessible(path: Path) -> UnreadableFile:
    return UnreadableFile(
        Message(
            "{name} could not be opened. "
            "Close it in other programs and check that you may read it.",
            name=path.name,
        )
    )


def damaged(path: Path) -> UnreadableFile:
    return UnreadableFile(
        Message("{name} is damaged or incomplete. Download it or save it again.", name=path.name)
    )


def crashed(path: Path) -> UnreadableFile:
    return UnreadableFile(
        Message(
            "Reading {name} failed, so it may be damaged. Save a new copy and open that.",
            name=path.name,
        )
    )


def unsupported(path: Path) -> UnreadableFile:
    return UnreadableFile(
        Message(
            "{name} is not a document that Ringkas reads. Save it as PDF, Word or plain text.",
            name=path.name,
        )
    )


def old_format(path: Path) -> UnreadableFile:
    return UnreadableFile(
        Message(
            "{name} is in an old format, from 1995 or before. Open it in LibreOffice or "
            "Microsoft Office, save it as PDF or in today's format, and open that.",
            name=path.name,
        )
    )


def restricted(path: Path) -> UnreadableFile:
    return UnreadableFile(
        Message(
            "{name} is protected in a way that Ringkas cannot open. Ask for an unprotected copy.",
            name=path.name,
        )
    )


def empty(path: Path) -> NoTextFound:
    return NoTextFound(
        Message("{name} has no text in it. Check that you chose the right file.", name=path.name)
    )


def only_pictures(path: Path) -> NoTextFound:
    return NoTextFound(
        Message(
            "{name} holds only pictures or embedded objects, which were not read. "
            "To have their text read, save it as PDF and open that.",
            name=path.name,
        )
    )


def scan(path: Path) -> NoTextFound:
    return NoTextFound(
        Message(
            "{name} is a scan, and text recognition is not installed. "
            "Install ringkas[ocr] to read it.",
            name=path.name,
        )
    )


def unrecognised(path: Path) -> NoTextFound:
    return NoTextFound(
        Message(
            "{name} holds pictures in which no text could be recognised. Try a clearer scan.",
            name=path.name,
        )
    )


def picture(path: Path) -> NoTextFound:
    return NoTextFound(
        Message(
            "{name} is a picture, and text recognition is not installed. "
            "Install ringkas[ocr] to read it.",
            name=path.name,
        )
    )


def no_text_in_picture(path: Path) -> NoTextFound:
    return NoTextFound(
        Message(
            "No text could be read in {name}. If it shows a document, photograph it again, "
            "closer and in good light.",
            name=path.name,
        )
    )


def not_a_picture(path: Path) -> UnreadableFile:
    return UnreadableFile(
        Message(
            "{name} is not a picture, and only pictures can be joined into one document. "
            "Open it by itself.",
            name=path.name,
        )
    )


def nothing_named() -> InvalidOption:
    return InvalidOption(Message("No file was given. Choose at least one."))


def locked(path: Path, password: str | None) -> PasswordNeeded:
    if password:
        return PasswordNeeded(
            Message("That password does not open {name}. Check it and try again.", name=path.name)
        )
    return PasswordNeeded(
        Message("{name} is locked. Give its password to open it.", name=path.name)
    )
