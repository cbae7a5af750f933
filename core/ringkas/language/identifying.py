"""Which language a text is in.

The general identifier takes most of a second to load, so the languages that most of our readers
bring are told by their commonest words first.
"""

import re
from collections.abc import Sequence

_SAMPLES, _SAMPLE_LENGTH = 12, 250

_ENGLISH = frozenset(
    """the and of to that with this from have has was were are be been which their they you it not
    for by at or but his her she he will would can there what we is""".split()  # noqa: SIM905
)
_SHARED_WITH_OTHERS = frozenset("of to was be for by at he we is will her".split())  # noqa: SIM905
_MALAY_OR_INDONESIAN = frozenset(
    """yang dan di ini itu dengan untuk dalam pada tidak akan dari ke adalah oleh juga kepada atau
    telah mereka tersebut sebagai bagi ada lebih boleh bisa kita saya secara serta""".split()  # noqa: SIM905
)
_MALAY = frozenset(
    """kerana iaitu bahawa daripada boleh kerajaan semasa selepas sahaja mahu pelbagai berkenaan
    beliau ialah kes wang syarikat negeri perkhidmatan projek polis isu aktiviti majlis manakala
    sekiranya berbanding menerusi peratus kawasan semula bagaimanapun mempunyai amat hendaklah
    maklumat malaysia berbeza sebarang mesyuarat jabatan isnin khamis jumaat ahad""".split()  # noqa: SIM905
)
_INDONESIAN = frozenset(
    """karena yaitu yakni bahwa bisa pemerintah saat setelah saja mau berbagai kasus uang perusahaan
    layanan proyek polisi aktivitas persen informasi indonesia berbeda sebuah ujar tak sudah
    kabupaten provinsi senin kamis jumat tim kantor kondisi lewat pun memiliki maupun""".split()  # noqa: SIM905
)
_HAN = re.compile(r"[\u4e00-\u9fff]")
_KANA = re.compile(r"[\u3041-\u30fa]")


def identify_language(paragraphs: Sequence[str]) -> str:
    """The ISO 639-1 code of the language that most of the text is in."""
    sample = _sample(" ".join(paragraphs)).lower()
    words = list(filter(str.isalpha, sample.replace(",", " ").replace(".", " ").split()))
    if not sample.isascii():
        han, kana = len(_HAN.findall(sample)), len(_KANA.findall(sample))
        if han + kana > len(words):
            return "ja" if kana * 10 > han else "zh"
    english = [word for word in words if word in _ENGLISH]
    malay = _count(words, _MALAY_OR_INDONESIAN)
    if malay > max(len(english), len(words) / 14):
        return "id" if _count(words, _INDONESIAN) > _count(words, _MALAY) else "ms"
    only_english = len(english) - _count(english, _SHARED_WITH_OTHERS)
    if (
        only_english > len(words) / 14
        or words.count("the") > len(words) / 40
        or not any(map(str.isalpha, sample))
    ):
        return "en"
    return _identify_by_model(sample)


def _sample(text: str) -> str:
    """Pieces from all over the text: a paper's abstract is often in another language."""
    step = len(text) // _SAMPLES
    if step <= _SAMPLE_LENGTH:
        return text
    return " ".join(text[at : at + _SAMPLE_LENGTH] for at in range(0, len(text), step))


def _count(words: list[str], wanted: frozenset[str]) -> int:
    return sum(map(wanted.__contains__, words))


def _identify_by_model(sample: str) -> str:
    import py3langid

    scores = {code: score for code, score in py3langid.rank(sample) if len(code) == 2}
    scores["en"] += 8  # a few words can pass for any language, and are then most likely English
    return str(max(scores, key=scores.__getitem__))
