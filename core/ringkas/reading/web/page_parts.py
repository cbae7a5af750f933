"""Which parts of a web page are its article, and which are menus, captions and the like."""

from collections import Counter

from ringkas.document import Kind
from ringkas.reading.raw_blocks import Mark
from ringkas.reading.styled.packages import Element
from ringkas.reading.styled.style_names import has_class, mark_of_classes, pattern_of

_OF_TAGS = {
    "aside": Mark(Kind.ASIDE, "aside tag"),
    "footer": Mark(Kind.FURNITURE, "footer tag"),
    "address": Mark(Kind.BYLINE, "address tag"),
    "pre": Mark(Kind.CODE, "preformatted text"),
    **dict.fromkeys(("caption", "figcaption"), Mark(Kind.CAPTION, "caption tag")),
}
_POINTER = Mark(Kind.ASIDE, "note that points to other pages")
_MOST = 0.5  # of the text, which a part that holds the article has
_NAMING = ("class", "id", "role", "epub:type")


class PageParts:
    def __init__(self, root: Element) -> None:
        self._amounts = _amounts(root)
        self.article = root
        for element in root.xpath("//main | //article | //*[@role='main']"):
            if self._amounts[element] > _MOST * self._amounts[root]:
                self.article = element
        self.has_paragraphs = bool(self._amounts[self.article])
        self._opened_by_a_click = set(root.xpath("//@aria-controls"))

    def comes_into_view(self, element: Element) -> bool:
        """A page may hide itself until its scripts have run, or fold away a section or a tab."""
        return (
            element.tag == "body"
            or element is self.article
            or element.get("id") in self._opened_by_a_click
            or element.get("role") == "tabpanel"
        )

    def mark(self, element: Element) -> Mark | None:
        names = " ".join([value for key, value in element.items() if key in _NAMING])
        if not names and element.tag not in _OF_TAGS:
            return None
        mark = (mark_of_classes(names) if names else None) or _OF_TAGS.get(element.tag)
        if element.get("role") == "note" and _is_pointer(element):
            return _POINTER
        # A wrapper round the whole article may have a name such as "with-sidebar".
        if not mark or element.tag == "body" or self._holds_most(element):
            return None
        return None if mark.kind is not Kind.CODE and _is_note_box(element, names) else mark

    def _holds_most(self, element: Element) -> bool:
        return self._amounts[element] > _MOST * self._amounts[self.article]


def _amounts(root: Element) -> Counter[Element]:
    """For each element, the characters in the paragraphs that it holds."""
    amounts: Counter[Element] = Counter()
    for element in reversed(list(root.iter())):
        if element.tag == "p":
            texts = element.itertext() if len(element) else [element.text or ""]
            amounts[element] = sum(map(len, texts))
        if element in amounts:
            amounts[element.getparent()] += amounts[element]
    return amounts


def _is_note_box(element: Element, names: str) -> bool:
    if has_class(names, "never_note_boxes"):
        return False
    opening = next(filter(str.strip, element.itertext()), "") if element.tag == "aside" else ""
    return has_class(names, "note_boxes") or bool(
        pattern_of("note_boxes", r"\W*(?:{})\b").match(opening)
    )


def _is_pointer(note: Element) -> bool:
    """Is it a bare line that ends in a link, as "For the song, see Yesterday." does?"""
    last = note[-1] if len(note) else None
    is_link = last is not None and last.tag == "a" and not (last.tail or "").strip(" .\n")
    return is_link and not has_class(note.get("class", ""), "note_boxes")
