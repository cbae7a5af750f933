"""Zip files of XML parts, as .docx, .odt and .epub files are."""

import io
import lzma
import posixpath
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from lxml import etree

from ringkas.errors import RingkasError
from ringkas.reading import limits, refusals

Element = Any

_SAFELY = {
    "resolve_entities": False,
    "no_network": True,
    "remove_comments": True,
    "remove_pis": True,
    "collect_ids": False,
    "huge_tree": True,  # or a picture of 10 MB inside a part is an error. Entities stay limited.
}
_FAULTS = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError, etree.LxmlError, struct.error),
    *(EOFError, LookupError, OSError, RuntimeError, ValueError),
)


class _NothingOutside(etree.Resolver):  # type: ignore[misc]
    """Without `collect_ids`, which refuses repeated ids, lxml opens the DTD that a part names."""

    def resolve(self, url: str, public_id: str, context: object) -> object:
        return self.resolve_string(" ", context)


class Package:
    def __init__(self, data: bytes, path: Path) -> None:
        with damage_reported(path):
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        # zipfile never unpacks more than a part declares.
        limits.check_part(max((part.file_size for part in self._zip.filelist), default=0), path)
        self._names = set(self._zip.namelist())

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def read(self, name: str) -> bytes:
        return self._zip.read(name)

    def tree(self, name: str) -> Element:
        parser = etree.XMLParser(**_SAFELY)
        parser.resolvers.add(_NothingOutside())
        return etree.fromstring(self.read(name), parser)

    def elements(self, name: str, tags: tuple[str, ...]) -> Iterator[Element]:
        """Each as it ends, so that what has been read can be dropped."""
        with self._zip.open(name) as stream:
            parser = etree.iterparse(stream, tag=[f"{{*}}{t}" for t in tags], **_SAFELY)
            parser.resolvers.add(_NothingOutside())
            for _, element in parser:
                yield element

    def linked(self, link: str, part: str) -> str:
        """The name of the part that a link in another part points to."""
        name = posixpath.normpath(posixpath.join("/", posixpath.dirname(part), link)).lstrip("/")
        return name if name in self else unquote(name)


@contextmanager
def damage_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except RingkasError:
        raise
    except RecursionError:
        raise limits.too_deep(path) from None
    except _FAULTS as fault:
        raise refusal_for(str(fault), path) from fault


def refusal_for(complaint: str, path: Path) -> RingkasError:
    """libxml2 tells a file that is too deep from a damaged one only in words."""
    return limits.too_deep(path) if "Excessive depth" in complaint else refusals.damaged(path)


def forget(element: Element) -> None:
    """Free an element that has been read, and those before it."""
    element.clear()
    parent = element.getparent()
    while element.getprevious() is not None:
        del parent[0]


@lru_cache(maxsize=4096)
def local_name(tag: object) -> str:
    """Without its namespace, which differs between a format's versions."""
    return tag.rpartition("}")[2] if isinstance(tag, str) else ""


def holder_of(element: Element) -> str:
    """The local name of its parent."""
    parent = element.getparent()
    return "" if parent is None else local_name(parent.tag)


def attributes(element: Element | None) -> dict[str, str]:
    """By their local names."""
    return {} if element is None else {local_name(name): value for name, value in element.items()}
