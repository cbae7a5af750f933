"""What makes the default method's summaries read well, and its key phrases."""

import random

import pytest

import ringkas
from ringkas.ranking.adjustments import adjustments, in_abstract
from ringkas.ranking.body import Body


def texts(document, **options):
    return [p.text for p in ringkas.summarize(document, **options).passages]


def long_report(sections):
    chance = random.Random(0)
    nouns = ["".join(chance.choices("bdfgklmnprtv", k=3)).join("ao") for _ in range(900)]

    def sentence():
        return "The {} {} of the {} is in a {} {} with {}.".format(*chance.sample(nouns, 6))

    return "\n\n".join(
        f"# Part {number}\n\n" + "\n\n".join(sentence() + " " + sentence() for _ in range(80))
        for number in range(sections)
    )


@pytest.mark.parametrize("case", [str, str.lower])
def test_it_takes_the_main_point_and_not_the_chatter(ferry_text, case):
    summary = " ".join(texts(ringkas.parse(case(ferry_text.replace(". ", ".\n\n"))), sentences=3))
    assert "replace the island ferry" in summary
    assert "weather" not in summary


@pytest.mark.parametrize("focus", [None, "ice", "fishermen"])
def test_a_leaning_sentence_never_comes_without_its_neighbour(ferry, focus):
    for count in range(1, 13):
        summary = " ".join(texts(ferry, sentences=count, focus=focus))
        assert "She remembers" not in summary or "Ida Marsh" in summary
        assert "However" not in summary or "fish market" in summary


@pytest.mark.parametrize(
    ("language", "sentence", "leans"),
    [
        ("en", "“He left at noon.”", True),
        ("en", "This failed twice.", True),
        ("en", "This report gives the costs.", False),
        ("en", "In addition, it rained.", True),
        ("en", "In addition to rain there was hail.", False),
        ("en", "Herons wade.", False),
        ("ms", "Oleh itu, kita perlu berjimat.", True),
        ("ms", "Mereka yang rajin akan berjaya.", False),
    ],
)
def test_leaning_openings(language, sentence, leans):
    document = ringkas.parse(f"It began well.\n\n{sentence}", language=language)
    assert Body(document).leans.tolist() == [False, leans]


def test_a_long_document_is_covered_to_its_end_under_its_headings():
    document = ringkas.parse(long_report(10))
    passages = ringkas.summarize(document).passages
    assert {p.heading for p in passages} == {f"Part {number}" for number in range(10)}
    for passage in passages:
        assert document.text.rfind("Part", 0, passage.sources[0].start) == document.text.index(
            passage.heading
        )


def test_a_short_document_carries_no_headings(ferry_text):
    passages = ringkas.summarize(ringkas.parse(f"Intro.\n\n## Ferry\n\n{ferry_text}")).passages
    assert {p.heading for p in passages} == {None}


@pytest.mark.parametrize(
    "opening",
    [
        "## 1. Executive Summary\n\nFares rose.\n\n### Costs\n\nFuel was dear.\n\n## Detail",
        "## ABSTRACT\n\nFares rose. Fuel was dear.\n\n## Summary of the timetable",
        "Abstract: Fares rose. Fuel was dear.",
    ],
)
def test_a_documents_own_summary_is_recognised(opening, ferry_text):
    body = Body(ringkas.parse(f"# Ferries\n\n{opening}\n\n{ferry_text}"))
    assert in_abstract(body).tolist() == [True] * 2 + [False] * 12


def test_an_abstract_counts_in_its_favour(ferry_text):
    def factor(heading):
        text = f"{ferry_text}\n## {heading}\n\nThe island gets a faster ferry at the same prices."
        return adjustments(Body(ringkas.parse(text)))[-1]

    assert factor("Summary") > factor("Oddments")


@pytest.mark.parametrize(
    "sentence",
    [
        "Because they can't.",
        "Will the harbour board replace the old island ferry?",
        "Table 3 gives the harbour board's yearly ferry costs.",
    ],
)
def test_what_reads_badly_alone_stands_lower(sentence):
    plain = "The harbour board ordered a new electric ferry."
    first, second = adjustments(Body(ringkas.parse(f"{plain} {sentence}", language="en")))
    assert second < 0.8 * first


def test_an_english_insert_in_a_malay_text_stands_lower():
    text = (
        "Kajian ini mengukur kutipan zakat negeri pada tahun lepas. "
        "The study measures the collection of zakat in the states."
    )
    malay, english = adjustments(Body(ringkas.parse(text, language="ms")))
    assert english < 0.5 * malay


def test_key_phrases_name_the_topics(ferry):
    phrases = ringkas.summarize(ferry).key_phrases
    assert len(phrases) == 5
    assert {"harbour board", "electric ferry", "charging station"} <= set(phrases)


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        (
            "Semalam cuaca agak redup. Tenaga suria semakin murah di Malaysia. Kerajaan "
            "menggalakkan tenaga suria di sekolah. Tenaga suria dapat mengurangkan bil sekolah.",
            "tenaga suria",
        ),
        (
            "Gestern war es trüb. Die Solarenergie wird in Deutschland billiger. Die Regierung "
            "fördert die Solarenergie an Schulen. Mit Solarenergie sinken die Kosten der Schulen.",
            "Solarenergie",
        ),
        (
            "昨天多云。太阳能的成本逐年下降。政府在学校推广太阳能。太阳能也降低了学校的电费。",
            "太阳能",
        ),
        (
            "昨日は曇りでした。太陽光は年々安くなっています。政府は学校で太陽光を広めています。"
            "太陽光で学校の電気代が下がります。",
            "太陽光",
        ),
    ],
)
def test_other_languages(text, topic):
    summary = ringkas.summarize(ringkas.parse(text), sentences=1)
    assert topic in summary.passages[0].text.replace("Tenaga", "tenaga")
    assert summary.key_phrases[0] == topic
