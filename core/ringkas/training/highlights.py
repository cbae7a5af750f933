"""The BiLSTM's training pairs: an article's first five sentences, and its highlights."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ringkas.rewriting.tokens import split_words
from ringkas.rewriting.vocabulary import END, RESERVED, UNKNOWN, WordVocabulary, encode
from ringkas.training.pointer import Example

SENTENCES, SOURCE_WORDS, TARGET_WORDS = 5, 200, 80
KNOWN_WORDS, GENERATED_WORDS = 12_000, 2_000

Pair = tuple[list[str], list[str]]


def highlight_examples(records: Sequence[dict[str, Any]]) -> tuple[WordVocabulary, list[Example]]:
    pairs = [pair for pair in map(_pair, records) if all(pair)]
    counts = Counter(form for source, target in pairs for form in source + target)
    words = RESERVED + [form for form, _ in counts.most_common(KNOWN_WORDS - len(RESERVED))]
    vocabulary = WordVocabulary(words, GENERATED_WORDS)
    generated = {form: number for number, form in enumerate(vocabulary.generated)}
    return vocabulary, [_example(vocabulary, generated, *pair) for pair in pairs]


def _pair(record: dict[str, Any]) -> Pair:
    opening = " ".join(record["text"].split("\n\n")[:SENTENCES])
    target: list[str] = []
    for line in record["summary"].splitlines():
        forms = [word.form for word in split_words(line)]
        if forms and len(target) + len(forms) < TARGET_WORDS:
            target += forms if forms[-1] in ".!?" else [*forms, "."]
    return [word.form for word in split_words(opening)][:SOURCE_WORDS], target


def _example(
    vocabulary: WordVocabulary, generated: dict[str, int], source: list[str], target: list[str]
) -> Example:
    copied = {form: generated.get(form, len(generated) + at) for at, form in enumerate(source)}
    return Example(
        *encode(vocabulary, source),
        symbols=[copied[form] for form in source],
        previous=[END, *map(vocabulary.previous, target)],
        pointed=[0] * (len(target) + 1),
        targets=[*(copied.get(form, generated.get(form, UNKNOWN)) for form in target), END],
    )
