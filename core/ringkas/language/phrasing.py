"""Patterns whose words come from the languages' `reading.toml`, compiled on first use."""

import re
from collections.abc import Callable
from functools import cache, cached_property

from ringkas.language.languages import in_any_language

Finder = Callable[..., re.Match[str] | None]

_LIST_NAME = re.compile(r"(?<!\?P)<([a-z_]+)>")


class Phrasing:
    """A regular expression in which `<name>` stands for any entry of the list of that name."""

    def __init__(self, template: str, *, cased: bool = False, topic: str = "reading") -> None:
        self._topic = topic  # the name of the languages' file
        self._template, self._flags = template, re.NOFLAG if cased else re.IGNORECASE

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        def entries(name: re.Match[str]) -> str:
            return f"(?:{'|'.join(in_any_language(self._topic, name[1]))})"

        return re.compile(_LIST_NAME.sub(entries, self._template), self._flags)

    @cached_property
    def match(self) -> Finder:
        return self.pattern.match

    @cached_property
    def fullmatch(self) -> Finder:
        return self.pattern.fullmatch

    @cached_property
    def search(self) -> Finder:
        return self.pattern.search


@cache
def plain_words(name: str) -> frozenset[str]:
    """A list whose entries are text, and not patterns."""
    return frozenset(in_any_language("reading", name))
