"""Time notes for every chapter of a book, beside one summary of it.

Usage: python benchmarks/chapters.py BOOK
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import ringkas
from timing import best_of, duration, print_table


def summarize(start: Callable[[], ringkas.Document], by_chapter: bool) -> None:
    ringkas.summarize(start(), by_chapter=by_chapter)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path, help="any long document with chapters")
    path = parser.parse_args().book
    book = ringkas.read(path)
    # A copy of a document starts with no analysis.
    starts = {"the file": lambda: ringkas.read(path), "the document": lambda: replace(book)}
    rows = []
    for name, start in starts.items():
        one, notes = (best_of(partial(summarize, start, each), 5) for each in (False, True))
        rows.append((name, duration(one), duration(notes), f"{notes / one:.2f}"))
    print_table(("From", "One summary", f"Notes for {len(book.chapters)} chapters", "Ratio"), rows)


if __name__ == "__main__":
    main()
