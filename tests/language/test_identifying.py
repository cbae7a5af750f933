import sys

import pytest

from ringkas.language.identifying import identify_language

COMMON = {
    "en": "The council said that it will rebuild the wall.",
    "ms": "Kerajaan akan membina semula tembok itu kerana ia boleh runtuh pada bila-bila masa.",
    "id": "Pemerintah akan membangun kembali tembok itu karena bisa runtuh kapan saja.",
    "zh": "政府将重建这道海堤。",
    "ja": "市はこの防波堤を建て直すことにした。",
}
OTHERS = {
    "de": "Die Stadt will die Mauer im nächsten Jahr wieder aufbauen.",
    "nl": "De gemeente wil de muur volgend jaar opnieuw bouwen, want hij is oud.",
    "fr": "La ville veut reconstruire le mur avant l'hiver.",
    "en": "Rain fell. Roads shut.",
}


@pytest.mark.parametrize("code", COMMON)
def test_common_languages_need_no_model(code, monkeypatch):
    monkeypatch.setitem(sys.modules, "py3langid", None)
    assert identify_language([COMMON[code]]) == code


@pytest.mark.parametrize("code", OTHERS)
def test_other_texts_go_to_the_model(code):
    assert identify_language([OTHERS[code]]) == code


def test_an_abstract_in_english_does_not_decide():
    assert identify_language([COMMON["en"]] * 40 + [COMMON["ms"]] * 200) == "ms"
