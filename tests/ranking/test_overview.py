"""One overview of several documents."""

from itertools import islice, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ringkas
from ringkas.ranking import pool
from ringkas.ranking.body import Body
from ringkas.ranking.orders import Order
from ringkas.ranking.overview import Standing, overview

LETTERS = (
    "The estate's water will be turned off on Tuesday 9 June. A new valve is being fitted under "
    "the car park. The repair costs £40 for each flat. Residents should fill a few bottles. "
    "Thank you for your patience.",
    "Please note that the estate's water will be turned off on 9 June. Each flat must pay £55 for "
    "the repair. The laundry room will be locked all day. Bicycles must be moved from the "
    "courtyard. Thank you for your patience.",
    "Volunteers will carry buckets to elderly neighbours. The estate's water will be turned off on "
    "Tuesday 9 June. Residents should fill a few bottles. The cafe has offered its toilets. "
    "Thank you for your patience.",
)
MALAY_LETTERS = (
    "Dewan orang ramai akan ditutup pada 4 Julai untuk kerja mengecat. Sewa dewan ialah RM150. "
    "Kunci boleh diambil daripada pengerusi.",
    "Dewan orang ramai akan ditutup pada 4 Julai untuk kerja mengecat. Sewa dewan ialah RM200. "
    "Kelas tarian dipindahkan ke sekolah.",
)


def groups(texts, method="lexrank", focus="", **options):
    documents = [ringkas.parse(text) for text in texts]
    bodies = [Body(document) for document in documents]
    orders = [Order(body, method, focus, "cpu") for body in bodies]
    for group in overview(bodies, orders, **options):
        yield [
            (n, documents[n].text_of(documents[n].sentences[place]), standing)
            for n, place, standing in group
        ]


def lines(texts, **options):
    return [line for group in groups(texts, **options) for line in group]


@pytest.mark.parametrize("method", ["auto", "lead", "lexrank"])
def test_what_most_say_comes_first_and_once(method):
    told = lines(LETTERS, method=method)
    assert told[0][2] is Standing.SHARED
    assert "Thank you" not in told[0][1]
    for words in ("turned off", "bottles"):
        assert [standing for _, text, standing in told if words in text] == [Standing.SHARED]
    assert [standing for _, text, standing in told if "cafe" in text] == [Standing.OWN]


@pytest.mark.parametrize(
    ("texts", "figures"), [(LETTERS, ["£40", "£55"]), (MALAY_LETTERS, ["RM150", "RM200"])]
)
def test_a_disagreement_is_one_early_group(texts, figures):
    (group,) = [g for g in islice(groups(texts), 4) if g[0][2] is Standing.DISPUTED]
    assert [standing for _, _, standing in group] == [Standing.DISPUTED] * 2
    assert all(figure in text for figure, (_, text, _) in zip(figures, sorted(group), strict=True))


def test_what_may_disagree_comes_together_but_is_not_called_disputed():
    texts = ("The vote will be in the library.", "The vote will be in the sports hall.")
    (group,) = groups(texts)
    assert [standing for _, _, standing in group] == [Standing.OWN] * 2


def test_a_document_that_gives_both_figures_is_not_contradicted():
    texts = ("A ticket costs £5.", "Mornings are quiet. A ticket costs £5. A ticket costs £8.")
    assert (0, "A ticket costs £5.", Standing.DISPUTED) not in lines(texts, method="lead")


def test_the_order_of_the_files_decides_nothing():
    told = {tuple(line[1:] for line in lines(texts)) for texts in permutations(LETTERS)}
    assert len(told) == 1


def test_every_document_gets_a_line_before_any_gets_another(ferry_text):
    texts = (ferry_text, ferry_text.replace("ferry", "boat"), "Choir practice needs tenors.")
    assert 2 in [line[0] for group in islice(groups(texts), 3) for line in group]


def test_it_leans_to_the_focus():
    assert "laundry" in lines(LETTERS, focus="laundry")[0][1]


def test_unrelated_documents_keep_their_own_orders():
    texts = ("Otters hunt eels. Herons nest in alders.", "Bakers rise early. Ovens need cleaning.")
    assert {text for _, text, _ in lines(texts, method="lead")[:2]} == {
        "Otters hunt eels.",
        "Bakers rise early.",
    }


REPORTS = (
    "Gulls circled overhead. Divers raised the sunken trawler from the harbour, police said. "
    "The trawler sank in a gale.",
    "It was a grey dawn. A crane lifted the trawler out of the harbour as divers watched. "
    "Its owner said the gale broke its moorings.",
)


def test_reports_of_one_event_open_with_what_they_stress_unless_a_method_was_chosen():
    assert "trawler" in lines(REPORTS, method="lead")[0][1]
    assert "trawler" not in lines(REPORTS, method="lead", keep_orders=True)[0][1]


def test_letters_keep_their_own_orders():
    letters = [text.replace("said", "agree") for text in REPORTS]
    assert "trawler" not in lines(letters, method="lead")[0][1]


def test_a_sentence_that_points_back_never_comes_before_its_neighbour(ferry_text):
    told = [text for _, text, _ in lines((ferry_text, LETTERS[0]), focus="ice")]
    first = {name: next(n for n, t in enumerate(told) if name in t) for name in ("Ida", "She ")}
    assert first["Ida"] < first["She "]


SENTENCES = st.builds(
    "{} will {}bring {} chairs for {}.".format,
    st.sampled_from(["Aminah", "Ravi"]),
    st.sampled_from(["", "not "]),
    st.sampled_from(["12", "about 12", "20"]),
    st.sampled_from(["Lim", "Ravi", "Aminah"]),
)


@settings(max_examples=40)
@given(st.lists(st.lists(SENTENCES, min_size=1, max_size=4), min_size=2, max_size=4))
def test_a_denial_a_number_or_a_name_is_never_lost_and_nothing_comes_twice(documents):
    texts = [" ".join(sentences) for sentences in documents]
    alone = {text for one in texts for _, text, _ in lines([one])}
    assert sorted(text for _, text, _ in lines(texts)) == sorted(alone)


def test_the_comparisons_grow_no_faster_than_the_documents(monkeypatch):
    compared = []
    judge = pool.verdict
    monkeypatch.setattr(pool, "verdict", lambda *claims: compared.append(1) or judge(*claims))
    monkeypatch.setattr(pool, "_MOST_COMPARED", 6)
    texts = [f"The meter in flat {n} was replaced. Bins are emptied weekly." for n in range(40)]
    told = lines(texts)
    assert told[0][1:] == ("Bins are emptied weekly.", Standing.SHARED)
    assert len(told) == 41
    assert len(compared) <= 6 * 80


def test_the_one_that_differs_from_most_follows_them_and_is_not_called_shared():
    most, one = "The vote will be in the library.", "The vote will be in the sports hall."
    told = [[line[1:] for line in group] for group in groups((most, one, most))]
    assert told == [[(most, Standing.SHARED)], [(one, Standing.OWN)]]
