"""An EPUB's own list of contents: its navigation page, or the NCX file of older books."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from lxml import etree

from ringkas.reading.raw_blocks import OutlineEntry, tidy
from ringkas.reading.styled.packages import Element, Package, attributes

_NCX = "application/x-dtbncx+xml"

Targets = dict[str, list[OutlineEntry]]  # by the id that they point to, or by "" for the top


def entries_by_part(package: Package, book: Element, listing: str) -> dict[str, Targets]:
    items = list(book.iter("{*}item"))
    lists = [item for item in items if "nav" in item.get("properties", "").split()]
    lists += [item for item in items if item.get("media-type") == _NCX]
    found: dict[str, Targets] = defaultdict(lambda: defaultdict(list))
    for item in lists:
        name = package.linked(item.get("href", ""), listing)
        with suppress(KeyError, etree.LxmlError):  # the book can be read without it
            for title, level, link in _links(package.tree(name)):
                part, _, anchor = link.partition("#")
                entry = OutlineEntry(tidy(title), level)
                found[package.linked(part, name)][unquote(anchor)].append(entry)
        if found:
            break
    return found


def _links(root: Element) -> Iterator[tuple[str, int, str]]:
    for point in root.iter("{*}navPoint"):
        link = attributes(point.find("{*}content")).get("src", "")
        yield point.findtext("{*}navLabel/{*}text", ""), _depth(point, "navPoint") + 1, link
    for nav in root.iter("{*}nav"):
        if "toc" in attributes(nav).get("type", "toc").split():
            for anchor in nav.iter("{*}a"):
                title = "".join(anchor.itertext())
                yield title, _depth(anchor, "li") or 1, anchor.get("href", "")
            return


def _depth(element: Element, tag: str) -> int:
    return sum(1 for _ in element.iterancestors(f"{{*}}{tag}"))
