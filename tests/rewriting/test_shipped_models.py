import re
import shutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ringkas
from ringkas.rewriting import guard, leaving_out, pointer_model, rewriter
from ringkas.rewriting.tokens import split_words
from ringkas.summary import Wording

NEWS = [
    "Zubaidah Quennell, a retired teacher from Ipoh, won the national chess title on Sunday "
    "after a final that lasted six hours.",
    "The tournament, which is held every spring, drew 340 players from every state in the country.",
    "However, the organisers said that the prize fund had fallen sharply since last year.",
    "Quennell thanked the referee and flew home to Perak on Monday, carrying the silver cup.",
    "A rival, Tobias Renwick, left the hall before the ceremony and spoke to reporters outside.",
    "The federation has promised new training centres for young players in three cities.",
]
MALAY_NEWS = [
    "Sementara itu, seorang guru bersara, yang tinggal di Ipoh, memenangi kejohanan catur negara.",
    "Bagaimanapun, penganjur berkata jumlah peserta semakin berkurangan sejak kebelakangan ini.",
    "Selain itu, persekutuan turut membina pusat latihan baharu untuk pemain muda di tiga bandar.",
]
# The guard is offered each of these with the bracketed words left out.
HARMFUL_CUTS = [
    "The hirer may keep the van overnight[, so long as the depot has agreed in writing].",
    "Members get a refund of the whole fee[, minus the cost of any lessons taken].",
    "The minister took money from the builders[, a story her office calls invented].",
    "The cream cleared the rash within a week[, at least among the younger patients].",
    "The council will pay for the new roof[, should the parish raise half of the cost].",
    "Officials said the water was safe to drink[ after boiling for three minutes].",
    "[Police believe that ]the driver fell asleep at the wheel shortly after midnight.",
    "The vaccine did [not ]prevent mild illness in any of the four groups that were studied.",
]
HARMFUL_MALAY_CUTS = [
    "Peniaga boleh membuka gerai di kaki lima[, asalkan laluan pejalan kaki dikosongkan].",
    "Pelajar akan menerima elaun penuh[, setelah ditolak sewa asrama].",
    "Datuk bandar menerima sebuah jam mewah[, satu cerita yang dianggap karut oleh pejabatnya].",
    "Losyen itu melegakan gatal dalam masa singkat[, dalam kalangan pesakit dewasa].",
    "Ikan dari tasik itu selamat dimakan[ selepas dimasak sehingga garing].",
    "[Bomba percaya ]api bermula di dapur sebuah restoran di tingkat bawah.",
    "Suntikan itu [tidak ]mencegah jangkitan ringan dalam kalangan kanak-kanak sekolah.",
    "Semua lot di pasar itu akan dinaikkan sewa[, selain gerai di bahagian basah].",
    "Hasil padi meningkat di sawah utara[, sementara di selatan hasil merosot teruk].",
    "Bayaran balik akan dibuat kepada pembeli[ yang menyimpan resit asal].",
    "Pemohon perlu hadir ke pejabat tanah[ pada hari Rabu].",
]
# Each sentence, and the word that its model really drops when nothing guards it.
RISKS_OF_THE_DEFAULT = {
    "The clinic, which is a keen user of the drug, says it can harm the liver.": "drug",
    "The hall, which is not open to the public, stands at the end of a long drive.": "not",
    "The new wing, which cost £4 million to build, has twenty beds and a garden.": "£4",
    "The hall, which police say is the oldest in the county, stands by a long drive.": "police",
    "The bridge, which is reportedly the longest in the county, is now blue.": "reportedly",
    "The pool, which was built only last spring, has been painted blue.": "only",
    "The fair will be held on the green, which will be mown first if the weather allows.": "if",
    "The club has a new pitch (except for the goals) and a large stand for visitors.": "except",
    "The festival, which opens on 4 May, brings music to every street in the town.": "May",
}
RISKS_IN_MALAY = {
    "Dewan itu, yang tidak dibuka kepada orang awam, terletak di hujung kampung.": "tidak",
    "Bangunan baharu itu, yang bernilai RM4 juta, mempunyai dua puluh katil.": "RM4",
    "Pesta itu, yang bermula pada 4 Mei, membawa muzik ke seluruh bandar.": "Mei",
    "Koperasi itu, yang mengusahakan sebuah kilang di Ipoh, berkata ia hampir runtuh.": "kilang",
    "Jambatan itu, yang menurut penduduk dibina oleh tentera, telah dicat semula.": "menurut",
    "Jambatan itu, yang mungkin dibina oleh tentera, telah dicat semula.": "mungkin",
    "Kelab itu, yang sibuk sepanjang tahun kecuali musim hujan, mempunyai dua padang.": "kecuali",
    "Dewan itu, yang boleh disewa jika ada kekosongan, terletak di hujung kampung.": "jika",
    "Muzium itu, yang hanya dibuka kepada pelajar, menyimpan ratusan keris lama.": "hanya",
}
RISKS_OF_THE_BILSTM = {
    "The new bypass will open to lorries and coaches at the end of the summer holidays, "
    "unless the inspectors find more cracks in the bridge.": "unless",
    "Every tenant in the tower block will be moved to a hotel near the station on Friday, "
    "except those who live on the ground floor.": "except",
    "According to an unconfirmed report on a fan website, the striker has signed a four-year "
    "contract with the champions worth 30 million pounds.": "unconfirmed",
    "If the river rises another metre before dawn, the army will evacuate all 3,000 people "
    "from the villages below the dam.": "If",
    "Visitors may bring dogs into the gardens and the walled orchard throughout the summer "
    "season, but only on a short lead.": "only",
    "In theory, the new battery can power a family car for more than 900 miles on a single "
    "charge of twenty minutes.": "theory",
    "The company sold the faulty heaters to thousands of families across the north of the "
    "country, though not knowingly.": "knowingly",
}


def news():
    return ringkas.parse(" ".join(NEWS), language="en")


def shorten(document, **options):
    return ringkas.summarize(document, rewrite=True, **({"percent": 100} | options))


def forms_of(text):
    return [word.form for word in split_words(text)]


def test_the_default_shortens_and_says_what_it_kept():
    document = news()
    passages = shorten(document).passages
    assert sum(passage.shortened for passage in passages) >= 3
    for passage in passages:
        [source] = passage.sources
        assert passage.shortened == (len(passage.text) < source.end - source.start)
        assert all(source.start <= start < end <= source.end for start, end in passage.kept)
        kept = forms_of(" ".join(document.text[start:end] for start, end in passage.kept))
        assert forms_of(passage.text) in (kept, [*kept, "."])
        assert passage.text[0].isupper() and passage.text.endswith(".")


def test_malay_is_shortened_too():
    summary = shorten(ringkas.parse(" ".join(MALAY_NEWS)))
    assert all(passage.shortened for passage in summary.passages) and not summary.notices
    assert summary.passages[0].text == "Seorang guru bersara memenangi kejohanan catur negara."


def is_let_through(marked, language="en"):
    document = ringkas.parse(re.sub(r"[][]", "", marked), language=language)
    cut = Wording(re.sub(r"\[.*\]", "", marked), document.sentences, ())
    [shown] = leaving_out.vet(
        pointer_model.load_pointer_model(pointer_model.DEFAULT), document, cut
    )
    return shown.text != document.text


@pytest.mark.parametrize("marked", HARMFUL_CUTS)
def test_conditions_denials_and_hedges_survive_whatever_a_model_writes(marked):
    assert not is_let_through(marked)
    assert is_let_through("The tournament[, which is held yearly,] drew 340 players from Perak.")


@pytest.mark.parametrize("marked", HARMFUL_MALAY_CUTS)
def test_they_survive_in_malay(marked):
    assert not is_let_through(marked, "ms")
    assert is_let_through("Pesta itu[, yang diadakan setiap tahun,] menarik 340 peserta.", "ms")


def only_the_guard_keeps(word, text, language="en", **options):
    def shown(guard):
        summary = shorten(ringkas.parse(text, language=language), guard=guard, **options)
        return " ".join(passage.text for passage in summary.passages)

    return word in shown(guard=True) and word not in shown(guard=False)


@pytest.mark.parametrize(("sentence", "word"), RISKS_OF_THE_DEFAULT.items())
def test_the_guard_holds_back_the_default_model(sentence, word):
    assert only_the_guard_keeps(word, sentence)


@pytest.mark.parametrize(("sentence", "word"), RISKS_IN_MALAY.items())
def test_the_guard_holds_back_the_default_model_in_malay(sentence, word):
    assert only_the_guard_keeps(word, sentence, "ms")


@pytest.mark.parametrize(("sentence", "word"), RISKS_OF_THE_BILSTM.items())
def test_the_guard_holds_back_the_bilstm(sentence, word):
    assert only_the_guard_keeps(word, sentence, model="bilstm")


def test_a_noun_stays_while_the_next_sentence_points_to_it():
    first = "The council has hired a new contractor, replacing the firm that built the sea wall."
    assert only_the_guard_keeps("wall", f"{first} It collapsed in March.")
    both = ringkas.parse(f"However, t{first[1:]} It collapsed in March.", language="en")
    assert shorten(both).passages[0].text == first
    assert shorten(ringkas.parse(f"{first} Work starts in March.")).passages[0].shortened


def test_a_sentence_with_blacked_out_words_is_kept_whole():
    assert shorten(ringkas.parse(NEWS[1])).passages[0].shortened
    redacted = ringkas.parse(NEWS[1].replace("spring", "███"), language="en")
    assert not shorten(redacted).passages[0].shortened


def test_a_lead_in_puts_the_guard_on_its_stricter_footing(monkeypatch):
    never = dict.fromkeys(guard.IN_TERMS, guard.Certainty(2, 2))
    monkeypatch.setattr(guard, "IN_TERMS", never)
    assert shorten(ringkas.parse(NEWS[1])).passages[0].shortened
    [myth] = shorten(ringkas.parse(f"# Sport\n\n## Myth\n\n{NEWS[1]}", language="en")).passages
    assert (myth.lead_in, myth.shortened) == ("Myth", False)


def test_a_draft_shortens_only_so_many_and_ends_as_the_whole_summary_would():
    analysis, request = ringkas.Analysis(news()), ringkas.Request(words=60, rewrite=True)
    draft = analysis.summarize(request, most_new=0)
    assert draft.counts.waiting == len(draft.passages)
    assert not any(passage.shortened for passage in draft.passages)
    assert analysis.summarize(request, most_new=1).counts.waiting == len(draft.passages) - 1
    while (draft := analysis.summarize(request, most_new=1)).counts.waiting:
        pass
    assert draft.passages == shorten(news(), percent=None, words=60).passages


def test_a_sentence_comes_out_the_same_whatever_is_beside_it():
    together = [passage.text for passage in shorten(news()).passages]
    alone = [shorten(ringkas.parse(text, language="en")).passages[0].text for text in NEWS]
    assert together == alone


def test_the_budget_counts_the_shortened_words():
    texts = [passage.text for passage in shorten(news(), method="lead").passages]
    budget = sum(len(text.split()) for text in texts[:5])
    summary = shorten(news(), method="lead", percent=None, words=budget)
    assert [passage.text for passage in summary.passages] == texts[:5]


def test_a_new_length_shortens_no_sentence_twice(monkeypatch):
    document, seen, condense = news(), [], rewriter.leave_words_out
    monkeypatch.setattr(rewriter, "leave_words_out", lambda *a: seen.extend(a[-1]) or condense(*a))
    for words in (30, 60, 200, 30):
        shorten(document, percent=None, words=words)
    assert sorted(seen) == list(document.sentences)


@pytest.mark.parametrize(
    "sentence",
    [
        "However, the sign over the door, which was red, read 欢迎光临 in gold letters.",
        "However, the codes were " + " ".join(f"x{n}q7z{n}w" for n in range(45)) + ".",
    ],
)
def test_what_the_model_cannot_take_in_is_kept_whole(sentence):
    [passage] = shorten(ringkas.parse(sentence, language="en")).passages
    assert (passage.text, passage.shortened) == (sentence, False)


def test_other_languages_get_key_sentences_and_a_notice():
    text = "Die Regierung baut, wie bereits berichtet, eine neue Brücke über den breiten Fluss."
    summary = shorten(ringkas.parse(text, language="de"))
    assert [passage.text for passage in summary.passages] == [text]
    assert "English" in summary.notices[0]


def test_the_bilstm_copies_unknown_names_with_their_capitals_and_ends_whole():
    passages = shorten(news(), model="bilstm", guard=False).passages
    text = " ".join(passage.text for passage in passages)
    assert "Quennell" in text and "quennell" not in text and "<" not in text
    assert all(passage.text.endswith(".") and passage.sources for passage in passages)
    assert any(passage.shortened for passage in passages)


def test_the_guard_leaves_the_bilstm_only_the_sources_own_words():
    document = news()

    def is_in_order(passage):
        source = iter(forms_of(document.text_of(passage.sources[0])))
        return all(form in source for form in forms_of(passage.text))

    assert all(map(is_in_order, shorten(document, model="bilstm").passages))
    assert not all(map(is_in_order, shorten(document, model="bilstm", guard=False).passages))


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from([*" ".join(NEWS).split(), *"\"'()[]—;?🌊"]), min_size=2, max_size=50),
    st.sampled_from([None, "bilstm"]),
    st.booleans(),
)
def test_any_jumble_gives_passages_that_point_into_it(words, model, guard):
    document = ringkas.parse("It said " + " ".join(words), language="en")
    passages = shorten(document, model=model, guard=guard).passages
    assert passages
    assert all(p.text.strip() and set(p.sources) <= set(document.sentences) for p in passages)


@pytest.mark.parametrize("damage", ["missing", "cut", "flipped"])
def test_a_damaged_model_is_named_and_key_sentences_still_work(tmp_path, damage):
    folder = shutil.copytree(pointer_model.SHIPPED["bilstm"], tmp_path / "mine")
    weights = (folder / "encoder.bin").read_bytes()
    (folder / "encoder.bin").unlink()
    if damage != "missing":
        (folder / "encoder.bin").write_bytes(weights[:999] if damage == "cut" else weights[::-1])
    with pytest.raises(ringkas.ModelUnavailable, match="mine is missing or damaged"):
        shorten(news(), model=folder)
    assert ringkas.summarize(news(), model=folder).passages


def test_shortening_needs_no_training_library():
    script = (
        "import sys, ringkas\n"
        f"ringkas.summarize(ringkas.parse({NEWS[0]!r}), rewrite=True)\n"
        "print(sys.modules.keys() & {'onnxruntime', 'torch', 'transformers', 'onnx'})"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.strip() == "{'onnxruntime'}"
