"""What a parsed sentence's clauses assert, which decides how much can safely be cut from them.

"She left on Monday" implies "she left". "She may leave on Monday", "she did not leave on Monday"
and "the drug works in mice" imply nothing of the kind.
"""

from spacy.tokens import Doc, Token

from ringkas.rewriting.guard import qualifiers_in


def among(words: str) -> frozenset[str]:
    return frozenset(words.split())


REPORTING = among(
    "say tell report announce add confirm reveal show find write explain note argue claim admit "
    "state demonstrate suggest indicate conclude allege insist warn hear testify recall observe "
    "discover believe think realize realise learn know see"
)
OBLIGING = among(
    "shall must may should ought you your yours entitled permitted prohibited liable eligible "
    "payable hereby obliged forbidden"
)
CONDITIONAL = among("if unless except whenever assuming suppose")
REVERSING = among(
    "few little almost nearly fail refuse decline ban bar prevent stop avoid lack reject "
    "oppose forbid prohibit doubt "
    "forget limit restrict cap allow require"
)
# What is ordered, agreed or advised comes with its terms, however long ago that happened.
DIRECTING = among(
    "order advise recommend urge ask agree promise offer instruct threaten vow pledge approve "
    "authorise authorize grant permit sentence prescribe license accept"
)
RANKING = among("any anyone anything every all each ever first last too enough")
TELLING_MORE = among("after as because")
SUBJECTS = among("nsubj nsubjpass csubj expl")
COMPLEMENTS = among("dobj attr acomp ccomp xcomp prep agent oprd dative npadvmod prt")
SUBCLAUSES = among("conj ccomp advcl relcl parataxis appos acl")
PEOPLE = among(
    "he she i we they who man woman boy girl mother father couple police officer family star "
    "pair teenager driver student president minister player striker manager official actor "
    "company firm group organization organisation government club court spokesman spokeswoman "
    "actress singer judge suspect victim authority people team boss son daughter wife husband"
)
AUTHORS = among(
    "we i paper article work study thesis section approach method model system algorithm"
)


def is_rule(tree: Doc) -> bool:
    """An order, a right or a conditional: any part of one may limit it."""
    root = tree[:].root
    reported = root.tag_ == "VBD"  # "... must go, she said" tells of a rule and sets none
    binding = CONDITIONAL if reported else OBLIGING | CONDITIONAL
    modal = any(token.lower_ in binding and token.pos_ != "PROPN" for token in tree)
    return modal or (root.tag_ == "VB" and subject(root) is None)


def subject(verb: Token) -> Token | None:
    own = child(verb, SUBJECTS)
    return subject(verb.head) if own is None and verb.dep_ in {"conj", "xcomp"} else own


def child(token: Token, relations: frozenset[str] | set[str]) -> Token | None:
    return next((c for c in token.children if c.dep_ in relations), None)


def is_asserted(verb: Token) -> bool:
    """Stated as true, by the writer or by someone whom the writer reports."""
    if verb.pos_ not in {"VERB", "AUX"} or _is_reversed(verb):
        return False
    head = verb.head
    if verb.dep_ == "conj":
        joiner = child(head, {"cc"})
        return is_asserted(head) and (joiner is None or joiner.lower_ in {"and", "but", "so"})
    if verb.dep_ == "advcl":
        return is_asserted(head) and is_event(head) and verb.left_edge.lower_ in TELLING_MORE
    if verb.dep_ == "ccomp":
        return is_asserted(head) and (head.lemma_.lower() in REPORTING or verb.i < head.i)
    if verb.dep_ == "xcomp":
        return is_asserted(head) and head.pos_ == "VERB"
    return verb.dep_ == "ROOT"


def is_event(verb: Token) -> bool:
    """Something that happened or is happening, not something that holds in general."""
    helpers = [c for c in verb.children if c.dep_ in {"aux", "auxpass"} and c.tag_ != "TO"]
    if any(helper.tag_ == "MD" for helper in helpers):
        return False
    if verb.dep_ == "xcomp" and verb.head.lemma_ in {"expect", "schedule", "set", "plan", "have"}:
        return False
    if not helpers and verb.dep_ in {"conj", "xcomp"} and verb.tag_ in {"VB", "VBN", "VBG"}:
        return is_event(verb.head)
    past = any(token.tag_ == "VBD" for token in [verb, *helpers])
    perfect = any(helper.lemma_ in {"have", "'ve"} for helper in helpers)
    return past or perfect or (verb.tag_ == "VBG" and bool(helpers)) or is_authorial(verb)


def is_authorial(verb: Token) -> bool:
    """Writers saying what they do: "we present", "this paper describes"."""
    doer = subject(verb)
    return doer is not None and doer.lower_ in AUTHORS and verb.tag_ in {"VBP", "VBZ"}


def is_personal(verb: Token) -> bool:
    doer = subject(verb)
    if doer is None:
        return False
    named = (
        doer.ent_type_ in {"PERSON", "ORG", "GPE", "NORP", "FAC"}
        or "year-old" in doer.doc[doer.left_edge.i : doer.i + 1].text
    )
    return named or doer.lemma_.lower() in PEOPLE or is_authorial(verb)


def is_particular(verb: Token) -> bool:
    """An event, or something said of somebody in particular: not a general truth."""
    modal = any(c.tag_ == "MD" and c.lower_ not in {"will", "'ll"} for c in verb.children)
    return is_event(verb) or (is_personal(verb) and not modal)


def has_complement(verb: Token, besides: Token) -> bool:
    return any(c.dep_ in COMPLEMENTS and c != besides for c in verb.children)


def is_measured(verb: Token) -> bool:
    """A figure, comparison or record is true only of its time and place."""
    return any(
        token.ent_type_ in {"MONEY", "PERCENT", "QUANTITY"}
        or (token.ent_type_ == "CARDINAL" and token.dep_ == "nummod" and token.text[0].isdigit())
        or token.tag_ in {"JJR", "RBR", "JJS", "RBS"}
        or (token.lower_ in RANKING and token.ent_type_ not in {"DATE", "TIME"})
        for token in _own_words(verb)
    )


def _is_reversed(verb: Token) -> bool:
    words = _own_words(verb)
    heads = [verb, *(word for word in words if word.dep_ in {"amod", "advmod", "xcomp"} | SUBJECTS)]
    reversing = any(t.lemma_.lower() in REVERSING and t.pos_ != "NOUN" for t in heads)
    told_to = verb.lemma_ in {"tell", "warn"} and child(verb, {"xcomp"}) is not None
    if told_to or verb.lemma_ in DIRECTING:
        return True
    return reversing or any(qualifiers_in([t.lower_ for t in words if t.tag_ != "MD"]))


def _own_words(token: Token) -> list[Token]:
    """The clause without its subclauses or the source that it names ("according to")."""
    below = (c for c in token.children if c.dep_ not in SUBCLAUSES and c.lower_ != "according")
    return sorted([token, *(word for c in below for word in _own_words(c))], key=lambda t: t.i)
