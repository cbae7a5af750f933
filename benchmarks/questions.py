"""Time the first answer in a book and in fifty papers, beside all-MiniLM-L6-v2 in torch.

Usage: python benchmarks/questions.py BOOK PAPERS [--one-in N]

PAPERS is a JSON Lines corpus. Both sides start from documents that have been read, in a new
process. Ringkas's time includes loading its models, and the peer's does not.
"""

import argparse
import sys
import time
from pathlib import Path

import ringkas
from ringkas.evaluation import load_corpus
from timing import duration, measure_process, print_table

PAPERS = 50
PEER = "sentence-transformers/all-MiniLM-L6-v2"
PEER_BATCH, PEER_PIECES = 32, 256  # as sentence-transformers has them
QUESTIONS = ("what does the author want to change", "how much did it cost")


def documents_in(path: Path) -> list[ringkas.Document]:
    if ".jsonl" in path.suffixes:
        return [ringkas.parse(record["text"]) for record in load_corpus(path, PAPERS)]
    return [ringkas.read(path)]


def time_answers(path: Path) -> None:
    documents = documents_in(path)
    for question in QUESTIONS:
        started = time.perf_counter()
        ringkas.ask(documents, question, device="cpu")
        print(time.perf_counter() - started)


def time_peer(path: Path, one_in: int) -> None:
    import torch
    from transformers import AutoModel, AutoTokenizer

    texts = [d.text_of(s) for d in documents_in(path) for s in d.sentences if s.body]
    sample = sorted(texts, key=len)[one_in // 2 :: one_in]
    tokenizer, model = AutoTokenizer.from_pretrained(PEER), AutoModel.from_pretrained(PEER).eval()
    started = time.perf_counter()
    with torch.inference_mode():
        for start in range(0, len(sample), PEER_BATCH):
            batch = sample[start : start + PEER_BATCH]
            options = {"padding": True, "truncation": True, "max_length": PEER_PIECES}
            model(**tokenizer(batch, return_tensors="pt", **options))
    print(len(texts), (time.perf_counter() - started) * len(texts) / len(sample))


def compare(name: str, path: Path, one_in: int) -> tuple[str, ...]:
    ours = measure_process(sys.executable, __file__, path, path, "--side", "ringkas")
    first, second = map(float, ours.output.split())
    peer = measure_process(sys.executable, __file__, path, path, "--side=peer", "--one-in", one_in)
    sentences, seconds = map(float, peer.output.split())
    times = map(duration, (first, second, seconds))
    return name, f"{sentences:,.0f}", *times, f"{seconds / first:.0f}", f"{ours.megabytes:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path)
    parser.add_argument("papers", type=Path)
    parser.add_argument("--one-in", type=int, default=1, help="time the peer on a sample")
    parser.add_argument("--side", choices=["ringkas", "peer"], help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.side == "ringkas":
        time_answers(args.book)
    elif args.side == "peer":
        time_peer(args.book, args.one_in)
    else:
        header = ("Text", "Sentences", "First answer", "Next", "Peer", "Times as fast", "Memory")
        texts = {"The book": args.book, "Fifty papers": args.papers}
        print_table(header, (compare(name, path, args.one_in) for name, path in texts.items()))


if __name__ == "__main__":
    main()
