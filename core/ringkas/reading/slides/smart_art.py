"""The points of a SmartArt diagram, as the outline that its author typed."""

from collections import defaultdict
from collections.abc import Iterator

from ringkas.reading.styled.list_numbers import DEEPEST
from ringkas.reading.styled.looks import whole_number
from ringkas.reading.styled.packages import Element

_TYPED = ("node", "asst")  # other points are the arrows and boxes that the program draws


def outline_of(diagram: Element) -> Iterator[tuple[int, Element]]:
    """Each point's depth from 1, and the holder of its paragraphs."""
    points = {
        point.get("modelId"): point.find("{*}t")
        for point in diagram.iterfind("{*}ptLst/{*}pt")
        if point.get("type", "node") in _TYPED
    }
    links = [k for k in diagram.iterfind("{*}cxnLst/{*}cxn") if k.get("type", "parOf") == "parOf"]
    under: defaultdict[str | None, list[str]] = defaultdict(list)
    for link in sorted(links, key=lambda link: whole_number(link.get("srcOrd"), 0)):
        parent = link.get("srcId")
        under[parent if parent in points else None].append(link.get("destId"))
    waiting = [(1, name) for name in reversed([*under[None], *points])]
    while waiting:
        depth, name = waiting.pop()
        if name in points:
            yield depth, points.pop(name)
            waiting += [(min(depth + 1, DEEPEST), inner) for inner in reversed(under[name])]
