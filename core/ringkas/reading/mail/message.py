"""A decoded e-mail of either format, and the document that it makes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from html import escape
from pathlib import Path
from typing import NamedTuple

import webencodings

from ringkas.document import Kind
from ringkas.errors import UnreadableFile
from ringkas.messages import Message
from ringkas.reading import limits
from ringkas.reading.attachments import listed
from ringkas.reading.formats import PICTURES, suffixes
from ringkas.reading.mail.thread import HEADER, Thread
from ringkas.reading.mail.typed import typed_mail_blocks
from ringkas.reading.raw_blocks import AttachedFile, Mark, RawBlock, RawDocument, tidy
from ringkas.reading.source_file import decoded

_SUBJECT = Mark(Kind.TITLE, "an e-mail's subject")
_PGP_SIGNED = re.compile(r"-----BEGIN PGP SIGNED MESSAGE-----\n(?:\w+: .*\n)*")
_PGP_SIGNATURE = re.compile(
    r"-----BEGIN PGP SIGNATURE-----\n[^-]*+(?:-----END PGP SIGNATURE-----)?"
)
_PGP_ENCRYPTED = "-----BEGIN PGP MESSAGE-----"
# Signs of a path, and those that turn a name round so that "fdp.exe" shows as "exe.pdf".
_NOT_IN_A_NAME = re.compile("[/\\\\:\u202a-\u202e\u2066-\u2069]")
_LONGEST_NAME, _LONGEST_FIELD = 120, 1000  # characters
_LARGEST_LOGO = 40_000  # bytes


class Attached(NamedTuple):
    name: str
    content: "bytes | Mail"
    is_inline: bool = False  # it is shown among the text


class Text(NamedTuple):
    words: str
    is_html: bool = False


@dataclass
class Mail:
    subject: str
    header: dict[str, str]  # the other fields that a reader is shown
    is_reply: bool = False
    texts: list[Text] = field(default_factory=list)  # one after another
    rtf: bytes = b""  # in place of those
    attached: list[Attached] = field(default_factory=list)

    def shows(self, content_id: str) -> bool:
        """Does its HTML have a place for that attachment?"""
        link = "cid:" + content_id.strip("<> ")
        return bool(content_id) and any(link in text.words for text in self.texts if text.is_html)


def text_in(data: bytes, charset: str | None) -> str:
    """A charset's name means what it does to a browser. A wrong one is common."""
    encoding = webencodings.lookup(charset or "")
    is_known = encoding and encoding.name != "replacement" and "ascii" not in (charset or "")
    stated = encoding.codec_info.name if is_known else charset or "ascii"
    for name in (stated,) if data.isascii() else ("utf-8", stated):
        try:
            return data.decode(name)
        except (ValueError, LookupError):
            continue
    return decoded(data)


def encrypted(path: Path) -> UnreadableFile:
    return UnreadableFile(
        Message(
            "{name} is an encrypted e-mail. Open it in your mail program, copy its text and "
            "paste it here.",
            name=path.name,
        )
    )


def reading_of(mail: Mail, path: Path) -> RawDocument:
    """It has no blocks if there are only attachments to read."""
    subject = tidy(mail.subject)[:_LONGEST_FIELD]
    body, thread = _body(mail, subject, path)
    attached, notices = list(mail.attached), body.notices + thread.notices()
    fields = (f"{name}: {tidy(value)}" for name, value in mail.header.items() if tidy(value))
    blocks = [RawBlock(subject, mark=_SUBJECT)] if subject else []
    blocks += [RawBlock(text[:_LONGEST_FIELD], mark=HEADER) for text in fields] + body.blocks
    has_words = bool(thread.note) or (thread.passes_on and not thread.only_quotes)
    inner = [part for part in attached if isinstance(part.content, Mail)]
    if len(inner) == 1 and thread.is_only_a_cover:
        assert isinstance(inner[0].content, Mail)
        forwarded = reading_of(inner[0].content, path)
        for block in forwarded.blocks:
            block.mark = HEADER if block.mark is _SUBJECT else block.mark
        blocks, has_words = blocks + forwarded.blocks, has_words or bool(forwarded.blocks)
        notices += [notice for notice in forwarded.notices if "names" not in notice.values]
        attached = [part for part in attached if part is not inner[0]] + inner[0].content.attached
    files, others = _offered(attached)
    if others:
        notices.append(
            Message(
                "These attachments are of a kind that is not read: {names}.", names=listed(others)
            )
        )
    if files and not has_words:
        blocks = []
    return RawDocument(blocks, subject or None, list(dict.fromkeys(notices)), attachments=files)


def _body(mail: Mail, subject: str, path: Path) -> tuple[RawDocument, Thread]:
    if not (mail.rtf or any(text.is_html for text in mail.texts)):
        words = "\n\n".join([_unarmoured(text.words, path) for text in mail.texts])
        limits.check_characters(len(words), path)
        blocks, thread = typed_mail_blocks(words.splitlines(), subject, mail.is_reply)
        return RawDocument(blocks), thread

    from ringkas.reading.mail.styled import MailWriter, html_blocks, with_thread_marks

    writer, blocks = MailWriter(path), []
    if mail.rtf:
        from ringkas.reading.word.rtf import rtf_blocks

        blocks = rtf_blocks(mail.rtf, writer)
    for words, is_html in mail.texts:
        blocks += html_blocks(words if is_html else f"<pre>{escape(words)}</pre>", writer)
    if any(block.text.startswith(_PGP_ENCRYPTED) for block in blocks[:1]):
        raise encrypted(path)
    # A mail of nothing but pictures still leads to them, if they are attached.
    if any(any(map(str.isalpha, block.text)) for block in blocks):
        body = writer.document(blocks, title_by_type=False)
    else:
        body = RawDocument(blocks, notices=writer.unread.notices(0))
    body.blocks, thread = with_thread_marks(body.blocks, subject, mail.is_reply)
    return body, thread


def _unarmoured(text: str, path: Path) -> str:
    text = text.replace("\r\n", "\n")
    if text.lstrip().startswith(_PGP_ENCRYPTED):
        raise encrypted(path)
    if signed := _PGP_SIGNED.search(text):
        inside = _PGP_SIGNATURE.sub("", text[signed.end() :]).replace("\n- ", "\n")
        return text[: signed.start()] + inside
    return text


def _offered(attached: Sequence[Attached]) -> tuple[list[AttachedFile], list[str]]:
    """Those that can be read, and the names of the others."""
    files, others, readable = [], [], suffixes()
    for given, content, is_inline in attached:
        name = _as_text(given)
        if isinstance(content, Mail):
            files.append(AttachedFile(name, b"", partial(reading_of, content)))
        elif not content or (is_inline and _is_logo(content)):
            continue
        elif name.lower().endswith(readable) or content.startswith(b"%PDF-"):
            files.append(AttachedFile(name, content))
        else:
            others.append(name)
    return files, others


def _is_logo(content: bytes) -> bool:
    return len(content) < _LARGEST_LOGO and bool(re.match(PICTURES.opening + b"|GIF8", content))


def _as_text(name: str) -> str:
    """The sender chose it, so it keeps nothing that a path is made of."""
    name = _NOT_IN_A_NAME.sub("_", tidy(name)).strip(". ") or "attachment"
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[:half]}…{name[-half:]}"
