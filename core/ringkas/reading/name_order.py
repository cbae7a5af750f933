"""Files in the order in which a person would list them: "page 2" before "page 10"."""

import re
from collections.abc import Iterable
from pathlib import Path

_NUMBER = re.compile("([0-9]+)")


def in_name_order(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: ([*map(_key, (*path.parent.parts, path.stem))], path))


def _key(name: str) -> list[str | int]:
    parts = _NUMBER.split(name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]
