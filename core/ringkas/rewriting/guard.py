"""Which words a sentence can lose and still say the same.

The guard works by permission: a shortened sentence holds only its source's words, in their
order, and each gap must be made of phrases that a learned check is sure can go. So a condition
in words that nobody listed stays, because nothing vouches for dropping it.
"""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np

from ringkas.language.languages import language_of, word_lists
from ringkas.models.arrays import Array
from ringkas.rewriting.tokens import is_punctuation

LANGUAGE = "en"
CONFIDENCE = 0.6
CONFIDENCE_IN_TERMS = 0.99  # in a sentence about a right, a duty or what is safe
OPENING_WORDS = 4  # a pronoun among these points outside its sentence: "Police said it had"
SEPARATORS = frozenset([",", ";", ":", "--", "-"])
FINAL = frozenset(".!?)]")


def qualifiers_in(forms: Sequence[str]) -> list[bool]:
    """For each word, whether it begins a denial, condition, exception, hedge or limit."""
    return _listed("qualifiers", forms)


def may_hold_a_noun(forms: Sequence[str]) -> bool:
    """With no parse to go by, any word that is not known to be something else may be one."""
    stop, others = language_of(LANGUAGE).stop, _listed("not_nouns", forms)
    return any(
        any(map(str.isalpha, form)) and form not in stop and not other
        for form, other in zip(forms, others, strict=True)
    )


def points_back(forms: Sequence[str]) -> bool:
    """Has the sentence a pronoun that comes before any noun of its own?"""
    pronouns = _listed("pronouns", forms)
    if not any(pronouns):
        return False
    first = pronouns.index(True)
    return first < OPENING_WORDS or not may_hold_a_noun(forms[:first])


def article_fits(before: str, after: str) -> bool:
    return before not in ("a", "an") or (before == "an") == (after[0] in "aeiou")


def permitted_jumps(forms: Sequence[str], omissible: Array) -> Array:
    """[S+1, S+1]: with `i` words behind, may word `j` come next? `j` = S ends the sentence.

    `omissible[a, b]` is the learned check's belief that words a to b can go.
    """
    size = len(forms)
    jumps = np.eye(size + 1, dtype=bool)
    last_pronoun = max(np.flatnonzero(_listed("pronouns", forms)), default=-1)
    for first, last in _omissible_runs(forms, omissible):
        if last < last_pronoun and may_hold_a_noun(forms[first : last + 1]):
            continue
        starts = _across_punctuation(forms, first, -1)
        for end in _across_punctuation(forms, last, 1):
            for start in starts:
                jumps[start, end + 1] = _joins_soundly(forms, start, end + 1)
    return jumps


def trace(forms: Sequence[str], jumps: Array, output: Sequence[str]) -> list[int] | None:
    """Where any model's words stand in the source, if permitted jumps alone lead through them."""
    paths: dict[int, list[int]] = {0: []}
    for form in output[:-1] if output[-1] == "." else output:
        holders = [at for at, held in enumerate(forms) if held == form]
        paths = {j + 1: [*path, j] for i, path in paths.items() for j in holders if jumps[i, j]}
    for behind, path in paths.items():
        if all(map(is_punctuation, forms[behind:])):
            return [*path, *range(behind, len(forms))]
        if jumps[behind, -1]:
            return path
    return None


def _omissible_runs(forms: Sequence[str], omissible: Array) -> set[tuple[int, int]]:
    """The first and last word of each omissible phrase, and of each run of such phrases."""
    size, qualifies = len(forms), qualifiers_in(forms)
    needed = CONFIDENCE_IN_TERMS if any(_listed("terms", forms)) else CONFIDENCE
    ends: dict[int, set[int]] = {}
    for first, last in reversed(np.argwhere(omissible[:size, :size] >= needed).tolist()):
        bounded = not is_punctuation(forms[first]) and not is_punctuation(forms[last])
        if first <= last and bounded and not any(qualifies[first : last + 1]):
            following = _across_punctuation(forms, last, 1)[-1] + 1
            ends.setdefault(first, set()).update({last}, ends.get(following, ()))
    return {(first, last) for first, lasts in ends.items() for last in lasts}


def _across_punctuation(forms: Sequence[str], place: int, direction: int) -> list[int]:
    places = [place]
    while 0 <= (place := place + direction) < len(forms) and is_punctuation(forms[place]):
        places.append(place)
    return places


def _joins_soundly(forms: Sequence[str], start: int, stop: int) -> bool:
    gap = forms[start:stop]
    if start == 0 and gap[0] == '"' and '"' not in forms[1:]:
        gap = gap[1:]  # legislation opens each quoted paragraph and closes only the last
    paired = gap.count("(") == gap.count(")") and gap.count("[") == gap.count("]")
    if not paired or gap.count('"') % 2 or gap.count("'") % 2 or "?" in gap:
        return False
    before = forms[start - 1] if start else ","
    after = forms[stop] if stop < len(forms) else "."
    dangling = before in SEPARATORS or before in "(["
    if _breaks_a_construction(forms[:start], gap) or not article_fits(before, after):
        return False
    # A dropped ending takes its full stop along; the model then writes a new one.
    return not (dangling and after in SEPARATORS | FINAL) and list(forms[stop:]) != ["."]


def _breaks_a_construction(before: Sequence[str], gap: Sequence[str]) -> bool:
    """Such as "in partnership [with]", "focus [on doing]" and "so near [that]"."""
    words = word_lists(LANGUAGE, "guard")["constructions"]
    idiom = len(before) > 1 and before[-2] in words["idiom_openers"] and gap[0] in words["links"]
    complement = gap[0] in words["before_gerund"] and "".join(gap[1:2]).endswith("ing")
    degree = any(form in words["degrees"] for form in before[1:]) and "that" in gap[1:]
    return idiom or complement or degree


def _listed(kind: str, forms: Sequence[str]) -> list[bool]:
    pattern = _pattern(kind)
    return [bool(pattern.match(" ".join(forms[at : at + 4]))) for at in range(len(forms))]


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    lists = word_lists(LANGUAGE, "guard")[kind]
    phrases = [p.strip() for entries in lists.values() for p in re.split("[,\n]", entries)]
    alternatives = (re.escape(phrase).replace(r"\*", r"[\w']*") for phrase in phrases if phrase)
    return re.compile(rf"(?:{'|'.join(alternatives)})(?![\w'-])")
