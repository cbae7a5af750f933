"""Mail as it is sent and saved (.eml), decoded by the standard library."""

import mimetypes
import re
from contextlib import suppress
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.policy import Compat32
from pathlib import Path
from typing import cast

from ringkas.reading import limits
from ringkas.reading.attachments import left_out
from ringkas.reading.mail.message import Attached, Mail, Text, encrypted, reading_of, text_in
from ringkas.reading.raw_blocks import RawDocument
from ringkas.reading.source_file import SourceFile
from ringkas.reading.styled.packages import damage_reported

_SHOWN = ("From", "To", "Cc", "Date")
# Typed text may open with "From:" and "Subject:", but has none of these.
_BY_A_PROGRAM = re.compile(
    rb"^(?:mime-version: *1|content-type: *\w+/|content-transfer-encoding:|message-id: *<"
    rb"|received: *(?:from|by) |return-path: *<|subject:.{0,200}=\?[\w-]+\?[bq]\?)",
    re.IGNORECASE | re.MULTILINE,
)
_HEADER_END = re.compile(rb"\n\r?\n")
_LONGEST_HEADER, _LONGEST_FIELD = 200_000, 4000  # bytes
_SIGNATURES = ("pkcs7-signature", "pgp-signature", "pgp-keys")
_WITHOUT_WORDS = re.compile(r"(?:<(?:style|title)\b[^>]*+>[^<]*+|<[^>]*+>|&nbsp;|\s)*+", re.I)


class _AnyCharset(Compat32):
    """Fields come as plain strings, even those that were sent without encoding."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        text = text_in(value[:_LONGEST_FIELD].encode("ascii", "surrogateescape"), None)
        return re.sub(r"\r?\n", "", text)


def read(source: SourceFile) -> RawDocument | None:
    if not _is_raw_mail(source.first(_LONGEST_HEADER)):
        return None
    limits.check_file(source.size, source.path, limits.MAIL_BYTES)
    with damage_reported(source.path):
        return reading_of(mail_in(source.data, source.path), source.path)


def read_pasted(text: str) -> RawDocument | None:
    """With no file to come back to, its attachments can only be named."""
    data, name = text.encode(errors="replace"), Path("e-mail")
    if not _is_raw_mail(data[:_LONGEST_HEADER]):
        return None
    with damage_reported(name):
        reading = reading_of(mail_in(data, name), name)
    reading.notices += left_out([file.name for file in reading.attachments])
    return reading if reading.blocks else None


def _is_raw_mail(opening: bytes) -> bool:
    header = _HEADER_END.split(opening.lstrip(), maxsplit=1)[0]
    return bool(_BY_A_PROGRAM.search(header.removeprefix(b"\xef\xbb\xbf")))


def mail_in(data: bytes, path: Path) -> Mail:
    return _mail(_parsed(data), path, 0)


def signed_content(data: bytes, path: Path) -> bytes:
    """What an S/MIME file holds. The signature is not checked."""
    from asn1crypto.cms import ContentInfo

    wrapper = ContentInfo.load(data)
    if wrapper["content_type"].native != "signed_data":
        raise encrypted(path)
    return wrapper["content"]["encap_content_info"]["content"].native or b""


def _parsed(data: bytes) -> Message:
    return message_from_bytes(data.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=_AnyCharset())


def _mail(message: Message, path: Path, depth: int) -> Mail:
    header = {name: _words(message.get(name, "")) for name in _SHOWN}
    mail = Mail(_words(message.get("Subject", "")), header, "In-Reply-To" in message)
    _take(message, mail, path, depth)
    return mail


def _take(part: Message, mail: Mail, path: Path, depth: int) -> None:
    """Add a part's text and attachments to the mail."""
    limits.check_depth(depth, path)
    kind, name = part.get_content_type(), _words(part.get_filename(""))
    inner = cast(list[Message], part.get_payload()) if part.is_multipart() else []
    if kind == "multipart/encrypted" or name.endswith(".rpmsg"):
        raise encrypted(path)
    if kind in ("message/rfc822", "message/global") and inner:
        attached = _mail(_enclosed(part, inner[0]), path, depth + 1)
        mail.attached.append(Attached(name or f"{attached.subject or 'message'}.eml", attached))
    elif kind == "multipart/alternative":
        _take_best(inner, mail, path, depth)
    elif inner:
        for each in inner if kind.startswith("multipart/") else ():  # not a delivery's codes
            _take(each, mail, path, depth + 1)
    elif kind.endswith("pkcs7-mime"):
        _take(_parsed(signed_content(_content(part), path)), mail, path, depth + 1)
    elif _is_body(part, name, mail):
        mail.texts.append(_text(part))
    elif not kind.endswith(_SIGNATURES):
        is_inline = part.get_content_disposition() != "attachment" or mail.shows(
            part.get("Content-ID", "")
        )
        name = name or "attachment"
        name += "" if "." in name else mimetypes.guess_extension(kind) or ""
        mail.attached.append(Attached(name, _content(part), is_inline))


def _take_best(versions: list[Message], mail: Mail, path: Path, depth: int) -> None:
    """The last that has words is the one that a mail program shows."""
    best: list[Text] = []
    for version in versions:
        found = Mail("", {})
        _take(version, found, path, depth + 1)
        mail.attached += found.attached
        if not all(_WITHOUT_WORDS.fullmatch(text.words) for text in found.texts):
            best = found.texts
    mail.texts += best


def _enclosed(part: Message, message: Message) -> Message:
    """Some programs encode an attached message, though none should."""
    if part.get("Content-Transfer-Encoding", "").lower() == "base64" and not message.keys():
        message["Content-Transfer-Encoding"] = "base64"
        return _parsed(_content(message))
    return message


def _is_body(part: Message, name: str, mail: Mail) -> bool:
    kind = part.get_content_type()
    # A multipart whose boundary is missing is all that is left of the text.
    is_text = kind in ("text/plain", "text/html") or kind.startswith("multipart/")
    return is_text and part.get_content_disposition() != "attachment" and not (name and mail.texts)


def _content(part: Message) -> bytes:
    return cast(bytes, part.get_payload(decode=True)) or b""


def _text(part: Message) -> Text:
    words = text_in(_content(part), part.get_content_charset())
    if str(part.get_param("format")).lower() == "flowed":
        words = _unflowed(words, drops_spaces=str(part.get_param("delsp")).lower() == "yes")
    return Text(words, part.get_content_subtype() == "html")


def _unflowed(text: str, drops_spaces: bool) -> str:
    """By RFC 3676, a line that ends in a space goes on in the next that is as deeply quoted."""
    pieces, open_depth = [], None
    for line in text.splitlines():
        words = line.lstrip(">")
        depth, words = len(line) - len(words), words.removeprefix(" ")
        if depth != open_depth or words == "-- ":
            pieces.append("\n" + "> " * depth)
        open_depth = depth if words.endswith(" ") and words.strip() not in ("--", "") else None
        pieces.append(words[:-1] if drops_spaces and open_depth is not None else words)
    return "".join(pieces)


def _words(field: str) -> str:
    """With its encoded words decoded."""
    with suppress(HeaderParseError, UnicodeError):
        return "".join(
            piece
            if isinstance(piece, str)
            else text_in(piece, charset.partition("*")[0])
            if charset
            else piece.decode("raw-unicode-escape")
            for piece, charset in decode_header(field)
        )
    return field
