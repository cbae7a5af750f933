"""The shapes of phrase that a sentence can lose and stay whole. No other shape may go."""

from enum import Enum, auto

from ringkas.rewriting.guard_lists import Listed
from ringkas.rewriting.needed_words import in_brackets
from ringkas.rewriting.tokens import is_punctuation

LONGEST_MODIFIER, LONGEST_TITLE = 3, 5  # words, on a noun and before a name

_LONG_PAUSES = frozenset([";", ":", "--", "-"])
_PAUSES = _LONG_PAUSES | {",", "."}
_CLOSING_MARKS = frozenset(")]\"'")


class Shape(Enum):
    SET_OFF = auto()  # "The mill[, which is old,] burnt", "[However,] it stood"
    SEQUEL = auto()  # "The mill burnt[, and the town mourned]", which is more often the point
    FILLER = auto()  # "It [also] burnt", "[Please note that] it burnt"
    CIRCUMSTANCE = auto()  # "It burnt [in the night]."
    MODIFIER = auto()  # "The [old] mill"
    TITLE = auto()  # "[Menteri Kewangan, Datuk] Salleh berkata"


def shape_of(listed: Listed, first: int, last: int) -> Shape | None:
    opens = first == 0 or is_punctuation(listed.forms[first - 1])
    following = [*listed.forms[last + 1 :], "."]
    if listed["shapes.fillers"][first : last + 1].all() and _is_a_whole_entry(listed, first, last):
        return Shape.FILLER
    if first == last <= 1 and opens and listed["shapes.connectives"][first]:
        return Shape.FILLER
    if is_title(listed, first, last):
        return Shape.TITLE
    pauses = next(form for form in following if form not in _CLOSING_MARKS) in _PAUSES
    if opens and is_punctuation(following[0]):
        if not _is_set_off(listed, first, last, pauses):
            return None
        goes_on = listed["constructions.joiners"][first] or listed.forms[first - 1] in _LONG_PAUSES
        return Shape.SEQUEL if first and goes_on else Shape.SET_OFF
    is_empty = listed["shapes.empty_frames"][first:last].any()
    if opens and is_empty and listed["shapes.before_a_statement"][last]:
        return Shape.FILLER
    if listed["shapes.openers"][first]:
        if first and (pauses or listed["shapes.closers"][last : last + 2].any()):
            return Shape.CIRCUMSTANCE
        if not first and listed["shapes.subjects"][last + 1 : last + 2].any():
            return Shape.CIRCUMSTANCE
    return Shape.MODIFIER if is_modifier(listed, first, last) else None


def is_modifier(listed: Listed, first: int, last: int) -> bool:
    """Bare words on a noun that stays. In Malay they follow it."""
    noun = first - 1 if listed.rule("modifiers_follow") else last + 1
    if not (0 <= noun < len(listed.forms) and listed.content[noun]):
        return False
    if noun < first:  # there an owner looks just like an adjective: "isteri [menteri] itu"
        return bool(listed["shapes.adjectives"][first : last + 1].all())
    longest = LONGEST_TITLE if listed.words[noun].spelling[0].isupper() else LONGEST_MODIFIER
    is_bare = (listed.content | listed["constructions.joiners"])[first : last + 1].all()
    return bool(last - first < longest and is_bare and listed.content[[first, last]].all())


def is_title(listed: Listed, first: int, last: int) -> bool:
    """A whole office or honorific before a name that stays. An honorific shows where it ends,
    or a comma if it opens the sentence: "Menteri Besar Selangor" names nobody."""
    titles, honorifics = listed["titles"], listed["titles.honorifics"]
    has_comma = first == 0 and listed.forms[last + 1 : last + 2] == [","]
    name = last + 1 + has_comma
    if not (titles[first] and name < len(listed.forms) and (has_comma or honorifics[last])):
        return False
    starts = first == 0 or not (honorifics if honorifics[first] else titles)[first - 1]
    is_name = listed.words[name].spelling[0].isupper() and not listed["titles.offices"][name]
    return bool(starts and is_name and (has_comma or not honorifics[name]))


def _is_a_whole_entry(listed: Listed, first: int, last: int) -> bool:
    entries = listed.entries("shapes.fillers")
    return any(start == first for start, _ in entries) and any(s == last + 1 for _, s in entries)


def _is_set_off(listed: Listed, first: int, last: int, pauses: bool) -> bool:
    words, before = listed.words, listed.forms[first - 1] if first else "."
    opens = all(map(is_punctuation, listed.forms[:first]))
    is_attached = not opens and words[first - 2].end == words[first - 1].start
    if before == "[":  # a reference's number, and not a blank to fill or a defined term
        return not listed.content[first : last + 1].any()
    if before == "(":
        if not in_brackets(listed)[first : last + 1].all():
            return opens and pauses  # "[(a) In general.--]The"
        # Not "clause 4(a)", "prices (are) high" or "and (b) pay".
        is_part = listed["shapes.supplied"][first] or (listed["shapes.labels"][first] and not opens)
        return not (is_attached or (first == last and is_part))
    if not pauses:  # only a dateline: "[Ipoh (Bernama)] The"
        following = "".join(word.spelling for word in words[last + 1 : last + 3])
        return opens and following[:1] == ")" and following[1:2].isupper()
    if before == "-" and is_attached:  # "nineteenth- and twentieth-century"
        return False
    if opens and listed.forms[last + 1 : last + 2] == [":"]:  # a speaker, or a term being defined
        return bool(listed["shapes.signposts"][first : last + 1].all())
    fillers = listed.entries("shapes.fillers")
    if not opens and any(at == first and "," in listed.forms[end:last][:1] for at, end in fillers):
        return False  # "is shaped[, for example, by class]"
    if listed["constructions.relatives"][first] and listed.forms[first + 1 : first + 2] == [","]:
        return not listed["shapes.fillers"][last]  # "[which, in turn,] has led"
    # What a semicolon or a colon opens runs on past a comma.
    return not (before in (";", ":") and listed.forms[last + 1 : last + 2] in ([","], [")"]))
