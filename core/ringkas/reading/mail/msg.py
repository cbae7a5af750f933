"""Outlook's .msg files, through python-oxmsg."""

import io
from contextlib import suppress
from datetime import datetime
from email.utils import format_datetime
from pathlib import Path

import olefile
from oxmsg.domain import constants as tags
from oxmsg.domain.encodings import encoding_from_codepage
from oxmsg.domain.model import UnrecognizedCodePageError, UnsupportedEncodingError
from oxmsg.properties import Properties
from oxmsg.storage import Storage

from ringkas.reading import limits, refusals
from ringkas.reading.mail.eml import mail_in, signed_content
from ringkas.reading.mail.html_in_rtf import html_in_rtf
from ringkas.reading.mail.message import Attached, Mail, Text, encrypted, reading_of, text_in
from ringkas.reading.raw_blocks import RawDocument
from ringkas.reading.source_file import SourceFile
from ringkas.reading.styled.packages import damage_reported

_PROPERTIES = "__properties_version1.0"
_INNER_MESSAGE = "__substg1.0_3701000D"
# The bytes before the properties, in each kind of storage.
_OF_A_FILE, _OF_AN_INNER_MESSAGE, _OF_AN_ATTACHMENT = 32, 24, 8
_UNICODE, _EIGHT_BIT, _BINARY = 0x001F, 0x001E, 0x0102
_TO, _CC, _IN_REPLY_TO, _RTF = 0x0E04, 0x0E03, 0x1042, 0x1009
_SHORT_NAME, _SHOWN_NAME, _CONTENT_ID = 0x3704, 0x3001, 0x3712
_UNKNOWN_CODE_PAGE = (UnrecognizedCodePageError, UnsupportedEncodingError)
_MOST_UNPACKED = 8  # times its packed size, that compressed RTF can be


def read(source: SourceFile) -> RawDocument | None:
    with damage_reported(source.path), olefile.OleFileIO(io.BytesIO(source.data)) as container:
        if not container.exists(_PROPERTIES):
            return None
        item = _Item(Storage.from_ole(container), _OF_A_FILE)
        return reading_of(_mail(item, source.path, 0), source.path)


class _Item:
    """A message or an attachment. The library's own strings fail at a byte out of place."""

    def __init__(self, storage: Storage, offset: int, charset: str | None = None) -> None:
        self.storage, self.properties = storage, Properties(storage, offset)
        self._streams = {stream.name: stream.bytes_ for stream in storage.streams}
        self.charset = self.charset_of(tags.PID_MESSAGE_CODEPAGE) or charset

    def charset_of(self, tag: int) -> str | None:
        with suppress(*_UNKNOWN_CODE_PAGE):
            return encoding_from_codepage(self.properties.int_prop_value(tag) or 0)
        return None

    def data(self, tag: int, kind: int = _BINARY) -> bytes:
        return self._streams.get(f"__substg1.0_{tag:04X}{kind:04X}", b"")

    def text(self, tag: int) -> str:
        if wide := self.data(tag, _UNICODE):
            return wide.decode("utf-16-le", "replace").rstrip("\0")
        return text_in(self.data(tag, _EIGHT_BIT).rstrip(b"\0"), self.charset)


def _mail(item: _Item, path: Path, depth: int) -> Mail:
    limits.check_depth(depth, path)
    mail = Mail(item.text(tags.PID_SUBJECT), _header(item), bool(item.text(_IN_REPLY_TO)))
    parts = [
        _Item(s, _OF_AN_ATTACHMENT, item.charset) for s in item.storage.iter_attachment_storages()
    ]
    kind = item.text(tags.PID_MESSAGE_CLASS).lower()
    if ".rpmsg" in kind:
        raise encrypted(path)
    if ".smime" in kind and len(parts) == 1:  # the one attachment is the whole of it
        data = parts[0].data(tags.PID_ATTACH_DATA_BINARY)
        inner = mail_in(signed_content(data, path) if data[:1] == b"\x30" else data, path)
        mail.texts, mail.attached = inner.texts, inner.attached
        return mail
    _take_body(item, mail, path)
    mail.attached = [_attached(part, mail, path, depth) for part in parts]
    return mail


def _header(item: _Item) -> dict[str, str]:
    name = item.text(tags.PID_SENDER_NAME)
    address = item.text(tags.PID_SENDER_SMTP_ADDRESS) or item.text(tags.PID_SENDER_EMAIL_ADDRESS)
    sender = f"{name} <{address}>" if "@" in address and address != name else name
    try:
        sent: datetime | None = item.properties.date_prop_value(tags.PID_CLIENT_SUBMIT_TIME)
    except (OverflowError, *_UNKNOWN_CODE_PAGE):
        sent = None
    date = format_datetime(sent) if isinstance(sent, datetime) else ""
    return {"From": sender, "To": item.text(_TO), "Cc": item.text(_CC), "Date": date}


def _take_body(item: _Item, mail: Mail, path: Path) -> None:
    """The plain text is a copy that shows what was hidden or struck out, so it comes last."""
    if html := item.data(tags.PID_HTML):
        mail.texts = [Text(text_in(html, item.charset_of(tags.PID_INTERNET_CODEPAGE)), True)]
    elif words := item.text(tags.PID_HTML):
        mail.texts = [Text(words, is_html=True)]
    elif packed := item.data(_RTF):
        rtf = _unpacked(packed, path)
        if (inside := html_in_rtf(rtf)) is None:
            mail.rtf = rtf
        else:
            mail.texts = [Text(inside, is_html=True)]
    else:
        mail.texts = [Text(item.text(tags.PID_BODY))]


def _unpacked(packed: bytes, path: Path) -> bytes:
    from compressed_rtf import decompress

    limits.check_part(len(packed) * _MOST_UNPACKED, path)
    try:
        return bytes(decompress(packed))
    except Exception:  # it raises no narrower kind
        raise refusals.damaged(path) from None


def _attached(part: _Item, outer: Mail, path: Path, depth: int) -> Attached:
    names = map(part.text, (tags.PID_ATTACH_LONG_FILENAME, _SHORT_NAME, _SHOWN_NAME))
    name = next(filter(None, names), "")
    for storage in part.storage.storages:
        if storage.name == _INNER_MESSAGE and any(s.name == _PROPERTIES for s in storage.streams):
            mail = _mail(_Item(storage, _OF_AN_INNER_MESSAGE, part.charset), path, depth + 1)
            return Attached(f"{mail.subject or name or 'message'}.msg", mail)
    is_inline = outer.shows(part.text(_CONTENT_ID))
    return Attached(name, part.data(tags.PID_ATTACH_DATA_BINARY), is_inline)
