import zlib

import pytest

from ringkas.language.identifying import TABLE, identify_language

COMMON = {
    "en": "The council said that it will rebuild the wall.",
    "ms": "Kerajaan akan membina semula tembok itu kerana ia boleh runtuh pada bila-bila masa.",
    "id": "Pemerintah akan membangun kembali tembok itu karena bisa runtuh kapan saja.",
    "zh": "政府将重建这道海堤。",
    "ja": "市はこの防波堤を建て直すことにした。",
}
OTHERS = [
    ("de", "Die Stadt will die Mauer im nächsten Jahr wieder aufbauen."),
    ("nl", "De muur is meer dan tien jaar oud en dan is hij duurder dan een nieuwe."),
    ("it", "Il muro di cinta del porto di Genova ha bisogno di lavori di restauro."),
    ("fr", "La ville veut reconstruire le mur avant l'hiver."),
    ("ru", "Город решил заново построить стену."),
    ("ms", "Sila bayar sebelum 3 Mac."),
]


@pytest.mark.parametrize(("code", "text"), [*COMMON.items(), *OTHERS])
def test_languages(code, text):
    assert identify_language([text]) == code


@pytest.mark.parametrize(
    "text", ["Rain fell. Roads shut.", "NO PARKING", "Data analysis", "12", ""]
)
def test_a_few_words_stay_english(text):
    assert identify_language([text]) == "en"


def test_the_table_is_the_one_that_the_script_makes():
    from ringkas.training.language_table import make_table

    assert zlib.decompress(make_table()) == zlib.decompress(TABLE.read_bytes())


def test_an_abstract_in_english_does_not_decide():
    assert identify_language([COMMON["en"]] * 40 + [COMMON["ms"]] * 200) == "ms"
