"""The phrases of a parsed sentence that can go without changing what the rest says.

These rules label the default model's training data. They do not run in the app.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spacy.tokens import Doc, Token

from ringkas.training import clauses
from ringkas.training.clauses import among, child
from ringkas.training.modifiers import SET_OFF, Collocations, is_detail, is_remark

CONNECTIVE = re.compile(
    r"(?:(?:but|and|so|yet)\b,?|(?:however|moreover|furthermore|meanwhile|additionally|also|thus"
    r"|therefore|hence|finally|first(?:ly)?|second(?:ly)?|third(?:ly)?|indeed|nevertheless|still"
    r"|nonetheless|recently|specifically|interestingly|similarly|consequently|here|then|now|well"
    r"|elsewhere|instead|later|today|together|notably|importantly|unfortunately|naturally|next"
    r"|in (?:addition|particular|fact|contrast|summary|conclusion|short|other words|recent years)"
    r"|for (?:example|instance)|on top of (?:this|that)|in a statement"
    r"|as a result|on the other hand|to this end|of course) ?,"
    r"|in (?:this|the present|the current) (?:paper|work|study|article|section)(?: ?,|(?= we\b)))",
    re.IGNORECASE,
)
# A dateline, a clause's number, or a heading run into the sentence that it heads.
LABEL = re.compile(
    r"[^()]{0,40}\([a-z.]{2,14}\) ?(?:--|—|-)|[^()]{0,30}\((?:cnn|reuters|ap|afp)\)|"
    r"(?:``)?(?:\(\w{1,4}\) ?)*[^.()]{3,90}\.--|(?:``)?(?:\(\w{1,4}\) ?)*\(\w{1,4}\)",
    re.IGNORECASE,
)
FORMULA = re.compile(
    r"and for other purposes|(?<=; )and$|\(\d+ U\.S\.C\.(?:[^()]|\(\w+\))*\)"
    r"|\((?:relating to|referred to in|in this \w+ referred|hereinafter|hereafter)[^()]*\)"
    r"|^it (?:is worth noting|should be noted|(?:has )?(?:also )?emerged) that",
    re.IGNORECASE,
)
DASH = re.compile(r" (?:--+|[–—]) |—")
BRACKETS = re.compile(r"\([^()]+\)|\[[^\[\]]+\]")
HEDGING_BRACKET = re.compile(
    r"[=<>%@]|^(?:at least|as far|to|known to|so far|up to|but|though|or)\b"
)
CITATION = re.compile(r"\b(?:19|20)\d\d[a-z]?\b|U\.S\.C|\bet al\b|^.(?:see|fig|table|e\.g)", re.I)
QUOTATION = re.compile(r"[\"“][^\"“”]*(?:[\"”]|$)|(?<![\w.,!?])['‘](?=\w).*?(?:['’](?!\w)|$)")
THIRD_PERSON = among("he she it they his her its their this these")
LEANING = THIRD_PERSON | among("him them that those other others another both such so too")


class Omission(NamedTuple):
    start: int  # characters of the sentence
    end: int
    remark: bool  # an aside to any sentence, whatever else the sentence goes on to say
    keeps_comma: bool = False  # the comma after it also closes something else


def omissions(tree: Doc, bound: Collocations) -> list[Omission]:
    text, rule = tree.text, clauses.is_rule(tree)
    found = list(_by_punctuation(text, rule))
    if "?" not in text:
        for token in tree:
            if is_remark(token) and (not rule or token.head.ent_type_ in {"PERSON", "ORG", "GPE"}):
                found += _omission(token, remark=True)
            elif not rule and is_detail(token, bound):
                found += _omission(token, remark=False)
            found += _description_before_name(token)
            found += _idle_words(token)
            found += [] if rule else _opening_clause(token)
        found += [] if rule else _after_semicolon(tree)
    quotations = [match.span() for match in QUOTATION.finditer(text)]
    return [
        omission
        for omission in found
        if not any(
            start < omission.start < end or start < omission.end < end for start, end in quotations
        )
    ]


def _by_punctuation(text: str, rule: bool) -> Iterator[Omission]:
    opening = 0
    if label := LABEL.match(text):
        yield Omission(0, label.end(), True)
        opening = len(text) - len(text[label.end() :].lstrip())
    if connective := CONNECTIVE.match(text, opening):
        yield Omission(*connective.span(), True)
    yield from (Omission(*formula.span(), True) for formula in FORMULA.finditer(text))
    if not rule and len(dashes := list(DASH.finditer(text, opening))) == 2:
        yield Omission(dashes[0].end(), dashes[1].start(), True)
    for bracket in BRACKETS.finditer(text, opening):
        inside = bracket[0][1:-1].strip()
        attached = text[bracket.start() - 1 : bracket.start()].isalnum()
        # One word is an abbreviation that later sentences need, or a list's letter.
        wordy = " " in inside and not rule and not HEDGING_BRACKET.search(inside)
        cites = CITATION.search(bracket[0]) and not (rule and "U.S.C" not in inside)
        if not attached and (
            wordy
            or cites
            or re.fullmatch(
                r"\[[\d, -]+\]|\((?:left|right|above|below|centre|pictured)\)", bracket[0]
            )
        ):
            yield Omission(*bracket.span(), True)


def _after_semicolon(tree: Doc) -> Iterator[Omission]:
    root, marks = tree[:].root, [token for token in tree if token.text == ";"]
    if len(marks) == 1 and marks[0].i < root.i and tree[-1].text == ".":
        first, rest = child(root, {"ccomp"}), tree[marks[0].i + 1 : -1]
        contrasts = any(word.lower_ in {"but", "however", "yet", "although"} for word in rest)
        told = first is not None and first.i < marks[0].i and clauses.is_particular(first)
        if told and not contrasts and root.lemma_ not in clauses.REPORTING:
            yield Omission(rest.start_char, rest.end_char, False)


def _description_before_name(token: Token) -> Iterator[Omission]:
    """ "[Celtic captain] Scott Brown": the name says who it is."""
    tree, first = token.doc, token.left_edge.i
    if token.ent_type_ == "PERSON" and token.dep_ in {"nsubj", "nsubjpass", "dobj", "pobj"}:
        name = next(entity for entity in tree.ents if entity.start <= token.i < entity.end)
        before = tree[first : name.start]
        plain = all(word.text != "," and word.lower_ != "the" for word in before)
        plain &= first == 0 or tree[first - 1].pos_ not in {"PROPN", "NOUN", "ADJ", "CCONJ"}
        if len(before) >= 2 and len(name) >= 2 and plain and before[-1].pos_ in {"NOUN", "PROPN"}:
            yield Omission(before.start_char, before.end_char, True)


def _idle_words(token: Token) -> Iterator[Omission]:
    """ "She said [that] it was", "a rule [that is] known as", "[in order] to"."""
    tree, verb = token.doc, token.head
    if not 0 < token.i < len(tree) - 3:
        return
    before, second, third = token.nbor(-1), token.nbor(), token.nbor(2)
    idle = None
    if token.lower_ == "that" and token.dep_ == "mark" and verb.dep_ == "ccomp":
        doer = child(verb, clauses.SUBJECTS)
        direct = before == verb.head and doer is not None and doer.left_edge == second
        idle = token if direct and before.lemma_.lower() in clauses.REPORTING else None
    elif token.tag_ in {"WDT", "WP"} and verb.dep_ == "relcl" and before == verb.head:
        passive = second.lower_ in {"is", "are"} and third == verb and verb.tag_ in {"VBN", "VBG"}
        idle = second if passive and child(verb, {"conj"}) is None else None
    elif tree[token.i : token.i + 3].text == "in order to":
        idle = second
    if idle is not None:
        yield Omission(token.idx, idle.idx + len(idle), True)


def _opening_clause(token: Token) -> Iterator[Omission]:
    """ "[It rained, and] the match was stopped": the second clause can stand by itself."""
    first, doer = token.head, child(token, clauses.SUBJECTS)
    if token.dep_ != "conj" or first.dep_ != "ROOT" or doer is None:
        return
    joiner = token.doc[token.left_edge.i - 1]
    leans = any(word.lower_ in LEANING for word in token.subtree)
    reports = child(first, {"ccomp"}) is not None
    sound = clauses.is_asserted(first) and clauses.is_particular(first)
    if joiner.lower_ in {"and", "but"} and sound and not leans and not reports:
        yield Omission(0, joiner.idx + len(joiner), False)


def _omission(token: Token, remark: bool) -> Iterator[Omission]:
    tree, head = token.doc, token.head
    first, last = token.left_edge.i, token.right_edge.i
    if token.dep_ == "conj":
        first = min([first, *(c.i for c in head.rights if c.dep_ == "cc" and c.i < token.i)])
    if remark and tree[last + 1 : last + 3].text in {',"', ",”"} and '"' in tree[first:last].text:
        last += 2
    while tree[last].is_punct and tree[last].text in SET_OFF | {"."} and last > first:
        last -= 1
    doer = clauses.subject(head)
    names_the_subject = token.i < head.i and any(t.pos_ == "PROPN" for t in token.subtree)
    unbroken = len(list(token.subtree)) == token.right_edge.i - token.left_edge.i + 1
    if not unbroken or (names_the_subject and doer is not None and doer.lower_ in THIRD_PERSON):
        return
    after = tree[min(last + 2, len(tree) - 1)]
    closes_more = any(
        a.dep_ in {"advcl", "prep", "ccomp", "appos", "relcl", "acl", "parataxis"}
        and last <= a.right_edge.i <= last + 1
        and (a.i < a.head.i or tree[a.left_edge.i - 1].text == ",")
        for a in token.ancestors
    )
    new_phrase = after.i > head.i and after.dep_ != "ROOT" and token.i > tree[:].root.i
    opens = after.tag_ in {"WDT", "WP", "CC", "VBG"} and new_phrase
    end = tree[last].idx + len(tree[last])
    yield Omission(tree[first].idx, end, remark, closes_more or opens)
