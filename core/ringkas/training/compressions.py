"""The default model's training pairs: a sentence, and the same without what its summary omits."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from spacy.tokens import Doc

from ringkas.rewriting.guard import SEPARATORS, qualifiers_in
from ringkas.rewriting.leaving_out import FEWEST_WORDS, FULL_STOP, MOST_PIECES
from ringkas.rewriting.tokens import is_punctuation, split_words
from ringkas.rewriting.vocabulary import END, PieceVocabulary, encode
from ringkas.training.modifiers import Collocations, collocations
from ringkas.training.omissions import Omission, omissions
from ringkas.training.pointer import Example
from ringkas.training.provisos import write_proviso
from ringkas.training.t5 import UNLABELLED

RELATIONS = (  # noqa: SIM905
    "dep ROOT acl acomp advcl advmod agent amod appos attr aux auxpass case cc ccomp compound conj "
    "csubj dative det dobj expl mark neg nmod npadvmod nsubj nsubjpass nummod oprd parataxis pcomp "
    "pobj poss preconj prep prt punct quantmod relcl xcomp"
).split()
NEEDED = 0.75  # of a phrase's longer words; if the summary has as many, the phrase stays
SHORTEST_SHARE = 0.35
WITH_PROVISO = 0.2


@dataclass(frozen=True)
class Labelled:
    forms: list[str]
    phrases: list[Omission]  # with word numbers: `end` is one past the last word
    heads: list[int]
    relations: list[int]


def compression_examples(
    vocabulary: PieceVocabulary, trees: Sequence[Doc], summaries: Sequence[str], seed: int
) -> list[Example]:
    chance, examples = random.Random(seed), []
    bound = collocations(trees)
    for tree, summary in zip(trees, summaries, strict=True):
        sentence, wanted = label(tree, bound), {word.form[:5] for word in split_words(summary)}
        versions = [sentence]
        if sentence.forms[-1] == "." and chance.random() < WITH_PROVISO:
            versions.append(_with_proviso(sentence, write_proviso(chance)))
        examples += [_example(vocabulary, v, kept_words(v, wanted)) for v in versions]
    return [example for example in examples if len(example.pieces) <= MOST_PIECES]


def label(tree: Doc, bound: Collocations) -> Labelled:
    words = split_words(tree.text)
    forms = [word.form for word in words]
    qualifies, phrases = qualifiers_in(forms), []
    for omission in omissions(tree, bound):
        inside = [i for i, w in enumerate(words) if omission.start <= w.start < omission.end]
        whole = inside and words[inside[0]].start == omission.start
        if whole and words[inside[-1]].end <= omission.end + 1:
            worded = not all(is_punctuation(forms[i]) for i in inside)
            if worded and not any(qualifies[i] for i in inside):
                phrases.append(omission._replace(start=inside[0], end=inside[-1] + 1))
    word_at = {place: i for i, word in enumerate(words) for place in range(word.start, word.end)}
    spans = (tree.char_span(word.start, word.end, alignment_mode="expand") for word in words)
    roots = [span.root if span else tree[0] for span in spans]
    return Labelled(
        forms,
        phrases,
        [word_at.get(root.head.idx, UNLABELLED) for root in roots],
        [RELATIONS.index(root.dep_) if root.dep_ in RELATIONS else 0 for root in roots],
    )


def kept_words(sentence: Labelled, wanted: set[str]) -> list[int]:
    """Drop phrases, the longest first, unless the summary uses them or too little would be left."""
    forms = sentence.forms
    real = {place for place, form in enumerate(forms) if not is_punctuation(form)}
    dropped: set[int] = set()
    commas: set[int] = set()
    for phrase in sorted(sentence.phrases, key=lambda phrase: phrase.start - phrase.end):
        places = set(range(phrase.start, phrase.end))
        stems = [forms[place][:5] for place in places if len(forms[place]) > 3]
        needed = len(stems) > 1 and sum(stem in wanted for stem in stems) >= NEEDED * len(stems)
        enough = len(real - dropped - places) >= max(FEWEST_WORDS, SHORTEST_SHARE * len(real))
        if enough and not needed and not places & real & dropped:
            dropped |= places | _its_punctuation(forms, phrase)
            if phrase.keeps_comma and forms[phrase.end : phrase.end + 1] == [","]:
                commas.add(phrase.end)
    kept: list[int] = []
    for place, form in enumerate(forms):
        doubled = form in SEPARATORS and (not kept or forms[kept[-1]] in SEPARATORS)
        if (place not in dropped or place in commas) and not (doubled and place - 1 in dropped):
            kept.append(place)
    last = max(real - dropped)
    if real & dropped and max(real & dropped) > last:
        closers = [p for p in kept if p > last and forms[p] in ")]\"'" and p < max(real)]
        return [place for place in kept if place <= max([last, *closers])]
    return kept


def _its_punctuation(forms: Sequence[str], phrase: Omission) -> set[int]:
    before, after = phrase.start - 1, phrase.end
    if forms[phrase.start] in "([" and phrase.start:
        return set()
    opened = before >= 0 and forms[before] in SEPARATORS - {";", ":"}
    closed = after < len(forms) and forms[after] in SEPARATORS - {";", ":"}
    leads = before < 0 or forms[before] in {"that", "but", "and", ";", ":"}
    if opened and closed and (forms[before] == ",") == (forms[after] == ","):
        return {before, after}
    if opened and closed:
        return {before}
    if closed and leads:
        return {after}
    return {before} if opened and forms[after : after + 1] in ([], ["."], [";"]) else set()


def _with_proviso(sentence: Labelled, proviso: str) -> Labelled:
    added = [word.form for word in split_words(proviso)]
    body = len(sentence.forms) - 1
    unlabelled = [UNLABELLED] * (len(added) + 1)
    return replace(
        sentence,
        forms=[*sentence.forms[:body], *added, "."],
        phrases=[phrase for phrase in sentence.phrases if phrase.remark and phrase.end < body],
        heads=sentence.heads[:body] + unlabelled,
        relations=sentence.relations[:body] + unlabelled,
    )


def _example(vocabulary: PieceVocabulary, sentence: Labelled, kept: list[int]) -> Example:
    forms, size = sentence.forms, len(vocabulary.generated)
    closing = [] if kept[-1] == len(forms) - 1 else [FULL_STOP]
    real = (
        [i for i in range(p.start, p.end) if not is_punctuation(forms[i])] for p in sentence.phrases
    )
    return Example(
        *encode(vocabulary, forms),
        symbols=list(range(size, size + len(forms))),
        previous=[END, *(vocabulary.previous(forms[place]) for place in kept), *closing],
        pointed=[0, *(place + 1 for place in kept), *[kept[-1] + 1] * len(closing)],
        targets=[*(size + place for place in kept), *closing, END],
        omissible=sorted({(places[0], places[-1]) for places in real}),
        heads=sentence.heads,
        relations=sentence.relations,
    )
