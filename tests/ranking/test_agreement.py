"""When two documents' sentences agree, contradict each other, or only look alike."""

from dataclasses import replace

import pytest

import ringkas
from ringkas.ranking.agreement import Verdict, verdict
from ringkas.ranking.body import Body
from ringkas.ranking.claims import Claims
from ringkas.ranking.figures import figure_reader


def claim(text, language):
    body = Body(replace(ringkas.parse(text), language=language))
    return Claims(body)[body.size - 1]


def verdicts(pair, language="en", opening=""):
    one, two = (claim(opening + text.strip(), language) for text in pair.split("|"))
    return {verdict(one, two), verdict(two, one)}


CONTRADICTIONS = """
The deposit is £400. | The deposit is £450.
Each pupil must pay RM60 for the trip, because fuel has gone up. | The trip costs RM45 per pupil.
The fair will be held on Saturday 3 May. | Please note that the fair is on 10 May.
The fair is on 3 May at 2 pm. | The fair is on 4 May at 3.30 pm.
Forms must be returned by 03/05/2027. | Submit your form by May 9, 2027.
The notice period is thirty days. | The notice period is 60 days.
Rents will rise by 4%. | Rents will increase by six per cent.
The flood destroyed at least 90 houses. | The flood destroyed 40 homes.
The mill was built in 1902. | The mill was built in 1912.
Dogs are allowed in the garden. | Dogs aren't allowed in the garden.
The library will be open on Monday. | The library will be closed on Monday.
The council approved the plan. | The council rejected the plan.
"""
MALAY_CONTRADICTIONS = """
Yuran kem ialah RM80. | Bayaran kem ialah RM95.
Mesyuarat akan diadakan pada 3 Mac. | Dimaklumkan bahawa mesyuarat akan berlangsung pada 5 Mac.
Tempoh notis ialah tiga puluh hari. | Tempoh notis ialah empat belas hari.
Bas bertolak pukul 7 pagi. | Bas berlepas pada jam 8.30 pagi.
Makanan akan disediakan. | Makanan tidak akan disediakan.
Permohonan itu diluluskan. | Permohonan itu ditolak.
"""
BOTH_MAY_HOLD = """
The fee is RM45. | The late fee is RM10.
Adult tickets cost £12. | Child tickets cost £6.
The ticket costs £12. | The ticket costs £6 for pensioners.
The ticket costs £12. | The ticket costs £6 but only if you book.
The rent is £900 a month. | The rent is £210 a week.
Year 4 pays £10. | Year 5 pays £10.
Block A has 40 flats. | Block B has 32 flats.
Sales were £5 million in 2019. | Sales were £6 million in 2020.
Sales were £5 million in 2019. | Sales were £5 million in 2020.
On Monday the pool is closed. | On Friday the pool is closed.
The road is closed from 3 May. | The road is closed until 9 May.
Rents rose by 4%. | Rents rose to 9%.
The fee was £10. | The fee is £12.
You must pay £50. | We must pay £80.
He is 34 years old. | He is 41 years old.
The first payment is £50. | The last payment is £80.
Is the deposit £400? | Is the deposit £450?
Some tenants need a permit. | Some tenants do not need a permit.
Parents may attend the class. | Parents need not attend the class.
The fair is on 3 May. | The fair has moved from 3 May to 10 May.
The gate opens at 9 am. | The gate closes at 5 pm.
Park behind the hall before noon. | Do not park behind the hall after noon.
"""
AGREEMENTS = """
The fair starts at 2 pm on 3 May. | The fair begins at 14:00 on Saturday, May 3rd.
The notice period is twenty-eight days. | The notice period is 28 days.
The fire burned about 200 hectares. | The fire burned 214 hectares.
The dam cost $2.7m. | The dam cost 2,712,000 dollars.
Please return the signed form. | The signed form must be returned.
The path is steep, but not too steep. | The path is steep but not too steep!
"""
VARIATIONS = """
The meeting will be in the library. | The meeting will be in the sports hall.
The walk will be led by Mr Tan. | The walk will be led by Mrs Lim.
The tenant pays the landlord for repairs. | The landlord pays the tenant for repairs.
The fair is on 3 May. | The fair has moved from 3 May to 10 May.
Keep the fridge above five degrees. | Keep the fridge below five degrees.
Entry is free for those under 12. | Entry is free for those under 16.
"""


def lines(text):
    return text.strip().splitlines()


@pytest.mark.parametrize("pair", lines(CONTRADICTIONS))
def test_contradictions(pair):
    assert verdicts(pair) == {Verdict.CONTRADICTS}


@pytest.mark.parametrize("pair", lines(MALAY_CONTRADICTIONS))
def test_contradictions_in_malay(pair):
    assert verdicts(pair, "ms") == {Verdict.CONTRADICTS}


@pytest.mark.parametrize("pair", lines(BOTH_MAY_HOLD))
def test_what_may_both_hold_neither_contradicts_nor_agrees(pair):
    found = verdicts(pair)
    assert Verdict.CONTRADICTS not in found
    assert found != {Verdict.SAYS_IT}


@pytest.mark.parametrize("pair", lines(AGREEMENTS))
def test_agreements(pair):
    assert verdicts(pair) == {Verdict.SAYS_IT}


@pytest.mark.parametrize("pair", lines(VARIATIONS))
def test_what_may_disagree_is_set_side_by_side(pair):
    assert verdicts(pair) == {Verdict.VARIES}


@pytest.mark.parametrize(
    ("opening", "pair"),
    [
        ("# Bees\n\n## Methods\n\n", "We count 200 hives in Kent. | We count 350 hives in Kent."),
        ("# Bees\n\n## Methods\n\n", "The mean age is 34 years. | The mean age is 41 years."),
        ("# Bees\n\n## Methods\n\n", "The hives were heated. | The hives were not heated."),
        ("# Minutes\n\n", "The meeting closed at 9 pm. | The meeting closed at 8.30 pm."),
    ],
)
def test_each_study_or_meeting_has_its_own_figures(opening, pair):
    assert verdicts(pair) == {Verdict.CONTRADICTS}
    assert Verdict.CONTRADICTS not in verdicts(pair, opening=opening)


def test_studies_can_contradict_each_other_on_a_finding():
    pair = "Night work raises blood pressure. | Night work does not raise blood pressure."
    assert verdicts(pair, opening="# Sleep\n\n## Results\n\n") == {Verdict.CONTRADICTS}


def test_a_lead_in_is_part_of_the_claim():
    pair = "You must:\n\n- lock the side gate | You must not:\n\n- lock the side gate"
    assert verdicts(pair) == {Verdict.CONTRADICTS}


def test_in_a_language_without_lists_a_stop_word_may_be_a_denial():
    pair = "Hunde sind im Garten erlaubt. | Hunde sind im Garten nicht erlaubt."
    assert Verdict.SAYS_IT not in verdicts(pair, "de")


@pytest.mark.parametrize(
    ("language", "text", "value"),
    [
        ("en", "two hundred five", 205),
        ("en", "three thousand four hundred", 3400),
        ("en", "-4", -4),
        ("ms", "dua ratus lima puluh", 250),
        ("ms", "lima belas ribu", 15000),
        ("ms", "RM1,250.50", 1250.5),
    ],
)
def test_numbers(language, text, value):
    (figure,) = figure_reader(language).figures_in(text)
    assert figure.ranges == ((value, value),)
