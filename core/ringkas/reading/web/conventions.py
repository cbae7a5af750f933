"""Ways in which pages write what HTML has no tag for."""

from collections.abc import Iterator

from ringkas.reading.styled.packages import Element
from ringkas.reading.superscripts import RAISED_MARK


def drawn_equations(root: Element) -> Iterator[tuple[Element, Element]]:
    """A page may draw an equation in pieces, beside hidden MathML that says it. Gives both."""
    for equation in root.iter("math"):
        holder = equation.getparent().getparent()
        if holder is not None and _is_pair(holder, equation.getparent()):
            yield holder, equation


def _is_pair(holder: Element, spoken: Element) -> bool:
    others = [part.get("aria-hidden") for part in holder[:3] if part is not spoken]
    return others == ["true"] and len(spoken) == 1 and not (spoken.text or "").strip()


def is_note_mark(element: Element, *, is_raised_link: bool) -> bool:
    """A raised number that is a link is never a power."""
    if "noteref" in element.get("epub:type", "") + element.get("role", ""):
        return True
    return bool(is_raised_link and RAISED_MARK.fullmatch("".join(element.itertext())))


def is_of_headers(row: Element) -> bool:
    """All its cells are, but perhaps for an empty corner."""
    others = (cell for cell in row if cell.tag != "th")
    return row.find("th") is not None and not any("".join(c.itertext()).strip() for c in others)


def stands_for_a_sign(alt: str, picture: Element) -> bool:
    """Is the picture one character: an initial letter, a fraction, a tick box?"""
    return len(alt) == 1 and (not alt.isalpha() or (picture.tail or " ")[0].isalpha())
