"""Tells the files of Word and PowerPoint 95 and before, which would otherwise seem damaged."""

import io
import re

# Word 1 and 2 for Windows; Word for DOS, and Write; Word 3 to 5 for the Macintosh.
BEFORE_WORD_6 = re.compile(
    rb"[\x9b\xdb]\xa5[\x21\x2d]\0|[\x31\x32]\xbe\0\0\0\xab|\xfe[\x34\x37]\0[\0\x1c\x23]"
)
_BEFORE_WORD_97 = range(1, 0xC0)  # version numbers


def is_old_compound(data: bytes) -> bool:
    import olefile

    with olefile.OleFileIO(io.BytesIO(data)) as container:
        if container.exists("WordDocument"):
            opening = container.openstream("WordDocument").read(4)
            return int.from_bytes(opening[2:], "little") in _BEFORE_WORD_97
        if container.exists("PowerPoint Document") and container.exists("Current User"):
            user = container.openstream("Current User").read()  # in 95, only a name and its length
            return int.from_bytes(user[:4], "little") + 4 == len(user)
        return bool(container.exists("PP40"))
