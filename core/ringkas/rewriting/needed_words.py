"""The words that stay whatever the learned check believes: qualifiers, dates, sums and names."""

from itertools import accumulate, takewhile

import numpy as np

from ringkas.models.arrays import Array
from ringkas.ranking.figures import COUNT, DATE, LABEL, figure_reader
from ringkas.rewriting.guard_lists import Listed
from ringkas.rewriting.tokens import is_punctuation


def needed_words(listed: Listed, text: str, sets_terms: bool) -> Array:
    """`text` is the sentence as it is written."""
    # At the start of a sentence, "But" points outside it.
    qualifies = listed["qualifiers"] | (
        listed["at_times.contrast"] & (np.arange(len(listed.forms)) > 1)
    )
    if sets_terms:  # where ", and" may bring a second duty
        after_a_comma = np.roll(np.array(listed.forms) == ",", 1)
        qualifies |= listed["at_times.in_terms"] | (listed["constructions.joiners"] & after_a_comma)
    needed: Array = qualifies & ~listed["not_qualifiers"]
    return needed | _figures(listed, text, sets_terms) | _names(listed) | _scopes(listed)


def in_brackets(listed: Listed) -> Array:
    steps = ((form in ("(", "[")) - (form in (")", "]")) for form in listed.forms)
    return np.array(list(accumulate(steps))) > 0


def _figures(listed: Listed, text: str, sets_terms: bool) -> Array:
    """Dates, times, periods and amounts stay, but for the year of a citation and the day on which
    something was said. Beside one, so does any number: it may be the account to pay into."""
    starts = np.array([word.start for word in listed.words]) - listed.words[0].start
    ends = np.array([word.end for word in listed.words]) - listed.words[0].start
    is_report = listed["qualifiers.attribution"].any() and not listed["to_come"].any()
    needed, bracketed = listed["periods"].copy(), in_brackets(listed)
    numbers = np.array([any(map(str.isdigit, form)) for form in listed.forms])
    cited, shares = np.zeros_like(needed), np.zeros_like(needed)
    for figure in figure_reader(listed.language).figures_in(text):
        covered = (starts < figure.end) & (ends > figure.start)
        is_weekday = figure.is_a_day and not numbers[covered].any()
        if figure.kind == DATE and not figure.is_a_day and bracketed[covered].all():
            cited |= covered
        elif figure.kind == "%":
            shares |= covered
        elif not (figure.kind in (COUNT, LABEL) or (is_weekday and is_report)):
            needed |= covered
    if needed.any():
        needed |= numbers
    elif sets_terms or shares.any():
        needed |= shares | (numbers & ~cited)
    return needed


def _names(listed: Listed) -> Array:
    """The name that is given to a common noun: "their sixth album, Insomnia", or a term that a
    contract defines: (the "Tenant")."""
    words, found = listed.words, np.zeros(len(listed.words), bool)
    for place in range(2, len(words)):
        if words[place - 1].form in (",", "--", ":") and words[place - 2].spelling.islower():
            first = place + (words[place].form in ('"', "'"))
            name = list(takewhile(lambda word: not is_punctuation(word.form), words[first:]))
            if name and name[0].spelling[0].isupper() and name[-1].spelling[0].isupper():
                found[first] = True
    is_capital = np.array([word.spelling[0].isupper() for word in words])
    is_quoted = np.roll(np.array(listed.forms) == '"', 1)
    defined: Array = in_brackets(listed) & is_quoted & is_capital
    return found | defined


def _scopes(listed: Listed) -> Array:
    """Brackets that hold just a name, which says where or which: "the law (England and Wales)"."""
    found = np.zeros(len(listed.forms), bool)
    for first in np.flatnonzero(np.array(listed.forms[:-1]) == "(") + 1:
        held = takewhile(lambda place: listed.forms[place] != ")", range(first, len(found)))
        names = [
            listed.words[at].spelling for at in held if not listed["constructions.joiners"][at]
        ]
        found[first] = all(name.istitle() and name.isalpha() and len(name) > 1 for name in names)
    return found
