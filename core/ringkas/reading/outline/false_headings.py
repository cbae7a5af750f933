"""What is set like a heading and opens no section: verse, labels, speakers' names, table cells."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading.outline.numbers import names
from ringkas.reading.outline.openings import SAME_LINE, Opening, ReadBlocks
from ringkas.reading.wording import is_caption, is_narrative

Found = Iterator[Opening]

# In words: a heading, one that ends as a clause does, and a numbered one that ends so.
_LONGEST, _LONGEST_STOPPED, _LONGEST_NUMBERED_STOPPED = 20, 10, 5
_COVER = 300  # characters of prose
_FRONT = 0.1  # of the prose
_FEWEST_ECHOES = 3
_FEWEST_RUN_IN = 3
_REPEATS = 4  # from which a line names a speaker, or a field of a form
_LABELS_IN_A_ROW = 4
_FEWEST_TO_VOTE, _MOSTLY_FALSE = 5, 0.7  # of the headings in one type
_OF_A_TABLE = (Kind.TABLE_DATA, Kind.TABLE_CELL, Kind.CAPTION, Kind.CODE, Kind.FORMULA)


def without_false(found: list[Opening], read: ReadBlocks) -> list[Opening]:
    unstated = [opening for opening in found if not opening.stated_level]
    false = {*filter(_is_label, unstated), *filter(_is_clause, unstated), *_on_the_cover(found)}
    false.update(_echoes(found, read))
    # These tests leave alone what a style, a series or the contents show to be a heading.
    guessed = {opening for opening in found if not (opening.is_styled or opening.is_vouched_for)}
    for test in _TESTS if guessed else ():
        false.update(guessed.intersection(test(found, read)))
    in_all = Counter(opening.prominence for opening in found)
    of_labels = {
        look
        for look, count in Counter(opening.prominence for opening in false).items()
        if look.size and count >= _FEWEST_TO_VOTE and count > _MOSTLY_FALSE * in_all[look]
    }
    false.update(opening for opening in guessed if opening.prominence in of_labels)
    return [opening for opening in found if opening not in false]


def _is_label(opening: Opening) -> bool:
    word, _, rest = opening.title.partition(" ")
    is_numbered = rest[:1].isdigit() and word.casefold().rstrip(".") in names("labels")
    return is_numbered or is_caption(opening.title)


def _is_clause(opening: Opening) -> bool:
    """A paragraph that was given a heading's style or type."""
    title, words = opening.title, count_words(opening.title)
    if opening.listed or (opening.counted and title[-1] != ":"):
        return False
    stopped = title[-1] in ":;," or (title[-1] == "." and not title.isupper())
    if stopped and opening.number and opening.number.style == "1" and not opening.counted:
        return words > _LONGEST_NUMBERED_STOPPED
    return not opening.is_styled and words > (_LONGEST_STOPPED if stopped else _LONGEST)


def _on_the_cover(found: list[Opening]) -> Found:
    """The names and dates that stand before the contents or the abstract."""
    early = list(takewhile(lambda opening: opening.text_before < _COVER, found))
    for place, opening in enumerate(early):
        if opening.surrounds:
            yield from (o for o in early[:place] if not (o.stated_level or o.is_usual))
            return


def _echoes(found: list[Opening], read: ReadBlocks) -> Found:
    """The lines of a contents page that has no heading: early, over no text, and met again."""
    last = {opening.name: opening for opening in found}
    echoes = [
        opening
        for opening, after in pairwise(found)
        if opening.text_before < _FRONT * read.text_before[-1]
        and not opening.stated_level
        and last.get(opening.name.rstrip("0123456789 "), opening).first > opening.first
        and not any(is_narrative(read.raw[at].text) for at in range(opening.end, after.first))
    ]
    yield from echoes if len({opening.name for opening in echoes}) >= _FEWEST_ECHOES else ()


def _rows(found: list[Opening]) -> Iterator[list[Opening]]:
    """Headings with nothing between them."""
    row = found[:1]
    for opening in found[1:]:
        if row[-1].end != opening.first:
            yield row
            row = []
        row.append(opening)
    yield row


def _table_cells(found: list[Opening], read: ReadBlocks) -> Found:
    looks = Counter(opening.prominence for opening in found)
    for row in _rows(found):
        before, after = read.kind_at(row[0].first - 1), read.kind_at(row[-1].end)
        among = after in _OF_A_TABLE and (before in _OF_A_TABLE or len(row) > 2)
        among |= before is Kind.CAPTION and len(row) > 1
        for opening in row:
            is_stray = looks[opening.prominence] == 1 and after in (*_OF_A_TABLE, Kind.ASIDE)
            is_cell = among or is_stray or "=" in opening.title or _has_neighbour(opening, read)
            if is_cell and not read.is_large(opening.first):
                yield opening


def _has_neighbour(opening: Opening, read: ReadBlocks) -> bool:
    """Does a label or a figure stand on its line?"""
    own = [box for _, _, box in read.raw[opening.first].lines]
    return any(
        box.page == own[0].page
        and own[0].top + SAME_LINE < box.bottom
        and box.top + SAME_LINE < own[-1].bottom
        for at in (opening.first - 1, opening.end)
        if own and read.kind_at(at) in (Kind.TABLE_DATA, Kind.ASIDE, Kind.HEADING)
        for _, _, box in read.raw[at].lines
    )


def _in_a_row(found: list[Opening], _: ReadBlocks) -> Found:
    for row in _rows(found):
        for _look, alike in groupby(row, lambda opening: opening.prominence):
            if len(labels := list(alike)) >= _LABELS_IN_A_ROW:
                yield from labels


def _speakers(found: list[Opening], read: ReadBlocks) -> Found:
    counts = Counter(opening.name for opening in found)
    repeated = [o for o in found if counts[o.name] >= _REPEATS and not read.is_large(o.first)]
    yield from repeated
    if 2 * len(repeated) > len(found):  # a play, whose small parts have few lines
        longest = max(count_words(opening.title) for opening in repeated)
        looks = {opening.prominence for opening in repeated}
        yield from (o for o in found if o.prominence in looks and count_words(o.title) <= longest)


def _inside_sentences(found: list[Opening], read: ReadBlocks) -> Found:
    """As a line of verse is."""
    for row in _rows(found):
        before, after = row[0].first - 1, row[-1].end
        opened = read.kind_at(before) is Kind.PARAGRAPH and read.raw[before].text[-1] in ",;"
        goes_on = read.kind_at(after) is Kind.PARAGRAPH and read.raw[after].text[0].islower()
        if opened or goes_on:
            yield from (o for o in row if o.prominence.own_line and not read.is_large(o.first))


def _stray_run_ins(found: list[Opening], _: ReadBlocks) -> Found:
    """A sentence may open with the name of a book, in italics."""
    run_in = [opening for opening in found if not opening.prominence.own_line]
    counts = Counter(opening.prominence for opening in run_in)
    return (opening for opening in run_in if counts[opening.prominence] < _FEWEST_RUN_IN)


def _over_no_sentence(found: list[Opening], read: ReadBlocks) -> Found:
    """As the names in a list of members are."""
    end, below = len(read.blocks), None  # the next heading, if it has text
    for opening in reversed(found):
        under, look = range(opening.end, end), opening.prominence
        is_above = below and (look > below.prominence or (look == below.prominence and not under))
        end, below = opening.first, opening
        if not (is_above or any(_is_text(at, read) for at in under)):
            below = None
            yield opening


def _is_text(at: int, read: ReadBlocks) -> bool:
    kind, text = read.blocks[at].kind, read.raw[at].text
    if kind is Kind.PARAGRAPH:
        return text[-1] == ":" or is_finished(text) or count_words(text) > _LONGEST
    return kind in (Kind.LIST_ITEM, Kind.TABLE_CELL)


_TESTS = (_table_cells, _in_a_row, _speakers, _inside_sentences, _stray_run_ins, _over_no_sentence)
