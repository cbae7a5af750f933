"""Word files, read from their XML, with tracked changes as if accepted."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lxml import etree

from ringkas.document import Kind
from ringkas.reading.headings import guess_headings, looks_like_heading, numbered_level
from ringkas.reading.limits import check_characters
from ringkas.reading.raw_blocks import (
    PROSE,
    RawBlock,
    RawDocument,
    paragraph_or_item,
    split_at_breaks,
    tidy,
)
from ringkas.reading.superscripts import RAISED_MARK, raised_text
from ringkas.reading.tables import as_row

Element = Any

_HEADINGS = (Kind.HEADING, Kind.TITLE)
_BLOCKS = ("{*}p", "{*}tr", "{*}tbl", "{*}sdt", "{*}customXml", "{*}ins", "{*}AlternateContent")
_SAFELY = {"resolve_entities": False, "no_network": True}
_LEFT_OUT = frozenset(
    ("del", "moveFrom", "Fallback", "pPr", "sdtPr", "sdtEndPr", "rt", "delText", "tblPr", "tcPr")
)
_SIGNS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HEADING_STYLE = re.compile(r"heading (\d)")
_ASIDE_STYLE = re.compile(
    r"toc|index|table of|caption|(?:foot|end) ?note|bibliograph|header$|footer$|subtitle|author"
    r"|references?$|code|source ?code|html preformatted|verbatim|date$|affiliation"
)
_GENERATED_FIELD = re.compile(r"\s*(?:TOC|INDEX|BIBLIOGRAPHY|TOA|ADDIN \S*(?:REFLIST|BIBL))\b")


@dataclass(frozen=True, slots=True)
class _Style:
    role: Kind = Kind.PARAGRAPH
    level: int = 0
    size: int = 0  # in half points
    bold: bool = False
    hidden: bool = False


def main_part(package: zipfile.ZipFile) -> str | None:
    """The name of the package's main part, if that is a Word document."""
    targets = _related(package, "", "officeDocument")
    return next((name for name in targets if "document" in posixpath.basename(name)), None)


def read_word(package: zipfile.ZipFile, part: str, path: Path) -> RawDocument:
    styles = [_tree(package, name) for name in _related(package, part, "styles")[:1]]
    walker = _Walker(styles, path)
    drafts: list[RawBlock] = []
    with package.open(part) as stream:
        # Each paragraph or row is dropped once read, so that memory follows the text.
        for _, element in etree.iterparse(stream, tag=_BLOCKS, **_SAFELY):
            parent = element.getparent()
            holder = parent.getparent() if _name(element) == "tr" and parent is not None else parent
            if holder is not None and _name(holder) == "body":
                drafts += walker.blocks([element])
                element.clear()
                del parent[: parent.index(element)]
    walker.mark_headings_by_type(drafts)
    reading = RawDocument(drafts)
    if not any(draft.role is Kind.TITLE for draft in drafts):
        reading.fallback_title = _title_in_header(package, part, _Walker(styles, path))
    return reading


def _title_in_header(package: zipfile.ZipFile, part: str, walker: "_Walker") -> str | None:
    for name in _related(package, part, "header")[:6]:
        walker.blocks(_tree(package, name))
    large = [(size, draft.text) for draft, size, _ in walker.types if size >= 32]
    return max(large, key=lambda found: found[0])[1] if large else None


def _related(package: zipfile.ZipFile, part: str, kind: str) -> list[str]:
    folder, name = posixpath.split(part)
    listing, names = posixpath.join(folder, "_rels", name + ".rels"), set(package.namelist())
    if listing not in names:
        return []
    targets = (
        posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/")
        for link in _tree(package, listing).iter("{*}Relationship")
        if link.get("Type", "").endswith("/" + kind)
    )
    return [target for target in targets if target in names]


def _tree(package: zipfile.ZipFile, name: str) -> Element:
    return etree.fromstring(package.read(name), etree.XMLParser(**_SAFELY))


def _name(element: Element) -> str:
    """Without its namespace, in which alone strict files differ."""
    tag = element.tag
    return tag.rpartition("}")[2] if isinstance(tag, str) else ""


def _attribute(element: Element, name: str) -> str:
    return str(element.get(element.tag.rpartition("}")[0] + "}" + name, ""))


def _properties(element: Element | None) -> dict[str, str]:
    children = () if element is None else element
    return {name: _attribute(child, "val") for child in children if (name := _name(child))}


def _is_on(properties: dict[str, str], name: str, otherwise: bool = False) -> bool:
    return properties[name] not in ("0", "false", "off") if name in properties else otherwise


def _number(value: str | None, otherwise: int) -> int:
    return int(value) if value and value.isdecimal() and len(value) < 6 else otherwise


def _styled(base: _Style, paragraph: dict[str, str], run: dict[str, str]) -> _Style:
    role, level = base.role, base.level
    if role is not Kind.TITLE and (outline := _number(paragraph.get("outlineLvl"), 9)) < 9:
        role, level = Kind.HEADING, outline + 1
    elif "numPr" in paragraph and role is Kind.PARAGRAPH:
        role = Kind.LIST_ITEM
    size, bold = _number(run.get("sz"), base.size), _is_on(run, "b", base.bold)
    return _Style(role, level, size, bold, _is_on(run, "vanish", base.hidden))


class _Walker:
    def __init__(self, styles: list[Element], path: Path) -> None:
        self.types: list[
            tuple[RawBlock, int, bool]
        ] = []  # each paragraph's size, and if it is bold
        self._path, self._characters = path, 0
        self._defined = {_attribute(s, "styleId"): s for t in styles for s in t.iter("{*}style")}
        defaults = [found for tree in styles for found in tree.iterfind(".//{*}rPrDefault/{*}rPr")]
        self._plain = _styled(_Style(size=20), {}, _properties(next(iter(defaults), None)))
        self._styles: dict[str, _Style] = {}
        self._fields: list[str] = []  # the instructions of the fields that are open
        self._in_instruction: list[bool] = []
        self._generated = False  # the paragraph is in a contents list, an index or the like
        self._carried = ""  # from a paragraph whose end was deleted

    def blocks(self, elements: Element) -> list[RawBlock]:
        drafts: list[RawBlock] = []
        for element in elements:
            name = _name(element)
            if name == "p":
                drafts += self._paragraph(element) if len(element) or self._carried else []
            elif name == "tr":
                if element.find("{*}trPr/{*}del") is None:
                    drafts += as_row([self.blocks(cell) for cell in _cells(element)])
            elif name not in _LEFT_OUT and not _is_placeholder(element):
                drafts += self.blocks(element)
        return drafts

    def mark_headings_by_type(self, drafts: list[RawBlock]) -> None:
        """Many writers make a heading or a title with larger or bold type, and no style."""
        sizes = sorted(size for draft, size, _ in self.types if len(draft.text) > 60)
        usual = sizes[len(sizes) // 2] if sizes else self._plain.size
        for draft, size, bold in self.types:
            large = size > 1.15 * usual
            if draft.role in PROSE and (bold or large) and looks_like_heading(draft.text, 24):
                draft.role, draft.level = Kind.HEADING, numbered_level(draft.text) or 2 - large
        opening = [(size, d) for d, size, _ in self.types[:6] if d.role is Kind.HEADING]
        largest = max((size for _, size, _ in self.types[6:]), default=usual)
        if opening and not any(draft.role is Kind.TITLE for draft in drafts):
            size, draft = max(opening, key=lambda found: found[0])
            if size > largest:
                lines = [d for other, d in opening if other == size]
                draft.role, draft.text = Kind.TITLE, " ".join(line.text for line in lines)
                for line in lines[1:]:
                    line.text = ""
        guess_headings(drafts)

    def _style(self, identifier: str, depth: int = 0) -> _Style:
        if identifier not in self._styles:
            element = self._defined.get(identifier)
            if element is None or depth > 20:
                return self._plain
            about = _properties(element)
            base = self._style(about.get("basedOn", ""), depth + 1)
            style = _styled(base, *(_properties(element.find(f"{{*}}{k}Pr")) for k in "pr"))
            role, level, name = style.role, style.level, about.get("name", "").lower()
            if heading := _HEADING_STYLE.fullmatch(name):
                role, level = Kind.HEADING, int(heading[1])
            elif name == "title" or _ASIDE_STYLE.match(name):
                role = Kind.TITLE if name == "title" else Kind.ASIDE
            self._styles[identifier] = _Style(role, level, style.size, style.bold, style.hidden)
        return self._styles[identifier]

    def _paragraph(self, element: Element) -> list[RawBlock]:
        settings = element.find("{*}pPr")
        properties = _properties(settings)
        style = _styled(self._style(properties.get("pStyle", "Normal")), properties, {})
        self._generated = any(map(_GENERATED_FIELD.match, self._fields))
        runs: list[tuple[str, _Style]] = []
        boxed: list[RawBlock] = []
        self._collect(element, style, runs, boxed)
        text, self._carried = self._carried + "".join([text for text, _ in runs]), ""
        self._characters += len(text) + 1
        check_characters(self._characters, self._path)
        if "rPr" in properties and settings.find("{*}rPr/{*}del") is not None:
            self._carried = text
            return boxed
        worded = [run for text, run in runs if text.strip()] or [style]
        drafts = []
        for part in [tidy(text)] if style.role in _HEADINGS else split_at_breaks(text):
            draft = paragraph_or_item(part)
            prose = len(part) > 250 or (len(part) > 100 and part[-1] == ".")
            if self._generated:
                draft.role = Kind.ASIDE
            elif style.role is not Kind.PARAGRAPH and not (prose and style.role in _HEADINGS):
                draft.role, draft.level = style.role, style.level
            if draft.text:
                drafts.append(draft)
                self.types.append((draft, min(r.size for r in worded), all(r.bold for r in worded)))
        return drafts + boxed

    def _collect(
        self, element: Element, style: _Style, runs: list[tuple[str, _Style]], boxed: list[RawBlock]
    ) -> None:
        raised = False
        for child in element:
            name = _name(child)
            if name == "rPr":
                properties = _properties(child)
                style = _styled(style, {}, properties)
                raised = properties.get("vertAlign") == "superscript"
                if style.hidden or _is_on(properties, "strike") or _is_on(properties, "dstrike"):
                    return
            elif name == "t" or name in _SIGNS:
                text = _SIGNS.get(name) or (child.text or "").replace("\n", " ")
                if raised and RAISED_MARK.fullmatch(text):
                    text = raised_text("".join(run for run, _ in runs[-3:]), text)
                if text and not any(self._in_instruction):
                    runs.append((text, style))
            elif name == "fldChar":
                self._step_field(_attribute(child, "fldCharType"))
            elif name == "instrText":
                if self._fields:
                    self._fields[-1] += child.text or ""
            elif name == "txbxContent":
                boxed += self.blocks(child)
            elif name not in _LEFT_OUT and len(child) and not _is_placeholder(child):
                self._collect(child, style, runs, boxed)

    def _step_field(self, step: str) -> None:
        if step == "begin":
            self._fields.append("")
            self._in_instruction.append(True)
        elif self._fields and step == "separate":
            self._in_instruction[-1] = False
            self._generated |= bool(_GENERATED_FIELD.match(self._fields[-1]))
        elif self._fields:
            self._fields.pop()
            self._in_instruction.pop()


def _is_placeholder(element: Element) -> bool:
    """Is it a content control that still shows its prompt, "Click here to enter text"?"""
    if _name(element) != "sdt" or element.find("{*}sdtPr/{*}showingPlcHdr") is None:
        return False
    styles = element.iterfind("{*}sdtContent//{*}rStyle")
    return any(_attribute(style, "val") == "PlaceholderText" for style in styles)


def _cells(element: Element) -> Iterator[Element]:
    """Of a row. Content controls may wrap them."""
    for child in element:
        if _name(child) == "tc":
            yield child
        elif _name(child) not in _LEFT_OUT:
            yield from _cells(child)
