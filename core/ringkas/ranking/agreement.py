"""How one document's sentence stands to another's: it says the same, or otherwise, or neither."""

from enum import Enum, auto
from itertools import product

from ringkas.ranking.claims import Claim, Clause
from ringkas.ranking.figures import DATE, LABEL, TIME, Figure

_MOST_WORDS = 0.6  # of a claim's, which another must have to say it
_HALF = 0.5  # which is enough to set two with different figures side by side
_FEW_WORDS = 3  # a claim of no more than these needs them all
_ENOUGH_ALONE, _ENOUGH_LEANING = 2, 4  # words that fix what a claim is about


class Verdict(Enum):
    SAYS_IT = auto()
    CONTRADICTS = auto()  # both cannot be true
    VARIES = auto()  # it may contradict it, or be about something else of the kind
    UNRELATED = auto()


def verdict(claim: Claim, other: Claim) -> Verdict:
    """What the other does to the claim."""
    if claim.whole.words.isdisjoint(other.whole.words) or claim.is_question != other.is_question:
        return Verdict.UNRELATED
    one, two = claim.whole, other.whole
    differ = _has_other_figure(one, two) or _has_other_figure(two, one)
    reverse = _reverses(claim, other) or _reverses(other, claim)
    if (differ or reverse) and _may_contradict(claim, other):
        clauses = product(claim.clauses, other.clauses)
        if any(_contradict(claim, other, *pair) for pair in clauses):
            return Verdict.CONTRADICTS
    if differ or _swap_a_phrase(claim, other):
        return Verdict.VARIES if _are_parallel(claim, other, _HALF) else Verdict.UNRELATED
    if reverse:
        return Verdict.VARIES if _are_parallel(claim, other, _MOST_WORDS) else Verdict.UNRELATED
    return Verdict.SAYS_IT if _says(other, claim) else Verdict.UNRELATED


def is_rewording(claim: Claim, other: Claim) -> bool:
    """Of a claim that the other says: has it the very same words and figures?"""
    one, two = claim.whole, other.whole
    return (
        _is_reordered(claim.sequence, other.sequence)
        and one.denials == two.denials
        and _roles(one) == _roles(two)
        and all(f.is_implied_by(g) for f, g in _paired(one, two))
    )


def _says(other: Claim, claim: Claim) -> bool:
    words, others = claim.whole.words, other.whole.words
    plain = words - claim.names
    shared = len(words & others)
    if claim.reports_own_case and shared < _MOST_WORDS * len(others):
        return False  # in a paper, some long sentence has any few common words
    return (
        shared >= max(_MOST_WORDS * len(words), min(_FEW_WORDS, len(words)))
        and shared >= min(_FEW_WORDS + 1, len(others) / 2)
        and len(plain & others) >= len(plain) / 2
        and not (claim.names - others and other.names - words)
        and not _other_subjects(claim, other)
        and not _unmatched(claim.whole, other.whole)
        and bool(claim.whole.denials) == bool(other.whole.denials)
        and claim.whole.qualifiers == other.whole.qualifiers
        and _same_persons(claim.whole, other.whole)
        and claim.frame <= others
        and other.frame <= words
    )


def _are_parallel(claim: Claim, other: Claim, share: float) -> bool:
    """Have they this share of their words in common, or has one just a few words more?"""
    if claim.is_about_own_case or other.is_about_own_case or claim.is_question:
        return False
    fewer, more = sorted((claim.whole.words, other.whole.words), key=len)
    shared = len(fewer & more)
    if claim.reports_own_case or other.reports_own_case:
        return shared >= max(_FEW_WORDS, _MOST_WORDS * len(more))
    is_extended = shared >= _ENOUGH_ALONE and fewer <= more and len(more - fewer) <= _FEW_WORDS
    if len(more) <= _FEW_WORDS:  # too few to go by without the small ones
        fewer, more = sorted((claim.written, other.written), key=len)
    return is_extended or len(fewer & more) >= share * len(more)


def _other_subjects(claim: Claim, other: Claim) -> bool:
    """They open as "Adult tickets" and "Child tickets" do."""
    one, two = claim.sequence, other.sequence
    return one[1:2] == two[1:2] and one[0] not in two and two[0] not in one


def _same_persons(one: Clause, two: Clause) -> bool:
    return one.persons <= two.persons or two.persons <= one.persons


def _unmatched(clause: Clause, other: Clause) -> list[Figure]:
    """The figures of a clause that the other does not bear out."""
    return [f for f in clause.figures if not any(map(f.bears_out, other.figures))]


def _opposed(one: Clause, two: Clause) -> int:
    return sum((word, 1 - side) in two.sides - one.sides for word, side in one.sides - two.sides)


def _reverses(claim: Claim, other: Claim) -> bool:
    """Does it deny something that the other has, or have its opposite?"""
    one, two = claim.whole, other.whole
    denies = one.denials > two.denials and bool((claim.denied - other.denied) & two.words)
    return denies or _opposed(one, two) > 0


def _has_other_figure(one: Clause, two: Clause) -> bool:
    # A day that is moved "from 3 May to 10 May" is another, though the old one is borne out.
    rivals = _unmatched(two, one) + [figure for figure in two.figures if figure.is_a_day]
    pairs = product(_unmatched(one, two), rivals)
    return any(f.kind == g.kind and not (f.kind == DATE and f.fits(g)) for f, g in pairs)


def _swap_a_phrase(claim: Claim, other: Claim) -> bool:
    """In what is otherwise the same sentence: one phrase for another, or the same words or
    figures the other way round."""
    words, others = claim.whole.words, other.whole.words
    if words != others:
        outlines = [_with_gaps(c.sequence, words & others) for c in (claim, other)]
        is_a_phrase = max(len(words - others), len(others - words)) <= _FEW_WORDS
        return is_a_phrase and outlines[0] == outlines[1] and outlines[0].count("") == 1
    if claim.sequence == other.sequence:
        pairs = zip(claim.whole.figures, other.whole.figures, strict=False)
        return any(f.kind == g.kind and (f.role != g.role or not f.fits(g)) for f, g in pairs)
    if claim.written == other.written and not _is_reordered(claim.sequence, other.sequence):
        return True
    names = claim.names | other.names
    masked = [tuple(word in names or word for word in c.sequence) for c in (claim, other)]
    return masked[0] == masked[1]


def _is_reordered(one: tuple[str, ...], two: tuple[str, ...]) -> bool:
    """Is it the same but for a phrase moved from one end to the other, as in the passive?"""
    return len(one) == len(two) and f" {' '.join(one)} " in f" {' '.join(two + two)} "


def _with_gaps(sequence: tuple[str, ...], kept: frozenset[str]) -> list[str]:
    """With an empty string for each run of the other words."""
    marked = [word if word in kept else "" for word in sequence]
    return [word for at, word in enumerate(marked) if word or not at or marked[at - 1]]


def _may_contradict(claim: Claim, other: Claim) -> bool:
    if claim.is_question or claim.is_past != other.is_past:
        return False
    if claim.reports_own_case or other.reports_own_case:
        return not (claim.is_about_own_case or other.is_about_own_case or claim.is_past)
    return True


def _contradict(claim: Claim, other: Claim, one: Clause, two: Clause) -> bool:
    """They are about the very same thing, and differ in just one figure, denial or opposite."""
    if not _same_subject(claim, other, one, two):
        return False
    figures = [(f, g) for f, g in _paired(one, two) if not f.fits(g)]
    reversals = abs(one.denials - two.denials) + _opposed(one, two)
    if not figures:
        is_vague = "some" in one.qualifiers or "may" in one.qualifiers
        is_whole = not _unmatched(one, two) and not _unmatched(two, one)
        return reversals == 1 and is_whole and len(one.words) >= _ENOUGH_ALONE and not is_vague
    if reversals or one.denials:
        return False
    if (claim.reports_own_case or other.reports_own_case) and not claim.names & other.names:
        return False
    if len(figures) > 1 and sorted(f.kind for f, _ in figures) != [DATE, TIME]:
        return False
    return all(_figures_contradict(claim, other, f, g) for f, g in figures)


def _same_subject(claim: Claim, other: Claim, one: Clause, two: Clause) -> bool:
    """One may have more words than the other only if both documents are about those words."""
    fewer, more = sorted((one.words, two.words), key=len)
    needed = _ENOUGH_LEANING if claim.leans or other.leans else 1
    return (
        len(fewer) >= needed
        and fewer <= more
        and more - fewer <= claim.setting & other.setting
        and one.qualifiers == two.qualifiers
        and _same_persons(one, two)
        and _roles(one) == _roles(two)
    )


def _in_turn(clause: Clause) -> list[Figure]:
    return sorted(clause.figures, key=lambda figure: (figure.kind, figure.role))


def _roles(clause: Clause) -> list[tuple[str, str]]:
    return [(figure.kind, figure.role) for figure in _in_turn(clause)]


def _paired(one: Clause, two: Clause) -> list[tuple[Figure, Figure]]:
    return list(zip(_in_turn(one), _in_turn(two), strict=True))


def _figures_contradict(claim: Claim, other: Claim, one: Figure, two: Figure) -> bool:
    if one.kind == LABEL:
        return False
    if any(map(one.bears_out, other.whole.figures)) or any(map(two.bears_out, claim.whole.figures)):
        return False
    if one.kind == DATE:  # "In 2019 it cost RM5" says when something held, and claims no date
        is_period = not one.is_a_day and any(f.kind != DATE for f in claim.whole.figures)
        return not (is_period or claim.opens_with_figure or other.opens_with_figure)
    return True
