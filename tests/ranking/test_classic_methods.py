"""Each classic method against an example worked by hand, and LexRank against networkx."""

import math
from collections import Counter

import networkx
import numpy as np
import pytest

import ringkas
from ringkas.ranking import edmundson, lead, lexrank, luhn
from ringkas.ranking.body import Body
from ringkas.ranking.phrases import word_ranks


def body_of(text, title=None, language="en"):
    return Body(ringkas.parse(text, title=title, language=language))


def test_lead_prefers_earlier_sentences_and_skips_headings():
    document = ringkas.parse("# Rivers\n\nOtters swim here. Herons wade there. Voles dig burrows.")
    assert lead.score(Body(document)) == pytest.approx([1, 2 / 3, 1 / 3])
    summary = ringkas.summarize(document, "lead", sentences=2)
    assert [p.text for p in summary.passages] == ["Otters swim here.", "Herons wade there."]


def test_luhn_scores_the_best_window():
    # Only "bee" and "hive" recur, five times each.
    body = body_of(
        "Bees fill the hive. "  # 2² / 4
        "A bee flew over four wet hives. "  # four words between, so one window: 2² / 6
        "One bee slept all night long outside hives. "  # five between, so two windows: 1² / 1
        "Bees, bees and hives matter, though nobody here would ever sell hives. "  # 3² / 4
        "Rain fell."
    )
    assert luhn.score(body) == pytest.approx([1, 4 / 6, 1, 9 / 4, 0])


def test_luhn_with_no_recurring_word_scores_nothing():
    assert luhn.score(body_of("Otters swim. Herons wade.")).tolist() == [0, 0]


def test_luhn_stems_malay_and_ignores_its_stop_words():
    body = body_of("Mereka membaca dan dibaca. Yang itu dan yang ini. Bacaan laju.", language="ms")
    assert luhn.score(body) == pytest.approx([4 / 3, 0, 1])


def test_edmundson_parts_and_their_sum():
    body = body_of(
        "# Soil\n\nWorms turn soil. For example, worms eat leaves. Birds watch gardens.\n\n"
        "Frost came early.\n\n"
        "# Conclusion\n\nWorms are important and essential.",
        title="Garden life",
    )
    assert edmundson.cue(body).tolist() == [0, -1, 0, 0, 2]
    assert edmundson.key(body).tolist() == [3, 3, 0, 0, 3]
    assert edmundson.title(body).tolist() == [0.5, 0, 1, 0, 0]
    assert edmundson.location(body).tolist() == [2, 1, 1.5, 1, 3]
    assert edmundson.score(body) == pytest.approx([1.5 + 2 / 3, 0.5 + 1 / 3, 1.5, 1 / 3, 3])


def test_edmundson_has_malay_cues_and_headings():
    body = body_of(
        "# Kaedah\n\nContohnya, padi ditanam.\n\nHujan turun.\n\n# Kesimpulan\n\nAir itu penting.",
        language="ms",
    )
    assert edmundson.cue(body).tolist() == [-1, 0, 1]
    assert edmundson.under_telling_heading(body).tolist() == [False, False, True]


def test_lexrank_of_a_chain_of_three():
    # The middle sentence shares one word with each end. With idf ln(4/2) for those and ln(4/1)
    # for the rest, that cosine is 1/√10, and every sentence has cosine 1 with itself.
    cosine = 1 / math.sqrt(10)
    outward, inward = cosine / (1 + 2 * cosine), cosine / (1 + cosine)
    # end = 0.05 + 0.85 (end (1 - inward) + (1 - 2 end) outward)
    end = (0.05 + 0.85 * outward) / (0.15 + 0.85 * inward + 1.7 * outward)
    scores = lexrank.score(body_of("Owls and mice. Mice and cats. Cats and dogs."))
    assert scores == pytest.approx([end, 1 - 2 * end, end], abs=1e-5)


def random_sentences(seed):
    chance = np.random.default_rng(seed)
    nouns = ["owl", "cat", "dog", "hen", "fox", "elk", "yak", "ant", "eel", "ram", "cod", "bat"]
    return [chance.choice(nouns, chance.integers(2, 7)).tolist() for _ in range(25)]


def body_from(sentences):
    return body_of(" ".join(" ".join(words).capitalize() + "." for words in sentences))


@pytest.mark.parametrize("seed", range(3))
def test_lexrank_matches_networkx(seed):
    sentences = random_sentences(seed)
    holders = Counter(word for words in sentences for word in set(words))
    count = len(sentences) + 1  # the last has stop words alone, and so no links
    vectors = np.array(
        [[s.count(w) * math.log((count + 1) / n) for w, n in holders.items()] for s in sentences]
    )
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    graph = networkx.from_numpy_array(np.pad(vectors @ vectors.T, (0, 1)))
    expected = networkx.pagerank(graph, tol=1e-10)
    scores = lexrank.score(body_from([*sentences, ["it", "was", "so"]]))
    assert scores == pytest.approx([expected[i] for i in range(count)], abs=1e-5)


def test_word_ranks_match_networkx():
    sentences = random_sentences(0)
    graph, jumps = networkx.MultiDiGraph(), Counter()
    for place, words in enumerate(sentences):
        for start, word in enumerate(words):
            jumps[word] += 1 / (place + len(sentences) / 4)
            for near in words[start + 1 : start + 3]:
                graph.add_edges_from([(word, near), (near, word)])
    body = body_from(sentences)
    ranks = word_ranks(body)
    for word, expected in networkx.pagerank(graph, personalization=jumps).items():
        assert ranks[body.terms.numbers[word]] == pytest.approx(expected, abs=2e-3)
