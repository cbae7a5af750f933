"""The guard's rules, with a learned check that believes whatever a test tells it to."""

import re

import numpy as np
import pytest

from ringkas.language.languages import word_lists
from ringkas.rewriting.guard import Beliefs, permitted_jumps, trace
from ringkas.rewriting.guard_lists import Listed
from ringkas.rewriting.tokens import split_words


def passes(marked, output, belief=1.0, language="en", has_lead_in=False):
    """The learned check is taken to be sure of just the phrases in {braces}."""
    text, size, phrases = re.sub("[{}]", "", marked), 0, []
    for word in split_words(marked):
        if word.form == "{":
            first = size
        elif word.form == "}":
            phrases.append((first, size - 1))
        else:
            size += 1
    beliefs = Beliefs(np.zeros((size, size)), np.full(size, belief))
    for phrase in phrases:
        beliefs.omissible[phrase] = belief
    listed = Listed(split_words(text), language)
    jumps = permitted_jumps(listed, text, beliefs, has_lead_in)
    return trace(listed.forms, jumps, [word.form for word in split_words(output)]) is not None


def can_go(marked, **options):
    """With the phrase go the commas or brackets around it."""
    output = re.sub(r", \{.*\},|[([]\{.*\}[])]|^\{.*\}[,:]|(, )?\{.*\}", "", marked)
    return passes(marked, output, **options)


SOURCE = "Aminah, {who is a nurse}, did not sell the boat {in Kuantan}, {with much regret}."


@pytest.mark.parametrize(
    "output",
    [
        "Aminah, who is a nurse, did not sell the boat in Kuantan, with much regret.",
        "Aminah did not sell the boat in Kuantan, with much regret.",
        "Aminah did not sell the boat, with much regret.",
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
        "Aminah, who is a judge, did not sell the boat.",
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
    ("language", "phrase"),
    [
        *(("en", p) for p in ["unless rain falls", "which isn't true", "according to Lim"]),
        *(("en", p) for p in ["only on paper", "Lim said", "whereas the zoo shuts", "perhaps"]),
        *(("en", p) for p in ["on 4 May", "at 6pm", "for £5", "within ten days", "on Sunday"]),
        *(("ms", p) for p in ["jika hari cerah", "bukan di padang", "menurut Lim", "kata Lim"]),
        *(("ms", p) for p in ["kecuali gerai buku", "untuk ahli sahaja", "mungkin di dewan"]),
        *(("ms", p) for p in ["manakala zoo ditutup", "pada 4 Mei", "dengan bayaran RM5"]),
    ],
)
def test_qualifiers_dates_and_sums_overrule_the_learned_check(language, phrase):
    sentence, harmless = {
        "en": ("The fair is in the park, {%s}.", "near the lake"),
        "ms": ("Pesta diadakan di taman, {%s}.", "berhampiran tasik"),
    }[language]
    assert can_go(sentence % harmless, language=language)
    assert not can_go(sentence % phrase, language=language)


@pytest.mark.parametrize(
    ("kept", "spare"),
    [
        ("Pay £40 to the club ({account 7731}).", "The club won again ({Table 3})."),
        ("The pool shut {on Monday}.", "The pool shut, Lim said {on Monday}."),
        ("The mill, {built in 1902}, burnt.", "The mill burnt ({Lim, 1902})."),
        ("It is the commonest cause {in Perlis}.", "It is a common cause {in Perlis}."),
        ("It is the most used road {in Perlis}.", "It is the most used road, {near a mill}."),
        ("We brought the club {under the town}.", "We built the club {under the hill}."),
        ("Tell the nurse, {the dean, or any tutor}.", "Tell the nurse, {the one on duty}."),
        ('Lim ({the "Seller"}) sold a van.', "Lim ({the seller}) sold a van."),
        ("{Agreed that} work is done.", "{It is agreed that} work is done."),
        ("We do not write {specifically} for children.", "We write {specifically} for children."),
        ("If you are {just} browsing, we log it.", "We have {just} opened a shop."),
        ("The law ({England and Wales}) bans it.", "The law ({Lim, 2004}) bans it."),
        ("If a snake ({cobra}) bites, lie still.", "A snake ({cobra}) bit the dog."),
        ("We met the new head, {Ana Lim}.", "We met Ana Lim, {the new head}."),
        ("We met ({in town) twice}.", "We met ({in town}) twice."),
        ("It was an {astonishing} win.", "It was an {utterly} astonishing win."),
        ("It was made in partnership {with Lim}.", "It was made in Ipoh {by Lim}."),
        ("We focus our work {on finding faults}.", "We do our work {on the bench}."),
        ("It was so near {and so loud that we left}.", "It was near {and loud}."),
        ("We use the method of {Lim} for parsing.", "We use a method ({Lim, 2004}) to parse."),
        ("{The dean} said the hall was full.", "{Later}, Lim said the hall was full."),
        ("We sell rice, {flour}, and oil.", "We sell rice, {which is cheap}, and oil."),
        ("We sell rice, flour, {and oil}.", "We sell rice, {and trade is good}."),
        ("We keep the barn, {which is old, and the mill}.", "We keep the barn, {which is old}."),
        ("It runs between Ipoh {and Kulim}.", "It runs to Ipoh {and Kulim}."),
        ("{Folklore holds that} owls bring luck.", "{Please note that} owls hunt mice."),
        ("{Below} are some tips.", "Here are some {useful} tips."),
        ("Courses vary with the school {you choose}.", "Courses vary {with the school}."),
        ("It amends clause 4({a}) of the lease.", "It amends the lease ({clause 4})."),
        ("Rent is paid by [{tenant name}] monthly.", "Owls hunt [{12}] at dusk."),
        ("Tenants must list all pets, {including fish}.", "Lim keeps pets, {including fish}."),
        ("If you want a copy, {please write}.", "If it rains, we stay in, {as ever}."),
        ("We sell rice, {flour and oil}.", "We sell rice, {from Perlis and Kedah}."),
        ("Lim must pay, {and clean the room}.", "Lim paid, {and cleaned the room}."),
        ("Lim, {a friend of Tan}, said he fell.", "Lim, {a former pilot}, said he fell."),
        ("{Lodger}: a person who rents a room.", "{Note}: the room is small."),
        ("On sale, {all right}, title, and interest pass.", "On sale, {in turn}, title passes."),
        ("Taste is shaped, {for example, by class}.", "Taste, {for example}, is learnt."),
        ("Pay rose, {which, in turn}, cut strikes.", "Pay, {which was low}, rose."),
        ("Lim, {who bought the mill}, says it leaks.", "{However}, Lim says it leaks."),
        ("Lim sold a van {to Ana} and thanked her.", "Lim sold an {ancient} oak and planted it."),
        ("A van, {with a crane}, fell and the crane broke.", "A van, {with a crane}, fell."),
        ("Test for thrombosis ({DVT}), as DVT kills.", "Test for thrombosis ({DVT}), as it kills."),
    ],
)
def test_a_rule_keeps_the_one_and_spares_the_other(kept, spare):
    assert not can_go(kept)
    assert can_go(spare)


@pytest.mark.parametrize(
    "marked",
    [
        "Lim, {yang membeli sebuah kilang}, berkata ia bocor.",
        "Lim menemui Ana {di sebuah kedai} lalu membelinya.",
        "Sebuah lori {yang membawa kren} terbalik, dan kren itu patah.",
    ],
)
def test_a_malay_pronoun_keeps_its_noun(marked):
    assert not can_go(marked, language="ms")
    assert can_go("Lim, {seorang peniaga di Ipoh}, sebenarnya sudah pulang.", language="ms")


@pytest.mark.parametrize(
    ("kept", "spare"),
    [
        ("{Menteri Besar} Selangor tiba awal.", "{Menteri Besar Selangor, Datuk} Lim tiba awal."),
        ("Timbalan {Menteri, Datuk} Lim tiba awal.", "Timbalan Menteri, {Datuk} Lim tiba awal."),
        ("{Datuk} Seri Lim tiba awal.", "{Datuk Seri} Lim tiba awal."),
        ("{Datuk} Bandar Ipoh tiba awal.", "{Datuk Bandar Ipoh, Dr} Lim tiba awal."),
        ("{Pengurus hotel, Dr} Lim berkata ia tutup.", "{Pengurus, Dr} Lim berkata dia letih."),
    ],
)
def test_a_malay_title_goes_whole_and_only_before_a_name(kept, spare):
    assert not can_go(kept, language="ms")
    assert can_go(spare, language="ms")


def test_malay_keeps_the_clause_that_maka_answers():
    assert passes(
        "Jurang dikira, {iaitu beza gaji}, lalu dicatat.",
        "Jurang dikira, lalu dicatat.",
        language="ms",
    )
    assert not passes(
        "Jurang dikira, {iaitu makin kecil jurang}, maka makin baik.",
        "Jurang dikira, maka makin baik.",
        language="ms",
    )


@pytest.mark.parametrize(
    ("marked", "output", "language"),
    [
        ("Lim has group O- ({rare}) blood.", "Lim has group O blood.", "en"),
        ("We left for two reasons: {cold and rain}.", "We left for two reasons.", "en"),
        ("Nasi bukan sahaja murah, {malah sedap}.", "Nasi bukan sahaja murah.", "ms"),
    ],
)
def test_a_sign_and_the_second_half_of_a_construction_stay(marked, output, language):
    assert not passes(marked, output, language=language)
    assert passes("We left in a hurry: {cold and wet}.", "We left in a hurry.")


def test_an_office_that_speaks_is_no_title_of_the_name_after_it():
    marked = "Menurut {Menteri Kesihatan}, Johor mencatat banyak kes."
    assert not passes(marked, "Menurut Johor mencatat banyak kes.", language="ms")


def test_a_colon_does_not_go_with_the_words_after_it():
    marked = "Members: {please} sign the list."
    assert passes(marked, "Members: sign the list.")
    assert not passes(marked, "Members sign the list.")


def test_terms_a_denial_and_a_lead_in_need_more_certainty():
    plain = "The water is cold to drink {after dark}."
    assert can_go(plain, belief=0.85)
    assert not can_go(plain, belief=0.85, has_lead_in=True)
    assert not can_go("The water is safe to drink {after boiling}.", belief=0.85)
    assert not can_go("The bus does not stop here {after dark}.", belief=0.85)


def test_malay_always_needs_that_certainty_and_an_owner_is_no_adjective():
    assert can_go("Air itu sejuk {selepas senja}.", language="ms")
    assert not can_go("Air itu sejuk {selepas senja}.", belief=0.85, language="ms")
    assert can_go("Lawatan {rasmi} itu tamat.", language="ms")
    assert not can_go("Isteri {menteri} itu hadir.", language="ms")


def test_malay_has_every_list_that_english_has():
    english, malay = (word_lists(code, "guard") for code in ("en", "ms"))
    assert english.keys() == malay.keys()
    for table in ("qualifiers", "terms", "shapes", "constructions"):
        assert english[table].keys() == malay[table].keys()
