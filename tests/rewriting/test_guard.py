import numpy as np
import pytest

from ringkas.rewriting.guard import permitted_jumps, trace
from ringkas.rewriting.tokens import split_words


def forms_of(text):
    return [word.form for word in split_words(text)]


def passes(marked, output, belief=1.0):
    """The learned check is taken to be sure of just the phrases in {braces}."""
    forms, phrases = [], []
    for form in forms_of(marked):
        if form == "{":
            first = len(forms)
        elif form == "}":
            phrases.append((first, len(forms) - 1))
        else:
            forms.append(form)
    omissible = np.zeros((len(forms), len(forms)))
    for phrase in phrases:
        omissible[phrase] = belief
    return trace(forms, permitted_jumps(forms, omissible), forms_of(output)) is not None


SOURCE = "Aminah, {who is 40}, did not sell the boat {in Kuantan} {on Thursday}."


@pytest.mark.parametrize(
    "output",
    [
        "Aminah, who is 40, did not sell the boat in Kuantan on Thursday.",
        "Aminah did not sell the boat in Kuantan on Thursday.",
        "Aminah did not sell the boat on Thursday.",
        "Aminah did not sell the boat.",
    ],
)
def test_leaving_out_omissible_phrases_passes(output):
    assert passes(SOURCE, output)


@pytest.mark.parametrize(
    "output",
    [
        "Aminah did sell the boat.",
        "Aminah did not sell the boat on Friday.",
        "Aminah, who is 50, did not sell the boat.",
        "Farid did not sell the boat.",
        "The boat did not sell Aminah.",
        "Aminah did not sell.",
        "Aminah did not sell the boat in.",
        "Aminah,, did not sell the boat.",
    ],
)
def test_any_other_change_is_doubted(output):
    assert not passes(SOURCE, output)


@pytest.mark.parametrize(
    "phrase", ["unless it rains", "which isn't true", "according to Lim", "but only on paper"]
)
def test_a_listed_qualifier_overrules_the_learned_check(phrase):
    assert not passes(f"The fair opens at noon, {{{phrase}}}.", "The fair opens at noon.")


def test_a_gap_may_not_break_a_bracket_an_article_or_an_idiom():
    assert passes("We met ({in May}) twice.", "We met twice.")
    assert not passes("We met ({in May}) twice.", "We met (twice.")
    assert not passes("It was an {astonishing} win.", "It was an win.")
    assert not passes("It was made in partnership {with Lim}.", "It was made in partnership.")
    assert not passes("We focus our work {on finding faults}.", "We focus our work.")
    assert not passes("It was so near {and so loud that we left}.", "It was so near.")


def test_a_sentence_that_sets_terms_needs_more_certainty():
    output = "The water is {} to drink."
    assert passes("The water is cold to drink {after dark}.", output.format("cold"), belief=0.9)
    assert not passes("The water is safe to drink {after boiling}.", output.format("safe"), 0.9)
