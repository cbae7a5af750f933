import pytest

import ringkas
from ringkas.ranking.methods import METHODS

BASE = "Tenants of the old riverside flats must clear their sheds and yards by noon on that day."


def texts(text, method="lead", **length):
    return [p.text for p in ringkas.summarize(ringkas.parse(text), method, **length).passages]


@pytest.mark.parametrize("method", METHODS)
def test_the_same_sentence_comes_once_but_at_100_percent_nothing_is_dropped(ferry_text, method):
    twice = f"{ferry_text}\n{ferry_text}"
    assert len(texts(twice, method, sentences=24)) == 12
    assert len(texts(twice, method, percent=100)) == 24


def test_a_near_repeat_comes_last():
    near, other = BASE.replace("old ", ""), "Skips will stand by the gate."
    assert texts(f"{BASE} {near} {other}", sentences=2) == [BASE, other]
    assert len(texts(f"{BASE} {near} {other}", sentences=3)) == 3


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (BASE, BASE.replace("must", "must not")),
        (BASE, BASE.replace("must", "mustn't")),
        (BASE, BASE.replace("must", "may")),
        (BASE, BASE.replace("their sheds", "their two sheds")),
        (BASE, BASE.replace("their sheds", "their 2 sheds")),
        (BASE, BASE.replace("old riverside", "old Orwin riverside")),
        (BASE, BASE.replace("old", "new")),
        ("Take 2 tablets 3 times a day with food.", "Take 3 tablets 2 times a day with food."),
        ("Under the deed Anwar owes Devi the rent.", "Under the deed Devi owes Anwar the rent."),
        ("Keep the samples at 18 degrees all week.", "Keep the samples at −18 degrees all week."),
        (
            "Penyewa rumah di taman itu boleh memelihara kucing dan burung di dalam rumah.",
            "Penyewa rumah di taman itu tidak boleh memelihara kucing dan burung di dalam rumah.",
        ),
        (
            "Die Mieter der alten Häuser dürfen die Räder im Hof abstellen.",
            "Die Mieter der alten Häuser dürfen die Räder nicht im Hof abstellen.",
        ),
    ],
)
def test_a_negation_a_number_or_a_name_makes_another_sentence(first, second):
    last = " ".join(reversed(first.rstrip(".").lower().split()[-4:])).capitalize() + "."
    assert texts(f"{first} {second} {last}", sentences=2) == [first, second]


def test_the_same_item_under_another_lead_in_is_no_repeat():
    text = "Adults may:\n\n- swim in the deep end\n\nChildren must not:\n\n- swim in the deep end"
    assert texts(text, sentences=2) == ["swim in the deep end"] * 2


def test_a_transcript_is_not_summarised_by_its_nods_nor_led_in_by_a_broken_remark():
    points = ["The ferry needs a new engine.", "A new engine for the ferry costs too much."]
    nods = [
        f"{name}: {nod}" for nod in ["OK.", "OK, OK.", "Yes, OK."] * 4 for name in ("Ann", "Bo")
    ]
    turns = ["Ann: I think that we must not", *nods, *(f"Bo: {point}" for point in points)]
    summary = ringkas.summarize(ringkas.parse("\n\n".join(turns)), "lexrank", sentences=3)
    assert all(point in " ".join(p.text for p in summary.passages) for point in points)
    assert not any(block.lead_in for block in summary.document.blocks)
