"""Which branches of a dependency tree only add to a sentence, and do not restrict it."""

import re
from collections import Counter
from collections.abc import Sequence

from spacy.tokens import Doc, Token

from ringkas.rewriting.guard import article_fits
from ringkas.training import clauses
from ringkas.training.clauses import among, child

SET_OFF = among(", -- - — –")
EXAMPLES = re.compile(r"(?:including|such as|like|e\.g\.|for example|for instance)(?!\w)", re.I)
FILLERS = among(
    "also really actually again already recently then finally eventually suddenly indeed however "
    "therefore thus quickly slowly simply even successfully quietly carefully softly immediately"
)
# A participle of one of these sets terms ("counting tax", "given time") more than it tells news.
SETTING_TERMS = among(
    "give base compare adjust count ignore allow permit start begin end measure consider judge "
    "limit restrict require expire last apply control correct"
)
# The phrases after these verbs are what they say, or the scope of a finding or a decision.
NEEDING_PHRASES = among(
    "be name look put place leave keep spend base focus find observe show approve test take play "
    "involve result have replace compare provide charge combine associate divide turn set get"
)
CLAIMS = among("claim allegation allege accuse accusation assertion suggestion rumour")
FINDINGS = among("finding result conclusion link connection figure total estimate decision view")
RELATIVE = among("which who whose whom")
PLACING = among("on in at near outside inside across through throughout along behind from via")
TRAILING = PLACING | among("with for during around over into towards toward by about like")
NOUNS = among("NOUN PROPN")
INTENSIFIERS = among("very extremely incredibly absolutely totally utterly truly")
COLOUR = among(
    "huge massive stunning astonishing amazing incredible remarkable spectacular dramatic shocking "
    "famous popular beautiful lovely impressive brilliant fantastic wonderful obvious novel simple "
    "successful various detailed key tiny vast giant enormous terrible horrific tragic bizarre "
    "iconic legendary luxury lavish stylish glamorous talented adorable thrilling brutal great "
    "big whole entire actual particular straightforward powerful strange heavy deep dark"
)
HEDGING_ADVERBS = among(
    "nearly partly partially slightly mostly mainly largely roughly approximately potentially "
    "likely usually typically generally normally originally initially previously formerly briefly "
    "temporarily accidentally illegally legally virtually relatively occasionally early badly "
    "poorly significantly officially technically practically falsely deliberately merely"
)
LONG_ENOUGH = 10  # words before a "how" that a general statement can do without
BOUND_SHARE = 0.18

Collocations = set[tuple[str, str]]


def collocations(trees: Sequence[Doc]) -> Collocations:
    """Words with the prepositions that complete them ("rely on", "access to"), by frequency."""
    words = Counter(token.lemma_.lower() for tree in trees for token in tree)
    pairs = Counter(_pair(token) for tree in trees for token in tree if token.dep_ == "prep")
    return {pair for pair, count in pairs.items() if count >= BOUND_SHARE * words[pair[0]]}


def _pair(preposition: Token) -> tuple[str, str]:
    return preposition.head.lemma_.lower(), preposition.lower_


def is_remark(token: Token) -> bool:
    """Set off by commas or dashes, and about a noun that is known without it."""
    tree, noun, first, last = token.doc, token.head, token.left_edge.i, token.right_edge.i
    at_the_end = last >= len(tree) - 2
    opened = tree[first].text in SET_OFF or (first > 0 and tree[first - 1].text in SET_OFF)
    closed = at_the_end or {tree[last].text, tree[last + 1].text} & (SET_OFF | {";"})
    answers_a_claim = at_the_end and any(t.lemma_ in CLAIMS for t in tree[:first])
    if not opened or not closed or token.i <= noun.i or answers_a_claim:
        return False
    if noun.dep_ == "ROOT" and noun.pos_ not in {"VERB", "AUX"}:
        return False
    if token.dep_ == "appos" and not (at_the_end and token.lemma_ in CLAIMS | FINDINGS):
        listed = child(token, {"conj", "cc"}) or child(noun, {"conj", "cc"})
        unlisted = not listed or noun.ent_type_ == "PERSON"
        return unlisted and noun.dep_ != "appos" and noun.ent_type_ != "DATE"
    if token.dep_ in {"relcl", "advcl"} and token.tag_ != "VBG":
        relative = any(word.lower_ in RELATIVE for word in tree[first : first + 3])
        placed = noun.ent_type_ in {"GPE", "FAC", "LOC"} or clauses.is_particular(tree[:].root)
        return relative or (tree[first].lower_ == "where" and token.dep_ == "relcl" and placed)
    if EXAMPLES.match(tree[first:].text):
        return token.dep_ == "prep"
    named = noun.pos_ == "PROPN" or child(noun, {"appos"}) is not None
    if token.dep_ in {"acl", "amod"}:
        naming = token.lemma_ in {"know", "call", "name", "age", "picture", "bear", "lead"}
        return named or naming or (token.dep_ == "acl" and token.lemma_ not in SETTING_TERMS)
    return named and token.dep_ == "prep" and token.lower_ in {"of", "from", "in"}


def is_detail(token: Token, bound: Collocations) -> bool:
    """Part of an asserted clause that only adds to it."""
    verb, tree = token.head, token.doc
    if token.dep_ == "prep" and _pair(token) not in bound and _trails_an_event(token):
        return True
    if token.dep_ == "amod":
        return _is_colour(token)
    if token.dep_ in {"relcl", "acl", "prep"} and verb.pos_ in NOUNS:
        return _describes_an_object(token)
    if token.dep_ == "advmod" and token.lower_ in INTENSIFIERS:
        return _is_intensifier(token)
    if not clauses.is_asserted(verb):
        return False
    if token.dep_ == "advmod":
        manner = token.lower_.endswith("ly") and token.lower_ not in HEDGING_ADVERBS
        acted = clauses.is_event(verb) and clauses.is_personal(verb)
        spare = token.i < verb.i or clauses.has_complement(verb, token)
        return not list(token.children) and (
            token.lower_ in FILLERS or (manner and acted and spare)
        )
    if token.dep_ == "conj":
        return _is_further_statement(token)
    fronted = token.i < verb.i
    edge = token.right_edge.i + 1 if fronted else token.left_edge.i - 1
    set_off = 0 <= edge < len(tree) and tree[edge].text in SET_OFF
    if not (set_off or fronted or clauses.has_complement(verb, token)):
        return False
    if token.dep_ == "advcl":
        return _is_circumstance(token, set_off)
    return token.dep_ in {"prep", "npadvmod"} and _is_setting(token, set_off)


def _governing_verb(token: Token) -> Token:
    """The verb above a chain of prepositions and objects."""
    while token.dep_ in {"pobj", "prep", "agent", "dobj", "attr", "dative"}:
        token = token.head
    return token


def _is_intensifier(adverb: Token) -> bool:
    word = adverb.head
    verb = word.head if word.dep_ in {"acomp", "advmod"} else _governing_verb(word.head)
    fits = adverb.i > 0 and article_fits(adverb.nbor(-1).lower_, word.lower_)
    graded = word.pos_ in {"ADJ", "ADV"} and word.lower_ not in {"few", "little", "much"}
    stated = clauses.is_asserted(verb) and (word.dep_ == "acomp" or clauses.is_particular(verb))
    return fits and graded and stated


def _is_colour(adjective: Token) -> bool:
    noun, before = adjective.head, adjective.doc[max(0, adjective.i - 1)]
    verb = noun.head if noun.dep_ in clauses.SUBJECTS else _governing_verb(noun)
    if (
        adjective.lower_ not in COLOUR
        or noun.pos_ != "NOUN"
        or adjective.n_lefts + adjective.n_rights
    ):
        return False
    fits = article_fits(before.lower_, adjective.nbor().lower_) and adjective.nbor().is_alpha
    stated = clauses.is_asserted(verb) and (clauses.is_particular(verb) or verb.lemma_ == "be")
    return fits and stated and (noun.tag_ == "NN" or adjective.lower_ in {"various", "novel"})


def _trails_an_event(phrase: Token) -> bool:
    """The last of several phrases that tell of one event, when enough has been said before it."""
    verb, noun = _governing_verb(phrase), child(phrase, {"pobj", "pcomp"})
    if noun is None or not _closes(phrase) or phrase.lower_ not in TRAILING or phrase.i < 7:
        return False
    told = clauses.is_event(verb) or (clauses.is_particular(verb) and noun.ent_type_ != "DATE")
    if not told or not clauses.is_asserted(verb) or clauses.is_measured(verb):
        return False
    ranged = phrase.lower_ == "from" and child(phrase, {"prep"}) is not None
    free = verb.lemma_ not in NEEDING_PHRASES or phrase.head != verb
    authorial = clauses.is_authorial(verb) and phrase.left_edge.i >= 10
    specific = _is_specific(noun) or noun.tag_ == "VBG" or authorial
    return phrase.left_edge.i - verb.i >= 3 and free and specific and not ranged


def _is_further_statement(second: Token) -> bool:
    first = second.head
    joiner = child(first, {"cc"}) or child(second, {"cc"})
    if joiner is None or joiner.lower_ not in {"and", "so"} or second.pos_ not in {"VERB", "AUX"}:
        return False
    stands_alone = clauses.has_complement(first, second) or child(second, clauses.SUBJECTS)
    sets_a_limit = not clauses.is_particular(first) and any(t.like_num for t in second.subtree)
    ends_a_list = first.dep_ == "conj" and child(first.head, {"cc"}) is None
    return bool(stands_alone) and not sets_a_limit and not ends_a_list


def _is_circumstance(clause: Token, set_off: bool) -> bool:
    verb, opener = clause.head, clause.left_edge.lower_
    finite = child(clause, clauses.SUBJECTS) is not None
    event, particular = clauses.is_event(verb), clauses.is_particular(verb)
    personal = particular and clauses.is_personal(verb)
    if opener in {"because", "so", "whereas"}:
        return finite and (verb.lemma_ != "be" or child(verb, {"attr", "acomp"}) is not None)
    if opener in {"as", "since", "while"}:
        reports = clause.lemma_ in clauses.REPORTING | {"expect", "seem", "appear", "require"}
        as_if = clause.doc[clause.left_edge.i + 1].lower_ in {"though", "if"}
        told = personal or (finite and (event or (set_off and opener != "while")))
        dates_a_figure = opener == "since" and not set_off
        return told and not as_if and not dates_a_figure and (not reports or not finite)
    if opener in {"after", "before"}:
        past = event or (personal and verb.tag_ == "VBZ" and opener == "after")
        return past and (personal or not clauses.is_measured(verb))
    if opener == "when":
        once = event and (personal or clauses.is_personal(clause)) and clauses.is_event(clause)
        return once and finite and clause.lemma_ != "come" and not clauses.is_measured(verb)
    if opener == "to" or (opener == "in" and clause.lower_ == "order"):
        if set_off:
            return particular or clause.i < verb.i
        complete = child(verb, {"dobj", "prep"}) is not None
        return (
            particular and complete and verb.lemma_ not in {"take", "need", "have"} and clause.i > 7
        )
    if opener == "with":
        return particular and set_off
    if clause.lemma_ == "use" and clause.tag_ == "VBG":
        return (particular or clause.i > LONG_ENOUGH) and not clauses.is_measured(verb)
    bare = child(clause, {"mark"}) is None and opener not in {"once", "even", "where"}
    telling = clause.tag_ == "VBG" or (clause.tag_ in {"VBN", "JJ"} and particular)
    return set_off and bare and telling and clause.lemma_ not in SETTING_TERMS


def _is_setting(phrase: Token, set_off: bool) -> bool:
    """The when, where, why or how of an event."""
    verb, word = phrase.head, phrase.lower_
    noun = phrase if phrase.dep_ == "npadvmod" else child(phrase, {"pobj", "pcomp"})
    if noun is None:
        return False
    if word in {"amid", "despite", "because", "thanks", "unlike", "due", "besides", "instead"}:
        return set_off or verb.lemma_ != "be"
    event, personal = clauses.is_event(verb), clauses.is_personal(verb)
    if word == "by" and noun.tag_ == "VBG" and phrase.i > LONG_ENOUGH:
        return not clauses.is_measured(verb)
    if not clauses.is_particular(verb):
        return False
    if word in {"after", "following"}:
        free = personal or set_off or not clauses.is_measured(verb)
        return free and (event or verb.tag_ in {"VBZ", "VBP"})
    if word in {"by", "for"} and noun.tag_ == "VBG":
        return word == "by"
    if not event or (
        clauses.is_measured(verb) and not (personal and set_off and phrase.i < verb.i)
    ):
        return False
    if noun.ent_type_ in {"DATE", "TIME"} and phrase.dep_ == "npadvmod":
        return verb.lemma_ not in {"be", "spend", "last", "take", "wait"}
    if noun.ent_type_ in {"DATE", "TIME"}:
        return word in {"on", "in", "at", "during"} and (set_off or verb.lemma_ != "be")
    if personal and set_off:
        return word in PLACING | {"with", "like", "as", "for", "during", "before"}
    if word in {"before", "during"}:
        return personal
    earlier = any(
        c.dep_ in {"dobj", "ccomp", "prep", "agent"} and c.i < phrase.i for c in verb.rights
    )
    placed = personal or noun.ent_type_ in {"GPE", "FAC", "LOC", "EVENT"}
    if word not in PLACING | {"with", "like"} or verb.lemma_ in NEEDING_PHRASES:
        return False
    return placed and earlier and _closes(phrase) and word != "from" and _is_specific(noun)


def _describes_an_object(phrase: Token) -> bool:
    """ "We built a parser [that runs on phones]": an object stays true when less is said of it."""
    noun = holder = phrase.head
    while holder.dep_ in {"pobj", "prep", "agent"}:
        holder = holder.head
    verb = holder.head if holder.dep_ in {"dobj", "attr"} else holder
    if not clauses.is_asserted(verb) or phrase.i < verb.i:
        return False
    if EXAMPLES.match(phrase.doc[phrase.left_edge.i :].text):
        return phrase.dep_ == "prep" and phrase.lower_ != "like"
    article = child(noun, {"det"})
    definite = article is not None and article.lower_ not in {"a", "an"}
    described = phrase.left_edge.i - verb.i >= (5 if holder.dep_ == "attr" else 3)
    if not described or not clauses.is_particular(verb) or clauses.is_measured(verb):
        return False
    if phrase.dep_ == "prep":
        place = child(phrase, {"pobj"})
        located = place is not None and place.ent_type_ in {"GPE", "FAC", "LOC", "EVENT", "DATE"}
        past = clauses.is_event(verb) and clauses.is_personal(verb)
        return past and located and phrase.lower_ in {"in", "at", "near"}
    limited = not clauses.is_event(phrase) and any(token.like_num for token in phrase.subtree)
    content = child(phrase, {"mark"}) is not None or phrase.tag_ == "VB" and not phrase.n_lefts > 1  # noqa: RUF021
    group = noun.tag_ == "NNS" and not clauses.is_authorial(verb)
    vague = noun.lemma_ in {"way", "thing", "time", "person", "people", "one", "reason", "fact"}
    return not (definite or limited or content or group or vague) and noun.pos_ == "NOUN"


def _closes(phrase: Token) -> bool:
    end = phrase.right_edge
    return end.i + 1 == len(end.doc) or end.nbor().pos_ in {"PUNCT", "CCONJ", "SCONJ", "ADP"}


def _is_specific(noun: Token) -> bool:
    """ "In the lab" places an event. "In mice" and "in theory" limit a claim."""
    return noun.pos_ == "PROPN" or child(noun, {"det", "poss"}) is not None
