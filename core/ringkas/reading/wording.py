"""What a piece of text reads like: a caption, a citation, a publisher's notice, or words at all.

Each `is_` is unmistakable, and may set a block aside. Each `may_be_` only lowers a score, unless
the layout agrees.
"""

import re
import string

from ringkas.language.phrasing import Phrasing, plain_words
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words

_CAPTION_NUMBER = (
    r"\.? ?(?-i:[A-Z]?\d+(?:[.-]\d+)*[a-z]?|[IVXL]+)"
    r"(?: ?[.:：|–—-](?!\d)|$| (?=(?-i:[A-Z(\u4e00-\u9fff])))"
)
_CAPTION = Phrasing(rf"(?-i:(?![a-z]))<captions>{_CAPTION_NUMBER}(?!(?<=:) (?-i:[a-z]{{3}}))")
_DATE = r"(?:\d{1,2}\w{0,2} <months>|<months>\.?(?: \d{1,2})?),? \d{4}"
_LABELLED = Phrasing(
    r"<catalogue_labels>(?:$| ?[:.：–—-]| (?-i:(?![a-z]+ [a-z])))|\[<placeholders>\b"
    rf"|<editorial_dates>:? {_DATE}[;,./ ]+(?:<editorial_dates>\b|$)"
)
_DOUBTFUL_LABEL = Phrasing(
    rf"<doubtful_labels> ?:|<editorial_dates> {_DATE}"
    rf"|(?:<doubtful_captions>|<captions>){_CAPTION_NUMBER}"
)
_WORD_START = "(?<![a-z])(?! )"  # spares trying every entry at every letter
_NOTICE = Phrasing(f"{_WORD_START}<notices>")
_DOUBTFUL_NOTICE = Phrasing(f"{_WORD_START}<doubtful_notices>")
_DOT_LEADER = re.compile(r"(?:[.·…_] ?){4} ?[\divxlc-]{1,6}$|(?:[.·…] ?){7}$")
DOTS = ("....", ". . ", "··", "· ·", "……", "… …", "____", "_ _")  # each leader holds one of these
LEADER_REACH = 18  # characters from the end

_AUTHOR = re.compile(
    r"(?:\[\w{1,8}\] |\d{1,3}\.? )?(?:[A-Z][\w'’-]+,? (?:[A-Z]\.[ -]?|[A-Z]{1,3}[, ])+"
    r"|(?:[A-Z]\. ?)+[A-Z][\w'’-]+(?:,| and|\.))"
)
_AUTHOR_LINK = Phrasing("<author_links>")
DATED_SOURCE = re.compile(r"[(. ](?:19|20)\d\d[a-z]?(?:\)[.:,]|\.$|[.;] )|\bpp?\. ?\d|\d[:(]\d")
_CITATION_NUMBER = re.compile(r"\[\d{1,3}\] (?:[A-Z]\.|[A-Z][\w-]+,? [A-Z])")
_LONGEST_CITATION = 600  # characters
_AUTHOR_WORDS, _NAME_WORDS = 7, 4  # at the start of a citation, nearly all of them names
_MOST_SMALL_WORDS_IN_CITATION = 0.55
_FEWEST_NARRATIVE_WORDS, _LEAST_SMALL_WORDS_IN_NARRATIVE = 26, 0.7

_ADDRESS = re.compile(r"(?:https?://|www\.)\S+|[\w}]@[\w-]+\.[a-z]\S*")
_CODE = re.compile(
    r"::=|[{};]$(?<![\w)”\"'.%];)|\w\(\);|^[$>#](?! ?\d)|"
    r":~[$#] | (?:--|–)[a-z]{3}|</\w+>$|[=!]==|&&"
)
_NOT_LETTERS = (string.digits + string.punctuation).encode()
_SIGNED_NUMBER = re.compile(r"(?<!\b[^\W\d] )(?<!\w)[−≥≤<>≈] ?\d")
_RARE_SIGNS = b"={@/"
_FORMULA_SIGNS = re.compile("[=<>|^{}←-⋿⟨⟩⟦-⟿⨀-⫿\U0001d400-\U0001d7ff\ufffd\ue000-\uf8ff]")
_MOST_SIGNS, _MOST_SIGNS_UNFINISHED = 0.5, 0.35  # of the characters
_FEW_SIGNS = 3
_SHORTEST_MEAN_WORD, _SHORTEST_MEAN_WORD_BY_FORMULA = 2.6, 3.7  # characters
_WORDS_TO_A_FORMULA_SIGN = 6
_FEWEST_WORDS_BY_ADDRESS = 5


def is_caption(text: str) -> bool:
    return bool(_CAPTION.match(text))


def is_labelled(text: str) -> bool:
    """Does it open with a label of a paper's catalogue entry, such as "Keywords:"?"""
    return bool(_LABELLED.match(text))


def is_contents_entry(text: str) -> bool:
    return bool(_DOT_LEADER.search(text[-LEADER_REACH:]))


def is_notice(sentence: str) -> bool:
    """Is it the publisher's or printer's wording: a copyright, a licence, an ISBN?"""
    return any(map(sentence.__contains__, plain_words("notice_cues"))) and bool(
        _NOTICE.search(sentence)
    )


def may_be_notice(sentence: str) -> bool:
    return bool(_DOUBTFUL_NOTICE.search(sentence))


def has_doubtful_label(text: str) -> bool:
    """Does it open as a credit does, with "Source:" or "Funding:"?"""
    return bool(_DOUBTFUL_LABEL.match(text))


def is_reference(text: str) -> bool:
    """Does it read like "Smith, J. (1998). A title. A journal"?"""
    dated = _AUTHOR.match(text) and len(text) < _LONGEST_CITATION and DATED_SOURCE.search(text)
    if not dated:
        return False
    words = text[: dated.start()].split()[:_AUTHOR_WORDS]
    return sum(word.islower() and not _AUTHOR_LINK.fullmatch(word) for word in words) < 2


def may_be_citation(text: str) -> bool:
    """Has it a year, much punctuation and few small words?"""
    if text[0] == "[" and _CITATION_NUMBER.match(text):
        return True
    if len(text) > _LONGEST_CITATION or not ("19" in text or "20" in text):
        return False
    words = text.split()
    return (
        sum(word[0].islower() for word in words[:_NAME_WORDS]) < 2
        and text.count(".") + text.count(",") > 2
        and sum(map(str.islower, words)) < _MOST_SMALL_WORDS_IN_CITATION * len(words)
        and bool(DATED_SOURCE.search(text))
    )


def is_narrative(text: str) -> bool:
    """Is it plainly running text?"""
    words = text.split()
    small = sum(word.islower() and word.isalpha() for word in words)
    return (
        len(words) >= _FEWEST_NARRATIVE_WORDS
        and small > _LEAST_SMALL_WORDS_IN_NARRATIVE * len(words)
        and not DATED_SOURCE.search(text)
    )


def is_name(text: str) -> bool:
    """Do more of its words open with a capital than with a small letter?"""
    words = text.split()
    return sum(word[0].islower() for word in words) < sum(word[0].isupper() for word in words)


def is_readable(sentence: str) -> bool:
    """Is it words, rather than figures, a formula, code or an address?"""
    encoded = sentence.encode()
    spaces = encoded.count(b" ")
    signs = len(encoded) - len(encoded.translate(None, _NOT_LETTERS))
    size = len(sentence) - spaces
    if signs > _MOST_SIGNS_UNFINISHED * size and signs > _FEW_SIGNS:  # noqa: SIM102
        if signs > _MOST_SIGNS * size or not is_finished(sentence):
            return False
    if size < _SHORTEST_MEAN_WORD * spaces or sentence[0] in ",;:)":
        return False
    if not (sentence[0].isalpha() or any(map(str.isalpha, sentence))):
        return False
    is_usual = sentence[-1] == "." and len(encoded.translate(None, _RARE_SIGNS)) == len(
        sentence
    ) == len(encoded)
    if is_usual and "www." not in sentence and "......" not in sentence:
        return True
    return not (is_formula(sentence) or is_technical(sentence))


def is_technical(sentence: str) -> bool:
    """Is it code, a blank to fill in, or little but an address?"""
    if "@" in sentence or "//" in sentence or "www." in sentence:
        rest = _ADDRESS.sub("", sentence)
        bare = count_words(rest) < _FEWEST_WORDS_BY_ADDRESS or not is_finished(sentence)
        if len(rest) < len(sentence) and bare:
            return True
    return "......" in sentence or (sentence[-1] != "." and bool(_CODE.search(sentence)))


def is_formula(sentence: str) -> bool:
    if sentence.isascii() and "=" not in sentence and "{" not in sentence:
        return False
    signs = len(_FORMULA_SIGNS.findall(sentence))
    if signs and is_finished(sentence):  # "Give it at −18 degrees if ≥ 3 kg."
        signs -= len(_SIGNED_NUMBER.findall(sentence))
    if signs > 2 - ("=" in sentence) and signs * _WORDS_TO_A_FORMULA_SIGN > count_words(sentence):
        return True
    if not signs:
        return False
    spaces = sentence.count(" ")
    terse = len(sentence) - spaces < _SHORTEST_MEAN_WORD_BY_FORMULA * spaces
    opens = _FORMULA_SIGNS.search(sentence, 0, 2) and not _SIGNED_NUMBER.match(sentence)
    return terse or bool(opens)
