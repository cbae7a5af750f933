"""Which words a sentence can lose and still say the same.

The guard works by permission: a shortened sentence holds only its source's words, in their
order, and each gap must be made of phrases that a learned check is sure can go. So a condition
in words that nobody listed stays, because nothing vouches for dropping it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ringkas.models.arrays import Array
from ringkas.rewriting.guard_lists import Listed
from ringkas.rewriting.joins import SEPARATORS, joins_soundly
from ringkas.rewriting.needed_words import needed_words
from ringkas.rewriting.pronouns import Antecedents
from ringkas.rewriting.shapes import Shape, shape_of
from ringkas.rewriting.tokens import is_punctuation

Phrase = tuple[int, int]  # its first word and its last


class Beliefs(NamedTuple):
    """What the learned check makes of a sentence."""

    omissible: Array  # [a, b]: that words a to b are one phrase, which can go
    spare: Array  # for each word, that an editor would leave it out


class Certainty(NamedTuple):
    """The least that the learned check must believe before a phrase may go."""

    whole: float  # that its words go as just this phrase, if they go: doubt here breaks grammar
    spare: float  # that its words go, on average


# Words between commas or brackets mostly add to a statement. Other words often narrow it.
PLAIN = {
    Shape.SET_OFF: Certainty(0.4, 0.5),
    Shape.SEQUEL: Certainty(0.4, 0.7),
    Shape.FILLER: Certainty(0.3, 0.6),
    Shape.CIRCUMSTANCE: Certainty(0.6, 0.7),
    Shape.MODIFIER: Certainty(0.55, 0.7),
    Shape.TITLE: Certainty(0.4, 0.6),
}
# In a sentence about a right, a duty or what is safe, and after "not" or "if" in any sentence.
IN_TERMS = {
    Shape.SET_OFF: Certainty(0.4, 0.6),
    Shape.SEQUEL: Certainty(0.4, 0.8),
    Shape.FILLER: Certainty(0.4, 0.6),
    Shape.CIRCUMSTANCE: Certainty(0.65, 0.87),
    Shape.MODIFIER: Certainty(0.8, 0.9),
    Shape.TITLE: Certainty(0.4, 0.6),
}
_LEAST = min(certainty.whole * certainty.spare for certainty in PLAIN.values())


def permitted_jumps(listed: Listed, text: str, beliefs: Beliefs, has_lead_in: bool) -> Array:
    """[S+1, S+1]: with `i` words behind, may word `j` come next? `j` = S ends the sentence.

    A lead-in may be a "must not" that the model does not see, so it counts as setting terms.
    """
    sets_terms = has_lead_in or bool(listed["terms"].any())
    needed, antecedents = needed_words(listed, text, sets_terms), Antecedents(listed)
    phrases = [
        (first, last)
        for first, last in _believed_phrases(listed, beliefs, sets_terms)
        if not needed[first : last + 1].any() and not antecedents.strands(first, last)
    ]
    forms = listed.forms
    jumps = np.eye(len(forms) + 1, dtype=bool)
    for first, last in _runs(forms, phrases):
        starts = _across_punctuation(forms, first, -1)
        for end in _across_punctuation(forms, last, 1):
            for start in starts:
                jumps[start, end + 1] = joins_soundly(listed, start, end + 1)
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


def _believed_phrases(listed: Listed, beliefs: Beliefs, sets_terms: bool) -> Iterator[Phrase]:
    size = len(listed.forms)
    worded = np.array([not is_punctuation(form) for form in listed.forms])
    governed, is_strict = _governed(listed), sets_terms or listed.rule("always_strict")
    for first, last in np.argwhere(beliefs.omissible[:size, :size] >= _LEAST).tolist():
        is_bounded = first <= last and worded[first] and worded[last]
        widens = governed[first] and listed["at_times.governed"][first : last + 1].all()
        if is_bounded and not widens and (shape := shape_of(listed, first, last)):
            completes = shape is Shape.CIRCUMSTANCE and listed["constructions.verbs"][first - 1]
            least = (IN_TERMS if is_strict or governed[first] or completes else PLAIN)[shape]
            spare = beliefs.spare[first : last + 1][worded[first : last + 1]].mean()
            if beliefs.omissible[first, last] >= least.whole * spare and spare >= least.spare:
                yield first, last


def _governed(listed: Listed) -> list[bool]:
    """The words from a denial, condition or comparison to the end of its clause. To leave one
    out would widen what is denied: "does not stop here [after seven]"."""
    kinds = ("negation", "condition", "exception", "comparison")
    opens = np.any([listed[f"qualifiers.{kind}"] for kind in kinds], 0) & ~listed["not_qualifiers"]
    governed = [False]
    for form, is_opening in zip(listed.forms, opens, strict=True):
        governed.append(form not in SEPARATORS and (governed[-1] or is_opening))
    return governed


def _runs(forms: Sequence[str], phrases: Sequence[Phrase]) -> set[Phrase]:
    """Each phrase, and each run of phrases with only punctuation between them."""
    ends: dict[int, set[int]] = {}
    for first, last in sorted(phrases, reverse=True):
        following = _across_punctuation(forms, last, 1)[-1] + 1
        ends.setdefault(first, set()).update({last}, ends.get(following, ()))
    return {(first, last) for first, lasts in ends.items() for last in lasts}


def _across_punctuation(forms: Sequence[str], place: int, direction: int) -> list[int]:
    places = [place]
    while 0 <= (place := place + direction) < len(forms) and is_punctuation(forms[place]):
        places.append(place)
    return places
