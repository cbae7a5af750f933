"""What `auto` and key facts make of everyday documents, with the shipped models."""

import shutil

import numpy as np
import pytest

import ringkas
from ringkas.facts import KINDS
from ringkas.models import encoder
from ringkas.ranking import verdicts
from ringkas.ranking.adjustments import adjustments, under_recommendations
from ringkas.ranking.body import Body
from ringkas.ranking.facts import _kinds
from ringkas.ranking.ordering import _room_finder

ENGLISH = """\
Dear Ms Varga,

Pellow Storage has looked after the town's belongings since 1974. We take pride in our clean, dry \
units and our friendly staff. Last year we spent £40,000 on new lighting.

We are writing because the rent for unit 52 is two months overdue. We understand that people lead \
busy lives. You must pay £173.80 by 6 October. If you do not, we will sell the unit's contents.

Our newsletter has tips on packing china. Thank you for choosing Pellow Storage.
"""
MALAY = """\
Tuan yang dihormati,

Koperasi Bayu Timur telah berkhidmat kepada penduduk sejak tahun 1982. Kami sentiasa berusaha \
memberikan layanan yang mesra. Tahun lepas kami membelanjakan RM40,000 untuk membaiki pejabat.

Semakan kami mendapati sewa gerai tuan telah tertunggak selama dua bulan. Kami faham bahawa semua \
orang sibuk. Tuan dikehendaki membayar RM173.80 sebelum 6 Oktober. Jika gagal, sewaan gerai tuan \
akan ditamatkan.

Buletin kami memuatkan pelbagai cerita menarik. Terima kasih atas sokongan tuan.
"""
STORY = """\
Marta came down to the shore before the sun was up. She had promised her father that she would \
sell the boat by Friday. "You must not go out today," the old man said, and he spat into the wind. \
She laughed at him and gave him three pounds for his tobacco. The gulls rose as she pushed off. \
Far out, the water was the colour of slate, and she thought of her brother. Nobody saw her turn \
the point. That night the old man sat long by his fire, and did not sleep.
"""


def said(text, **options):
    return " ".join(p.text for p in ringkas.summarize(ringkas.parse(text), **options).passages)


@pytest.mark.parametrize("letter", [ENGLISH, MALAY])
def test_a_letters_summary_and_facts_have_the_demand_and_not_the_history(letter):
    facts = ringkas.key_facts(ringkas.parse(letter))
    for text in (said(letter, words=30), " ".join(fact.passage.text for fact in facts)):
        assert "173.80" in text
        assert "40,000" not in text and "19" not in text
    [demand] = [fact for fact in facts if "173.80" in fact.passage.text]
    assert demand.kinds[0] in ("money", "date")


def test_the_summary_opens_with_what_the_letter_is():
    assert said(ENGLISH, words=30).startswith("We are writing because")


def test_a_story_has_no_facts():
    assert ringkas.key_facts(ringkas.parse(STORY)) == ()


def test_the_sums_of_an_example_are_no_facts():
    def listed(heading):
        text = f"{ENGLISH}\n## {heading}\n\nYou must pay a charge of £55 by 9 November."
        return any("£55" in fact.passage.text for fact in ringkas.key_facts(ringkas.parse(text)))

    assert listed("Cleaning") and not listed("Example 2")


@pytest.mark.parametrize("scrap", ["Special case.", "Northern School of Harbour Studies."])
def test_a_scrap_stands_lower(scrap):
    text = f"The harbour board ordered a new electric ferry. {scrap} The old one will be sold soon."
    whole, lesser, _ = adjustments(Body(ringkas.parse(text, language="en")))
    assert lesser < 0.5 * whole


def test_recommendations_are_known_by_their_heading_or_wording():
    text = (
        "# Ferries\n\n## Findings\n\nA friend recommended the soup. We recommend a second ramp.\n\n"
        "## 5. Recommendations\n\nThe board should buy a tug. That would be cheap."
    )
    body = Body(ringkas.parse(text))
    assert under_recommendations(body).tolist() == [False, False, True, False]
    assert (adjustments(body) > 1).tolist() == [False, True, False, False]


def test_a_recommendation_comes_sooner_than_the_same_words_elsewhere(ferry_text):
    def lengths_with_it(heading):
        text = f"{ferry_text}\n## {heading}\n\nThe waiting room could do with a coat of paint."
        return sum("paint" in said(text, sentences=count) for count in range(1, 13))

    assert lengths_with_it("Recommendations") > lengths_with_it("Oddments") + 1


def test_the_encoder_reads_no_more_of_a_longer_document(monkeypatch):
    read, states = [], encoder.Encoder.states

    def counting(self, sentences, depth):
        read.append(sum(map(len, sentences)))
        return states(self, sentences, depth)

    monkeypatch.setattr(encoder.Encoder, "states", counting)
    for copies in (20, 60):
        said("\n".join(ENGLISH.replace("52", str(number)) for number in range(copies)))
    assert read[0] == pytest.approx(read[1], rel=0.05)


def test_another_language_needs_neither_network(monkeypatch):
    monkeypatch.delattr(verdicts.Judge, "__init__")
    text = "Die Miete ist am Montag fällig. Sie müssen die Miete bis zum Abend zahlen. Es regnet."
    assert "Miete" in said(text, sentences=1)


def test_damaged_networks_give_way_to_lexrank(tmp_path, monkeypatch):
    folder = shutil.copytree(verdicts.SHIPPED, tmp_path / "points")
    (folder / "judge.bin").write_bytes(b"damaged")
    monkeypatch.setattr(verdicts, "SHIPPED", folder)
    summary = ringkas.summarize(ringkas.parse(ENGLISH))
    assert " ".join(p.text for p in summary.passages) == said(ENGLISH, method="lexrank")
    assert "LexRank" in str(summary.notices[-1])


def test_a_summary_is_more_than_the_abstract(ferry_text):
    abstract, rest = ferry_text.replace("\n\n", " ").split(" Ticket ")
    text = f"# Ferries\n\n## Abstract\n\n{abstract}\n\n## Findings\n\nTicket {rest}"
    room = _room_finder(body := Body(ringkas.parse(text)))
    assert room(np.arange(body.size) < 3)[3] < 0.5 * room(np.arange(body.size) >= 9)[6]


def test_a_telephone_number_is_no_deadline():
    likeliest_a_date = np.array(
        [0.9 if kind == "date" else 0.1 * (kind == "duty") for kind in KINDS]
    )
    assert _kinds(likeliest_a_date, "Ring us on 0113 496 0123 for a plan.") == ("duty",)
    assert _kinds(likeliest_a_date, "Ring us on 0113 496 0123 by 4 May.") == ("date",)
