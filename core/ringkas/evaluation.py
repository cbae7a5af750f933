"""ROUGE of a method's summaries against a corpus of reference summaries."""

import json
import lzma
from pathlib import Path
from typing import Any

Record = dict[str, Any]


def load_corpus(path: Path, limit: int | None = None) -> list[Record]:
    """The records of a JSON Lines file, plain or .xz; with a limit, that many spread evenly."""
    with lzma.open(path) if Path(path).suffix == ".xz" else Path(path).open("rb") as file:
        lines = [line for line in file if line.strip()]
    if limit:
        lines = lines[:: max(1, len(lines) // limit)][:limit]
    return [json.loads(line) for line in lines]
