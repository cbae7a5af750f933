"""EPUB books: web pages in a package, which lists them in their order."""

import codecs
import re
from functools import partial

from ringkas.reading import refusals
from ringkas.reading.raw_blocks import RawBlock, RawDocument, tidy
from ringkas.reading.source_file import SourceFile
from ringkas.reading.styled.block_writer import BlockWriter
from ringkas.reading.styled.packages import Package, attributes, damage_reported
from ringkas.reading.styled.style_names import pattern_of
from ringkas.reading.web.epub_contents import Targets, entries_by_part
from ringkas.reading.web.html_body import HtmlBody
from ringkas.reading.web.page import parsed

_CONTAINER, _ENCRYPTION = "META-INF/container.xml", "META-INF/encryption.xml"
_CDATA = re.compile(r"<!\[CDATA\[|\]\]>")


def read(source: SourceFile) -> RawDocument | None:
    package, writer = source.package, BlockWriter(source.path)
    if _CONTAINER not in package:
        return None
    with damage_reported(source.path):
        listing = attributes(package.tree(_CONTAINER).find(".//{*}rootfile"))["full-path"]
        book = package.tree(listing)
        parts = {item.get("id"): item.get("href", "") for item in book.iter("{*}item")}
        order = (parts.get(entry.get("idref"), "") for entry in book.iter("{*}itemref"))
        chapters = list(dict.fromkeys(package.linked(link, listing) for link in order))
        if _locked_parts(package) & set(chapters):
            raise refusals.restricted(source.path)
        targets = entries_by_part(package, book, listing, source.path)
        blocks = [b for name in chapters for b in _chapter(package, name, writer, targets[name])]
    document, title = (
        writer.document(blocks, title_by_type=False),
        tidy(book.findtext(".//{*}title") or ""),
    )
    if title and not pattern_of("no_titles", "{}").fullmatch(title):
        document.title = title
    return document


def _chapter(package: Package, name: str, writer: BlockWriter, targets: Targets) -> list[RawBlock]:
    if (text := _text(package, name, "")) is None:
        writer.embedded_object()
        return []
    root, unread = parsed(_CDATA.sub("", text), writer.path), writer.unread
    pictures, wide = unread.pictures, unread.wide
    body = HtmlBody(root, partial(_text, package, part=name), writer)
    writer.entries += targets.pop("", ())
    body.targets = targets
    blocks = body.read(whole=True)
    if blocks:  # a link to a place that the part lacks leads to its top
        blocks[0].entries += tuple(entry for entries in targets.values() for entry in entries)
    if not blocks and unread.pictures > pictures and unread.wide == wide:
        unread.add_page_picture(writer.characters)
    return blocks


def _text(package: Package, link: str, part: str) -> str | None:
    if (name := package.linked(link, part)) not in package:
        return None
    data = package.read(name)
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_wide else "utf-8-sig", "replace")


def _locked_parts(package: Package) -> set[str]:
    locked = package.tree(_ENCRYPTION).iter("{*}CipherReference") if _ENCRYPTION in package else ()
    return {package.linked(reference.get("URI", ""), "") for reference in locked}
