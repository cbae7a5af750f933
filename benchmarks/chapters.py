"""Time notes for every chapter of a book, beside one summary of it.

Usage: python benchmarks/chapters.py BOOK
"""

import argparse
from dataclasses import replace
from pathlib import Path

import ringkas
from timing import best_of, duration, print_table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path, help="any long document with chapters")
    book = ringkas.read(parser.parse_args().book)
    # A copy of a document starts with no analysis.
    one, notes = (
        best_of(lambda each=each: ringkas.summarize(replace(book), by_chapter=each), repeats=5)
        for each in (False, True)
    )
    print_table(
        ("From document to", "Time", "Against the first row"),
        [
            ("One summary", duration(one), "1.0×"),
            (
                f"Notes for its {len(book.chapters)} chapters",
                duration(notes),
                f"{notes / one:.1f}×",
            ),
        ],
    )


if __name__ == "__main__":
    main()
