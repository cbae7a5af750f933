"""Saved web pages. Nothing that a page links to is fetched."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from lxml import etree

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading import refusals
from ringkas.reading.headings import can_be_title
from ringkas.reading.plain import read_plain
from ringkas.reading.raw_blocks import (
    RawBlock,
    RawDocument,
    paragraph_or_item,
    split_at_breaks,
    tidy,
)
from ringkas.reading.superscripts import RAISED_MARK, raised_text, without_typed_marks
from ringkas.reading.tables import as_row

Element = Any

_UNSEEN = frozenset(
    """head script style noscript template svg math iframe object button select textarea del s rt
    nav dialog""".split()  # noqa: SIM905
)
_INLINE = frozenset(
    """a abbr b bdi bdo big cite code data dfn em font i img ins kbd label mark nobr q rb ruby samp
    small span strong sub sup time tt u var wbr""".split()  # noqa: SIM905
)
_ASIDES = frozenset(("aside", "footer", "figcaption", "caption", "address", "pre"))
_ASIDE_NAMES = re.compile(
    r"(?:^|[ _-])(?:nav\w*|menu|sidebar|footer|breadcrumbs?|cookies?|consent|banner|comments?|share"
    r"|social|related|promo|ads?|advert\w*|newsletter|toc|caption|infobox|hatnote|note|reflist"
    r"|references|\w*(?:foot|end)note\w*|ftn\d+|byline|contentinfo|complementary|catlinks)"
    r"(?:$|[ _-])",
    re.IGNORECASE,
)
_SITE_NAME = re.compile(r" [|–—·-] [^|–—·-]{1,30}$")
_HIDDEN_STYLE = re.compile(r"display: ?none|visibility: ?hidden")
_HIDDEN_NAMES = re.compile(r"editsection|sr-only|visually-hidden|screen-reader|noprint|headerlink")


def read_web_page(text: str, path: Path) -> RawDocument:
    # Without `huge_tree`, the parser stops quietly at a large embedded picture.
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    root = etree.fromstring(text.encode("utf-8", "replace"), parser)
    if root is None:
        return RawDocument([])
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise refusals.damaged(path)
    etree.strip_tags(root, "font", "b", "i", "u")  # old pages leave hundreds of these unclosed
    try:
        return _read_tree(root)
    except RecursionError:
        raise refusals.damaged(path) from None


def _read_tree(root: Element) -> RawDocument:
    amounts = _amounts(root)
    content = root
    for element in root.xpath("//main | //article | //*[@role='main']"):
        if amounts[element] > 0.5 * amounts[root]:
            content = element
    drafts = _with_menus_joined(_Walker(amounts, content).blocks(content))
    stated = tidy(root.findtext(".//title") or "")
    firsts = [tidy("".join(_shown_text(heading))) for heading in islice(root.iter("h1"), 20)]
    # A site's name is often a first-level heading too, but does not open the page's stated title.
    title = next((text for text in firsts if text and stated.startswith(text)), None)
    for draft in drafts[:200]:
        if draft.role is Kind.HEADING and draft.level == 1 and draft.text == (title or draft.text):
            if title or (len(firsts) < 3 and can_be_title(draft.text)):
                draft.role, title = Kind.TITLE, None
            break
    return RawDocument(drafts, title, fallback_title=_SITE_NAME.sub("", stated) or None)


def _shown_text(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if not _is_unseen(child):
            yield from _shown_text(child)
        yield child.tail or ""


def _with_menus_joined(drafts: list[RawBlock]) -> list[RawBlock]:
    joined = []
    for short, run in groupby(drafts, lambda d: d.role is Kind.ASIDE and len(d.text) < 40):
        alike = [draft for draft in run if draft.text]
        joined += (
            [RawBlock(" · ".join(draft.text for draft in alike), Kind.ASIDE)] if short else alike
        )
    return joined


def _amounts(root: Element) -> Counter[Element]:
    """For each element, the characters in the paragraphs that it holds."""
    amounts: Counter[Element] = Counter()
    for element in reversed(list(root.iter())):
        if element.tag == "p":
            amounts[element] = sum(map(len, element.itertext()))
        if element in amounts:
            amounts[element.getparent()] += amounts[element]
    return amounts


def _names(element: Element) -> str:
    return " ".join(element.get(key, "") for key in ("class", "id", "role"))


def _is_unseen(element: Element) -> bool:
    return (
        not isinstance(element.tag, str)
        or (element.tag == "a" and element.text in ("#", "¶"))  # a heading's link to itself
        or element.tag in _UNSEEN
        or element.get("hidden") is not None
        or bool(_HIDDEN_STYLE.search(element.get("style", "")))
        or bool(_HIDDEN_NAMES.search(element.get("class", "")))
    )


class _Walker:
    def __init__(self, amounts: Counter[Element], content: Element) -> None:
        self._amounts, self._amount = amounts, amounts[content]

    def blocks(self, element: Element) -> list[RawBlock]:
        tag = element.tag
        if tag == "tr":
            drafts = as_row([self.blocks(cell) for cell in element if not _is_unseen(cell)])
        elif tag == "pre" and not self._amount:
            return read_plain("".join(element.itertext())).drafts
        else:
            drafts = []
            pieces: list[tuple[str, bool]] = []
            self._collect(element, pieces, drafts, linked=False)
            drafts += _paragraphs(pieces)
        if re.fullmatch("h[1-6]", tag):
            return [
                RawBlock(tidy(" ".join(draft.text for draft in drafts)), Kind.HEADING, int(tag[1]))
            ]
        # A wrapper round the whole article may have a name such as "with-sidebar".
        apart = tag in _ASIDES or (tag != "body" and _ASIDE_NAMES.search(_names(element)))
        apart = apart and self._amounts[element] <= 0.5 * self._amount
        for draft in drafts if apart or tag == "li" else ():
            if apart:
                draft.role = Kind.ASIDE
            elif draft.role is Kind.PARAGRAPH:
                draft.role = Kind.LIST_ITEM
        return drafts

    def _collect(
        self, element: Element, pieces: list[tuple[str, bool]], drafts: list[RawBlock], linked: bool
    ) -> None:
        pieces.append(((element.text or "").replace("\n", " "), linked))
        for child in element:
            if _is_unseen(child):
                pass
            elif child.tag == "br":
                pieces.append(("\n", False))
            elif child.tag == "sup" and RAISED_MARK.fullmatch(mark := "".join(child.itertext())):
                if child.find(".//a") is None and not linked:
                    pieces.append((raised_text(pieces[-1][0], mark), linked))
            elif child.tag in _INLINE:
                self._collect(child, pieces, drafts, linked or child.get("href") is not None)
            else:
                drafts += _paragraphs(pieces)
                pieces.clear()
                drafts += self.blocks(child)
            pieces.append(((child.tail or "").replace("\n", " "), linked))


def _paragraphs(pieces: list[tuple[str, bool]]) -> list[RawBlock]:
    text = "".join([piece for piece, _ in pieces])
    if not text.strip():
        return []
    linked = sum(len(piece) for piece, in_link in pieces if in_link) / len(text.strip())
    drafts = [paragraph_or_item(part) for part in split_at_breaks(without_typed_marks(text))]
    for draft in drafts:
        if linked > (0.9 if is_finished(draft.text) else 0.5):
            draft.role = Kind.ASIDE
    return drafts
