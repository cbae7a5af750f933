"""An EPUB's own list of contents: its navigation page, or the NCX file of older books."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from ringkas.reading.raw_blocks import OutlineEntry, tidy
from ringkas.reading.styled.packages import Element, Package
from ringkas.reading.web.page import parsed

_NCX = "application/x-dtbncx+xml"

Targets = dict[str, list[OutlineEntry]]  # by the id that they point to, or by "" for the top


def entries_by_part(
    package: Package, book: Element, listing: str, path: Path
) -> dict[str, Targets]:
    items = list(book.iter("{*}item"))
    lists = [item for item in items if "nav" in item.get("properties", "").split()]
    lists += [item for item in items if item.get("media-type") == _NCX]
    found: dict[str, Targets] = defaultdict(lambda: defaultdict(list))
    for name in (package.linked(item.get("href", ""), listing) for item in lists):
        if name in package and not found:
            # As HTML, since many have entities or faults that XML does not allow.
            for entry, link in _links(parsed(package.read(name).decode(errors="replace"), path)):
                part, _, anchor = link.partition("#")
                found[package.linked(part, name)][unquote(anchor)].append(entry)
    return found


def _links(root: Element) -> Iterator[tuple[OutlineEntry, str]]:
    for point in root.iter("navpoint"):
        if (content := point.find("content")) is not None:
            title = tidy(point.findtext("navlabel/text", ""))
            yield OutlineEntry(title, _depth(point, "navpoint") + 1), content.get("src", "")
    lists = [nav for nav in root.iter("nav") if "toc" in nav.get("epub:type", "toc").split()]
    for anchor in lists[0].iter("a") if lists else ():
        title = tidy("".join(anchor.itertext()))
        yield OutlineEntry(title, _depth(anchor, "li") or 1), anchor.get("href", "")


def _depth(element: Element, tag: str) -> int:
    return sum(1 for _ in element.iterancestors(tag))
