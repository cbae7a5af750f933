"""Time the ranking methods beside sumy and MiniLM, on longer and longer texts, and on the slider.

Usage: python benchmarks/ranking.py PAPERS BOOK

PAPERS is a JSON Lines corpus of English papers and BOOK is any long document. Needs sumy,
torch and transformers.
"""

import argparse
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import mean

import ringkas
from ringkas.evaluation import load_corpus
from ringkas.ranking.methods import METHODS
from timing import best_of, duration, measure_process, print_table

PAPERS, SUMMARY_WORDS = 20, 150
MINILM, MINILM_BATCH = "sentence-transformers/all-MiniLM-L6-v2", 32
SIZES = (10_000, 100_000, 1_000_000)
TIME_ONE_FILE = """
import sys, time, ringkas
ringkas.summarize(ringkas.parse("Load the code first. Then start the clock."), sys.argv[2])
document = ringkas.parse(open(sys.argv[1], encoding="utf-8").read())
started = time.perf_counter()
ringkas.summarize(document, sys.argv[2])
print(time.perf_counter() - started)
"""


def summarize_text(text: str, method: str) -> None:
    ringkas.summarize(ringkas.parse(text), method, words=SUMMARY_WORDS)


def beside_sumy(corpus: Path) -> None:
    from sumy_peer import summarize_with_sumy

    texts = [record["text"] for record in load_corpus(corpus, PAPERS)]
    peer = {
        method: mean(best_of(partial(summarize_with_sumy, t, method, SUMMARY_WORDS)) for t in texts)
        for method in ("lexrank", "luhn")
    }
    rows = []
    for method in METHODS:
        ours = mean(best_of(partial(summarize_text, text, method)) for text in texts)
        rival = "luhn" if method == "luhn" else "lexrank"
        times = f"{peer[rival] / ours:.1f}"
        rows.append((method, duration(ours), rival, duration(peer[rival]), times))
    print(f"From text to summary, on papers of {mean(len(t.split()) for t in texts):,.0f} words:\n")
    print_table(("Method", "Ringkas", "sumy's method", "sumy", "Times as fast"), rows)


def beside_minilm(corpus: Path) -> None:
    """Embedding every sentence is the least that other summarisers by meaning do."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    splitter, model = AutoTokenizer.from_pretrained(MINILM), AutoModel.from_pretrained(MINILM)

    @torch.inference_mode()
    def embed(sentences: list[str]) -> None:
        for start in range(0, len(sentences), MINILM_BATCH):
            batch = sentences[start : start + MINILM_BATCH]
            inputs = splitter(batch, padding=True, truncation=True, return_tensors="pt")
            model(**inputs).last_hidden_state.mean(1)

    ours, theirs = [], []
    for record in load_corpus(corpus, PAPERS):
        document = ringkas.parse(record["text"])
        # By length, as sentence-transformers does, so that little is padding.
        sentences = sorted(map(document.text_of, document.sentences), key=len)
        ours.append(best_of(partial(summarize_text, record["text"], "auto")))
        theirs.append(best_of(partial(embed, sentences), 2))
    print("From a paper's text to its `auto` summary, beside only embedding its sentences:\n")
    row = (duration(mean(ours)), duration(mean(theirs)), f"{mean(theirs) / mean(ours):.1f}")
    print_table(("Ringkas", "all-MiniLM-L6-v2 in torch", "Times as fast"), [row])


def scaling(corpus: Path) -> None:
    """Papers are joined end to end, and repeated if they are too few."""
    paragraphs = [p for record in load_corpus(corpus, 300) for p in record["text"].split("\n\n")]
    rows = [[method] for method in METHODS]
    with tempfile.TemporaryDirectory() as folder:
        path, words, count = Path(folder, "text.txt"), 0, 0
        for size in SIZES:
            with path.open("a", encoding="utf-8") as file:
                while words < size:
                    paragraph = paragraphs[count % len(paragraphs)]
                    file.write(paragraph + "\n\n")
                    words, count = words + len(paragraph.split()), count + 1
            for row in rows:
                run = measure_process(sys.executable, "-c", TIME_ONE_FILE, path, row[0])
                row.append(f"{duration(float(run.output))}, {run.megabytes:.0f} MB")
    print("From document to summary, with the peak memory of the whole process:\n")
    print_table(("Method", *(f"{size:,} words" for size in SIZES)), rows)


def new_lengths(book: Path) -> None:
    document = ringkas.read(book)
    ringkas.summarize(document)
    rows = []
    for words in (100, 1000, 2000, 5000):
        choose = partial(ringkas.summarize, document, words=words)
        rows.append((words, duration(best_of(choose, 1))))
    print(f"A new length for a ranked book of {len(document.text.split()):,} words:\n")
    print_table(("Words", "Time"), rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("papers", type=Path)
    parser.add_argument("book", type=Path)
    arguments = parser.parse_args()
    scaling(arguments.papers)
    beside_sumy(arguments.papers)
    new_lengths(arguments.book)
    beside_minilm(arguments.papers)
