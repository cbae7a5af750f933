"""Time one feature in this process, and print the seconds.

Usage: python -m feature_parts.in_api ringkas|peer KIND NAME FOLDER
"""

import pickle
import sys
from collections.abc import Callable
from pathlib import Path

import ringkas
from feature_parts import QUESTION, RECOGNISED, files_to_read
from timing import best_of

PEER_WORDS = 200
REPEATS, ENOUGH_SECONDS = 5, 0.3


def read_before(folder: Path, name: str) -> ringkas.Document:
    saved = folder / ("text.pdf.pickle" if name == "pdf" else "text.txt.pickle")
    document: ringkas.Document = pickle.loads(saved.read_bytes())
    return document


def ours(kind: str, name: str, folder: Path) -> Callable[[], object]:
    if kind == "read":
        return lambda: ringkas.read(files_to_read(folder, name))
    document = read_before(folder, name)
    if kind == "method":  # from text, as the peer must start
        return lambda: ringkas.summarize(ringkas.parse(document.text), name)
    if kind == "model":
        model = None if name == "default" else name
        return lambda: ringkas.summarize(document, rewrite=True, model=model, device="cpu")
    if kind == "find":
        documents = [document, read_before(folder, "pdf")]
        return {
            "facts": lambda: ringkas.key_facts(document),
            "answer": lambda: ringkas.ask(document, QUESTION),
            "notes": lambda: ringkas.summarize(document, by_chapter=bool(document.chapters)),
            "overview": lambda: ringkas.summarize(documents),
        }[name]
    summary = ringkas.summarize(document)
    return lambda: ringkas.export(
        summary, folder / f"out.{name}", full_text=True, leave_out=["facts"]
    )


def peer(kind: str, name: str, folder: Path) -> Callable[[], object]:
    if name == "pdf":
        from pdfminer.high_level import extract_text

        return lambda: extract_text(folder / "text.pdf")
    text = (folder / "text.txt").read_text()
    if kind == "method":
        from sumy_peer import summarize_with_sumy

        return lambda: summarize_with_sumy(text, name, PEER_WORDS)
    import docx

    if kind == "read":
        return lambda: [p.text for p in docx.Document(str(folder / "text.docx")).paragraphs]

    def write() -> None:
        word = docx.Document()
        for paragraph in text.split("\n\n"):
            word.add_paragraph(paragraph)
        word.save(str(folder / "out.docx"))

    return write


def main(by: str, kind: str, name: str, folder: Path) -> None:
    prepare = peer if by == "peer" else ours
    if name not in RECOGNISED:  # whose libraries load in the process that reads
        prepare(kind, name, folder.with_name("page"))()
    times: list[float] = []
    while len(times) < REPEATS and sum(times) < ENOUGH_SECONDS:
        times.append(best_of(prepare(kind, name, folder), 1))
    print(min(times))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], sys.argv[3], Path(sys.argv[4]))
