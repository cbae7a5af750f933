"""What a sentence claims, in a form that can be set beside a sentence of another document."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ringkas.language.languages import language_of, word_lists
from ringkas.language.terms import tokenize
from ringkas.ranking.body import Body
from ringkas.ranking.figures import Figure, figure_reader

_TICK_BOXES = frozenset("☐☑☒□✓✗")
_MOST_CLAUSES = 4
_OPENING_SENTENCES = 2
_HEADING_NUMBER = re.compile(r"^[\W\d]*(?:[ivx]+\W+)?|\W+$")


class Clause(NamedTuple):
    """A sentence from its start to its end, or to a joint such as "because"."""

    words: frozenset[str]  # stems, with one for all of a word's synonyms and opposites
    sides: frozenset[tuple[str, int]]  # which of two opposites each such word is
    denials: int
    qualifiers: frozenset[str]
    persons: frozenset[str]
    figures: tuple[Figure, ...]


class Claim(NamedTuple):
    whole: Clause
    clauses: tuple[Clause, ...]  # those that stand by themselves, the whole among them
    sequence: tuple[str, ...]  # its words in order
    written: frozenset[str]  # its words as they are, the small ones too
    names: frozenset[str]  # those of its words with a capital or a digit
    denied: frozenset[str]  # the words that follow a denial
    frame: frozenset[str]  # the words of its lead-in
    setting: frozenset[str]  # the words of its document's title and opening
    opens_with_figure: bool
    leans: bool
    is_past: bool
    is_question: bool
    is_courtesy: bool
    reports_own_case: bool  # its document does, as a study or a month's minutes do
    is_about_own_case: bool


def _first_of_each(entries: Iterable[str]) -> dict[str, str]:
    return {word: entry.split()[0] for entry in entries for word in entry.split()}


class Lexicon:
    """A language's `claims.toml`, ready to look words up in."""

    def __init__(self, code: str) -> None:
        lists = word_lists(code, "claims")
        self.language = language = language_of(code)
        self.is_listed = bool(lists)

        def words(name: str) -> frozenset[str]:
            return frozenset(lists.get(name, "").split())

        def keys(entry: str) -> list[str]:
            return language.stems(entry.split()) if self.by_stem else entry.split()

        self.denials, self.past = words("denials"), words("past")
        self.joints, self.conditions = words("joints"), words("conditions")
        self.courtesies = words("courtesies")
        self.stop = language.stop - words("telling")
        self.own_case_titles = words("own_case_titles")
        self.own_case_words = words("own_case_words")
        self.own_case_headings = frozenset(lists.get("own_case_headings", ()))
        self.qualifiers = _first_of_each(lists.get("qualifiers", ()))
        self.persons = _first_of_each(lists.get("persons", ()))
        self.by_stem = lists.get("by_stem", True)
        self.filler = frozenset(keys(lists.get("filler", "")))
        pairs = lists.get("opposites", ())
        self.sides = {key: n for pair in pairs for n in (0, 1) for key in keys(pair[n])}
        alike = [*lists.get("synonyms", ()), *map(" ".join, pairs)]
        self.common_word = _first_of_each(" ".join(keys(entry)) for entry in alike)
        # For finding alike sentences, which goes by stems in any language.
        self.common_stem = _first_of_each(" ".join(language.stems(e.split())) for e in alike)
        self.no_topics = frozenset(language.stems([*figure_reader(code).words, *self.filler]))


lexicon_of = cache(Lexicon)


class _Word(NamedTuple):
    form: str
    lower: str
    stem: str  # empty if it says nothing of the topic
    side: int | None
    start: int  # of the stretch between figures that it is in


class Claims:
    """Those of one body, each read when it is first needed."""

    def __init__(self, body: Body) -> None:
        self._body, self._known = body, dict[int, Claim]()
        self._lexicon = lexicon = lexicon_of(body.language.code)
        opening = " ".join([body.title, *body.headings[:2], *body.texts[:_OPENING_SENTENCES]])
        self._setting = self._stems(opening)
        headings = {_HEADING_NUMBER.sub("", heading[:60].lower()) for heading in body.headings}
        self._reports_own_case = bool(
            headings & lexicon.own_case_headings
            or lexicon.own_case_titles.intersection(tokenize(body.title.lower()))
        )

    def __getitem__(self, sentence: int) -> Claim:
        if sentence not in self._known:
            self._known[sentence] = self._read(sentence)
        return self._known[sentence]

    def _read(self, sentence: int) -> Claim:
        body, lexicon = self._body, self._lexicon
        context = body.contexts.get(sentence, "")
        text = f"{context} {body.texts[sentence]}".lstrip()
        figures = figure_reader(body.language.code).figures_in(text)
        words = self._words(text, figures)
        telling = [word for word in words if word.stem]
        lower = frozenset(word.lower for word in words)
        whole = self._clause(words, figures)
        return Claim(
            whole=whole,
            clauses=(whole, *self._opening_clauses(words, figures)),
            sequence=tuple(word.stem for word in telling),
            written=lower,
            names=frozenset(w.stem for w in telling if _is_name(w.form, w is words[0])),
            denied=frozenset(self._denied(words)),
            frame=self._stems(context) if context else frozenset(),
            setting=self._setting,
            opens_with_figure=bool(figures and telling and figures[0].start < telling[0].start),
            leans=bool(body.leans[sentence])
            or any(w.lower in body.language.leaning for w in words[:1]),
            is_past=not lower.isdisjoint(lexicon.past),
            is_question=text.rstrip("\"'”’").endswith("?"),
            is_courtesy=not figures and not lower.isdisjoint(lexicon.courtesies),
            reports_own_case=self._reports_own_case,
            is_about_own_case=self._reports_own_case and bool(lower & lexicon.own_case_words),
        )

    def _denied(self, words: list[_Word]) -> Iterator[str]:
        is_denied = False
        for word in words:
            if is_denied and word.stem:
                yield word.stem
            is_denied = word.lower in self._lexicon.denials or (is_denied and not word.stem)
        if is_denied:  # "Lunch is not needed"
            yield from (word.stem for word in words if word.stem)

    def _stems(self, text: str) -> frozenset[str]:
        return frozenset(word.stem for word in self._words(text, []) if word.stem)

    def _words(self, text: str, figures: list[Figure]) -> list[_Word]:
        lexicon = self._lexicon
        starts, ends = [0, *(f.end for f in figures)], [*(f.start for f in figures), len(text)]
        forms = [(f, a) for a, b in zip(starts, ends, strict=True) for f in tokenize(text[a:b])]
        lower = [form.lower() for form, _ in forms]
        words: list[_Word] = []
        for (form, start), word, stem in zip(
            forms, lower, lexicon.language.stems(lower), strict=True
        ):
            key = stem if lexicon.by_stem else word
            is_empty = word in lexicon.stop or key in lexicon.filler
            is_letter_name = len(form) == 1 and form.isupper() and bool(words)
            if key in lexicon.sides or form in _TICK_BOXES or (is_letter_name and form != "I"):
                is_empty = False
            elif not form[0].isalnum() or word in lexicon.denials:
                is_empty = True
            common = "" if is_empty else lexicon.common_word.get(key, stem)
            words.append(_Word(form, word, common, lexicon.sides.get(key), start))
        return words

    def _clause(self, words: list[_Word], figures: list[Figure]) -> Clause:
        lexicon = self._lexicon
        lower = [word.lower for word in words]
        qualifiers = {lexicon.qualifiers[word] for word in lower if word in lexicon.qualifiers}
        if not lexicon.is_listed:  # any of its stop words may be a denial
            qualifiers = set(lexicon.language.stop.intersection(lower))
        return Clause(
            frozenset(word.stem for word in words if word.stem),
            frozenset((word.stem, word.side) for word in words if word.side is not None),
            sum(word in lexicon.denials for word in lower),
            frozenset(qualifiers),
            frozenset(lexicon.persons[word] for word in lower if word in lexicon.persons),
            tuple(figures),
        )

    def _opening_clauses(self, words: list[_Word], figures: list[Figure]) -> Iterator[Clause]:
        lexicon = self._lexicon
        joints = [at for at, w in enumerate(words) if w.lower in lexicon.joints or w.form == ";"]
        for at in joints[:_MOST_CLAUSES]:
            if lexicon.conditions.isdisjoint(word.lower for word in words[at:]):
                yield self._clause(words[:at], [f for f in figures if f.end <= words[at].start])


def _is_name(form: str, opens: bool) -> bool:
    return not form.isalpha() or (not opens and form[0].isupper())
