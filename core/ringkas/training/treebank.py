"""Summary-worthy sentences of many kinds of text, parsed by spaCy, for the default model."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import spacy
import torch
from spacy.tokens import Doc, DocBin
from tqdm import tqdm

from ringkas.reading import parse
from ringkas.rewriting.tokens import split_words
from ringkas.training.trainer import has_bfloat16

Record = dict[str, Any]
SHORTEST, LONGEST = 9, 90
CHUNK = 1000
# Between an equal share for each corpus (0) and a share in step with its size (1).
SIZE_EXPONENT = 0.4


def sample_sentences(corpora: Sequence[Sequence[Record]], count: int, seed: int) -> dict[str, str]:
    """About `count` sentences, each with its document's summary, in random order."""
    shuffler = random.Random(seed)
    weights = [len(records) ** SIZE_EXPONENT for records in corpora]
    sampled: dict[str, str] = {}
    for records, weight in zip(corpora, weights, strict=True):
        quota = round(count * weight / sum(weights))
        each = max(2, -(-quota // len(records)))
        for record in shuffler.sample(records, min(len(records), -(-quota // each))):
            sampled |= dict.fromkeys(_closest_to_summary(record)[:each], str(record["summary"]))
    return dict(shuffler.sample(list(sampled.items()), len(sampled)))


def parsed(sentences: Sequence[str], parser: str, cache: Path) -> Iterator[Doc]:
    """The trees in order. Parsing is slow, so each finished chunk is kept in `cache`."""
    cache.mkdir(parents=True, exist_ok=True)
    pipeline, vocab = None, spacy.blank("en").vocab
    for first in tqdm(range(0, len(sentences), CHUNK), "parsing", unit="chunk"):
        texts, path = sentences[first : first + CHUNK], cache / f"{first}.spacy"
        stored = DocBin().from_disk(path).get_docs(vocab) if path.exists() else []
        trees = {tree.text: tree for tree in stored}
        if trees.keys() != set(texts):
            pipeline = pipeline or spacy.load(parser)
            with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16("cpu")):
                fresh = list(pipeline.pipe(sorted(texts, key=len), batch_size=24))
            DocBin(docs=fresh).to_disk(path.with_suffix(".part"))
            path.with_suffix(".part").replace(path)
            trees = {tree.text: tree for tree in DocBin().from_disk(path).get_docs(vocab)}
        yield from (trees[text] for text in texts)


def _closest_to_summary(record: Record) -> list[str]:
    document = parse(record["text"], language="en")
    wanted = _terms(record["summary"])
    texts = (" ".join(document.text_of(s).split()) for s in document.sentences if s.body)
    usable = [text for text in texts if SHORTEST <= len(text.split()) <= LONGEST]
    return sorted(usable, key=lambda text: -len(wanted & _terms(text)) / (len(text) + 200))


def _terms(text: str) -> set[str]:
    return {word.form for word in split_words(text) if len(word.form) > 3}
