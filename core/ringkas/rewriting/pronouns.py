"""Keeping the noun that a pronoun points to. With no parse to go by, any word may be that noun,
unless it is known to be something else."""

import numpy as np

from ringkas.models.arrays import Array
from ringkas.rewriting.guard_lists import Listed
from ringkas.rewriting.needed_words import in_brackets
from ringkas.rewriting.shapes import is_modifier, is_title

OPENING_WORDS = 4  # a pronoun among these points outside its sentence: "Police said it had"


class Antecedents:
    """What the pronouns in and after one sentence may point to."""

    def __init__(self, listed: Listed) -> None:
        self._listed = listed
        capital = np.array([word.spelling[0].isupper() for word in listed.words])
        # A capital in brackets is a citation, a cross-reference or a name's initials.
        self._nouns = listed.content & ~listed["not_nouns"] & ~(capital & in_brackets(listed))
        self._pronouns = np.flatnonzero(listed["pronouns"] & ~listed["not_pronouns"])
        self._introduced = self._first_mentions()

    def strands(self, first: int, last: int) -> bool:
        """Might a later word of the sentence point to one of the words from first to last?"""
        if self._introduced[first : last + 1].max() > last:
            return True
        later = self._pronouns[self._pronouns > last]
        if self._listed["descriptions.persons"][later].all() and self._describes_a_name(
            first, last
        ):
            return False
        return len(later) > 0 and self.may_hold_one(first, last)

    def may_hold_one(self, first: int, last: int) -> bool:
        return bool(self._nouns[first : last + 1].any()) and not is_modifier(
            self._listed, first, last
        )

    def points_back(self) -> bool:
        """Has the sentence a pronoun that comes before any noun of its own?"""
        return any(at < OPENING_WORDS or not self._nouns[:at].any() for at in self._pronouns[:1])

    def _describes_a_name(self, first: int, last: int) -> bool:
        listed = self._listed
        follows_a_name = first > 1 and listed.words[first - 2].spelling[0].isupper()
        is_aside = listed.forms[first - 1] in (",", "--") and listed["descriptions.openers"][first]
        has_another = listed["descriptions.links"][first : last + 1].any()
        is_description = follows_a_name and is_aside and not has_another
        return bool(is_description) or is_title(listed, first, last)

    def _first_mentions(self) -> Array:
        """For a word that returns as "the word", or as initials, the place where it last does."""
        listed, returns = self._listed, np.zeros(len(self._listed.forms), int)
        marks = np.roll(listed["definite"], -1 if listed.rule("modifiers_follow") else 1)
        firsts: dict[str, int] = {}
        for place, word in enumerate(listed.words):
            first = firsts.setdefault(word.form, place)
            is_initials = len(word.form) > 1 and word.spelling.isupper()
            if first < place and listed.content[place] and (marks[place] or is_initials):
                returns[first] = place
        return returns
