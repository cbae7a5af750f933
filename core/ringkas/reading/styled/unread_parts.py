"""What a document shows and Ringkas cannot read, and what the reader is told of it."""

from ringkas.messages import Message

_PAGE_SIZED = (380, 480)  # points across and down, where a picture may be a page of text
_TEXT_WIDE = (280, 60)  # where it may be a paragraph
_LITTLE_TEXT = 200  # characters for each such picture, where the pictures are the document
_COVER_TEXT = 100  # characters, at most, before a cover's picture


class UnreadParts:
    def __init__(self) -> None:
        self.pictures = self.wide = self.objects = 0
        self._pages = 0

    def add_picture(self, width: float, height: float, characters_before: int) -> None:
        self.pictures += 1
        self.wide += width >= _TEXT_WIDE[0] and height >= _TEXT_WIDE[1]
        is_cover = characters_before < _COVER_TEXT and self.wide == 1
        self._pages += width >= _PAGE_SIZED[0] and height >= _PAGE_SIZED[1] and not is_cover

    def add_page_picture(self, characters_before: int) -> None:
        self.add_picture(*_PAGE_SIZED, characters_before)

    def notices(self, characters: int) -> list[Message]:
        notices = []
        if self._pages or characters < _LITTLE_TEXT * self.wide:
            notices.append(
                Message(
                    "This document has large pictures, and any text in them was not read. "
                    "To have it read, save the document as PDF and open that."
                )
            )
        if self.objects:
            notices.append(
                Message(
                    "This document has embedded objects, such as equations, sheets or other "
                    "files, that were not read. Check them in the original."
                )
            )
        return notices
