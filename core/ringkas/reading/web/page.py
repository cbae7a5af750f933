"""Saved web pages. Nothing that a page links to is fetched."""

import re
from functools import partial
from itertools import groupby, islice
from pathlib import Path
from typing import cast
from urllib.parse import unquote

from lxml import etree

from ringkas.document import Kind
from ringkas.reading import limits
from ringkas.reading.headings import can_be_title
from ringkas.reading.raw_blocks import Mark, RawBlock, RawDocument, tidy
from ringkas.reading.source_file import SourceFile, decoded
from ringkas.reading.stated_properties import stated_by_page
from ringkas.reading.styled.block_writer import BlockWriter
from ringkas.reading.styled.packages import Element, damage_reported, refusal_for
from ringkas.reading.web.html_body import HEADING_TAG, HtmlBody

_FIRST_HEADING = Mark(Kind.TITLE, "first-level heading that names the page")

_PRELUDE = r"\s*+(?:(?:<\?.*?>|<!--.*?-->)\s*+)*+"
_PAGE = re.compile(_PRELUDE + r"<(?:!doctype html|html|head|body|meta)\b", re.I | re.S)
# Markdown may open with these too, but does not then go on in HTML.
_FRAGMENT = re.compile(
    _PRELUDE + r"<(?:script|link|style|noscript|base|title|div|p|h[1-6]|article|section|main|header"
    r"|nav|table|ul|ol|form|center|font|span|a|img|br|b|blockquote)[\s>/]",
    re.I | re.S,
)
_PAGE_LATER = re.compile(r"<(?:!doctype html|html|body)\b|</(?:p|h1)>\s*<p\b", re.IGNORECASE)
_MARKDOWN_LINE = re.compile(r"^(?:#{1,6} \w|```)", re.MULTILINE)
_MIME = re.compile(rb"\s*(?:MIME-Version|From|Content-Type|Subject|Date):", re.IGNORECASE)
_SITE_NAME = re.compile(r" [|–—·-] [^|–—·-]{1,30}$")
_LARGEST_SHEET = 1 << 20  # bytes
_MENU_ENTRY = 40  # characters
_HEADINGS_TRIED, _BLOCKS_BEFORE_TITLE = 20, 200
_MOST_FIRST_HEADINGS = 2  # past which they are the page's sections


def read(source: SourceFile) -> RawDocument | None:
    if not _is_html(source.text):
        return None
    writer, root = BlockWriter(source.path), parsed(source.text, source.path)
    with damage_reported(source.path):
        body = HtmlBody(root, partial(_sheet_beside, source.path), writer)
        blocks = body.read()
        firsts = [tidy(body.shown_text(h1)) for h1 in islice(root.iter("h1"), _HEADINGS_TRIED)]
    document = writer.document(_with_menus_joined(blocks), title_by_type=False)
    stated = tidy(root.findtext(".//title") or "")
    document.title = _mark_title(blocks, firsts, stated)
    document.fallback_title = _SITE_NAME.sub("", stated) or None
    document.stated = stated_by_page(root)
    return document


def embedded_page_blocks(data: bytes, writer: BlockWriter) -> list[RawBlock]:
    """Of HTML inside another document, bare or in a web archive."""
    charset = None
    if _MIME.match(data):
        from email import message_from_bytes, policy

        page = message_from_bytes(data.lstrip(), policy=policy.default).get_body(("html", "plain"))
        if page is None:
            writer.embedded_object()
            return []
        data, charset = cast(bytes, page.get_payload(decode=True)), page.get_content_charset()
    text = data.decode(charset, "replace") if charset else decoded(data)
    return HtmlBody(parsed(text, writer.path), lambda _: None, writer).read(whole=True)


def parsed(text: str, path: Path) -> Element:
    limits.check_characters(len(text), path)
    # Without `huge_tree`, the parser stops quietly at a large embedded picture.
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(text.encode("utf-8", "replace"), parser) if text.strip() else None
    if fatal := parser.error_log.filter_from_fatals():
        raise refusal_for(fatal[0].message, path)
    return etree.Element("html") if root is None else root


def _is_html(text: str) -> bool:
    if _PAGE.match(text):
        return True
    goes_on = _FRAGMENT.match(text) and (text.rstrip().endswith(">") or _PAGE_LATER.search(text))
    return bool(goes_on) and not _MARKDOWN_LINE.search(text)


def _sheet_beside(page: Path, address: str) -> str | None:
    """A browser saves a page's style sheets in a folder next to it. No other file is opened."""
    parts = unquote(address.partition("?")[0]).split("/")
    if not parts[0] or any(part == ".." or re.search(r"[:\\\0]", part) for part in parts):
        return None
    path = page.parent.joinpath(*parts)
    try:
        if path.suffix == ".css" and path.is_file() and path.stat().st_size <= _LARGEST_SHEET:
            return path.read_text("utf-8-sig", "replace")
    except OSError:
        pass
    return None


def _mark_title(blocks: list[RawBlock], firsts: list[str], stated: str) -> str | None:
    """Gives the title if it stands outside the article."""
    # A site's name is often a first-level heading too, but does not open the page's stated title.
    title = next((text for text in firsts if text and stated.startswith(text)), None)
    for block in blocks[:_BLOCKS_BEFORE_TITLE]:
        if block.mark is HEADING_TAG and block.level == 1 and block.text == (title or block.text):
            if title or (len(firsts) <= _MOST_FIRST_HEADINGS and can_be_title(block.text)):
                block.mark, title = _FIRST_HEADING, None
            break
    return title


def _with_menus_joined(blocks: list[RawBlock]) -> list[RawBlock]:
    def menu_of(block: RawBlock) -> Mark | None:
        is_furniture = block.mark and block.mark.kind is Kind.FURNITURE
        return block.mark if is_furniture and len(block.text) < _MENU_ENTRY else None

    joined = []
    for mark, run in groupby(blocks, menu_of):
        alike = list(run)
        joined += [RawBlock(" · ".join(b.text for b in alike), mark=mark)] if mark else alike
    return joined
