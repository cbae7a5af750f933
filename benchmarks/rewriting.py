"""From an article's text to its shortened summary, beside CTranslate2's int8 T5-small.

Usage: python benchmarks/rewriting.py NEWS.jsonl.xz [--converted FOLDER]

Needs ctranslate2 and the `train` extra. The peer's model is downloaded and converted once.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from timing import duration, measure_process, print_table

ARTICLES = 30
DEFAULT = "default, opening sentences"
OURS = {
    DEFAULT: {"method": "lead"},
    "default, chosen by `auto`": {},
    "`bilstm`, opening sentences": {"method": "lead", "model": "bilstm"},
}
PEERS = {"google-t5/t5-small": ("summarize: ", 15)}


def ours(options):
    import ringkas

    return lambda text: ringkas.summarize(
        ringkas.parse(text), words=65, rewrite=True, device="cpu", **options
    )


def peer(name, converted, threads):
    import ctranslate2
    from transformers import AutoTokenizer

    folder = converted / name.replace("/", "--")
    if not folder.exists():
        ctranslate2.converters.TransformersConverter(name).convert(str(folder), quantization="int8")
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = ctranslate2.Translator(str(folder), compute_type="int8", intra_threads=threads)

    def summarise(text):
        numbers = tokenizer.encode(PEERS[name][0] + text, truncation=True, max_length=512)
        [result] = model.translate_batch(
            [tokenizer.convert_ids_to_tokens(numbers)],
            beam_size=4,
            min_decoding_length=56,
            max_decoding_length=120,
        )
        return tokenizer.decode(tokenizer.convert_tokens_to_ids(result.hypotheses[0]))

    return summarise


def time_one(system, corpus, converted):
    """Print the mean seconds an article, once the model is loaded."""
    from ringkas.evaluation import load_corpus

    texts = [record["text"] for record in load_corpus(corpus, ARTICLES + 1)]
    if system in PEERS:
        # More threads can slow a peer down, so it gets the better of one and all.
        few = texts[: PEERS[system][1] + 1]
        print(min(mean_seconds(peer(system, converted, n), few) for n in (1, os.cpu_count())))
    else:
        print(mean_seconds(ours(OURS[system]), texts))


def mean_seconds(summarise, articles):
    warm_up, *texts = articles
    summarise(warm_up)
    started = time.perf_counter()
    for text in texts:
        summarise(text)
    return (time.perf_counter() - started) / len(texts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--converted", type=Path, default=Path(tempfile.gettempdir(), "ct2-peers"))
    parser.add_argument("--only", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.only:
        time_one(args.only, args.corpus, args.converted)
        return
    command = [sys.executable, __file__, args.corpus, "--converted", args.converted, "--only"]
    runs = {system: measure_process(*command, system) for system in [*OURS, *PEERS]}
    seconds = {system: float(run.output) for system, run in runs.items()}
    print_table(
        ["System", "An article", "Times the default's", "Peak memory"],
        (
            [
                f"CTranslate2 int8 {system}" if system in PEERS else f"Ringkas, {system}",
                duration(seconds[system]),
                f"{seconds[system] / seconds[DEFAULT]:.1f}",
                f"{run.megabytes:.0f} MB",
            ]
            for system, run in runs.items()
        ),
    )


if __name__ == "__main__":
    main()
