"""The most that is read. Each limit is checked before the memory is spent."""

from pathlib import Path

from ringkas.errors import TooLarge
from ringkas.messages import Message

MEGABYTE = 1 << 20
FILE_BYTES = 500 * MEGABYTE
MAIL_BYTES = 100 * MEGABYTE  # decoding an .eml takes several times its size
PART_BYTES = 256 * MEGABYTE
PAGES = 20_000
PICTURES = 500  # in one document
MEGAPIXELS, JPEG_MEGAPIXELS = 80, 250  # a JPEG can be unpacked at a smaller size
CHARACTERS = 20_000_000
DEPTH = 100  # tags or groups, each inside the last. Most readers follow deeper ones too.


def check_file(size: int, path: Path, most: int | None = None) -> None:
    if size > (most := most or FILE_BYTES):
        raise TooLarge(
            Message(
                "{name} is larger than {limit} MB. Split it and open one part at a time.",
                name=path.name,
                limit=most // MEGABYTE,
            )
        )


def check_part(size: int, path: Path) -> None:
    if size > PART_BYTES:
        raise too_much_packed(path)


def too_much_packed(path: Path) -> TooLarge:
    return TooLarge(
        Message(
            "{name} is too large once unpacked. Split it and open one part at a time.",
            name=path.name,
        )
    )


def check_depth(depth: int, path: Path) -> None:
    if depth > DEPTH:
        raise too_deep(path)


def too_deep(path: Path) -> TooLarge:
    return TooLarge(
        Message(
            "{name} has parts nested more than {limit} deep. Save it as PDF and open that.",
            name=path.name,
            limit=DEPTH,
        )
    )


def check_pixels(size: tuple[int, int], path: Path, megapixels: int) -> None:
    if size[0] * size[1] > megapixels * 1_000_000:
        raise too_many_pixels(path, megapixels)


def too_many_pixels(path: Path, megapixels: int) -> TooLarge:
    return TooLarge(
        Message(
            "{name} has more than {limit} megapixels. Save a smaller copy and open that.",
            name=path.name,
            limit=megapixels,
        )
    )


def check_pages(count: int, path: Path, most: int | None = None) -> None:
    if count > (most := most or PAGES):
        raise TooLarge(
            Message(
                "{name} has more than {limit} pages. Split it and open one part at a time.",
                name=path.name,
                limit=f"{most:,}",
            )
        )


def check_characters(count: int, path: Path | None) -> None:
    if count <= CHARACTERS:
        return
    if path is None:
        raise TooLarge(
            Message(
                "The text has more than {limit} characters. Summarise one part at a time.",
                limit=f"{CHARACTERS:,}",
            )
        )
    raise TooLarge(
        Message(
            "{name} has more than {limit} characters. Split it and open one part at a time.",
            name=path.name,
            limit=f"{CHARACTERS:,}",
        )
    )
