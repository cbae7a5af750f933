"""The store and its records, without a window."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

import ringkas
from ringkas import Anchor, Request
from ringkas.own_words import Rewording
from ringkas.request import Edit, Note
from ringkas_desktop.saved_work.records import key_of, records_of
from ringkas_desktop.saved_work.restoring import restore
from ringkas_desktop.saved_work.store import Record, Store, StoreUnavailable

USUAL = Request()
TEXT = "# Pier\n\nThe pier is shut.\n\n## Boats\n\nBoats leave from the slip. Fares are the same."
# Format 1, which every later release has to open.
FORMAT_1 = """
PRAGMA user_version = 1;
CREATE TABLE works (key TEXT PRIMARY KEY, path TEXT, changed REAL NOT NULL);
CREATE TABLE records (key TEXT NOT NULL, kind TEXT NOT NULL, value TEXT NOT NULL,
    UNIQUE (key, kind, value));
"""
RECORDS_1 = [
    ("length", '["words", 40]'),
    ("section", "[25, null]"),
    ("focus", "[0, 51, 57, null]"),
    ("question", '"is it dearer"'),
    ("exactly", "[[0, 32, 58]]"),
    ("pinned", "[0, 59, 78, null]"),
    ("excluded", "[0, 6, 23, null]"),
    ("marked", "[0, 32, 58, null]"),
    ("place", "[0, 32, 58, null]"),
    ("note", '[[0, 59, 78, null], "Good."]'),
    ("edit", '[[0, 32, 58, null], [["Ferries", [5, 26]]]]'),
    ("title", '[null, [[[0, 4], " news"]]]'),
    ("from a later release", "7"),
]


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "work.sqlite3")


def anchor(document, words):
    return next(Anchor.of(document, s) for s in document.sentences if words in document.text_of(s))


def keep(store, document, request, locked=False):
    found = records_of([document], request, None, locked)
    store.write(key_of([document]), document.source, found, (), ())


def read(path, text):
    path.write_text(text, "utf-8")
    return ringkas.read(path)


def worked_on(document):
    slip, fares = anchor(document, "slip"), anchor(document, "Fares")
    rewording = Rewording.between(document.text_of(slip[1:]), "Ferries leave from the slip.")
    return Request(
        words=40,
        section=document.sections[-1],
        focus="the slip",
        questions=("is it dearer",),
        pinned={fares},
        excluded={anchor(document, "shut")},
        edits=(Edit(slip, rewording),),
        notes=(Note(fares, "Good."),),
        title=Rewording.between("Pier", "Pier news"),
    )


def test_a_store_of_format_1_opens_whole(store):
    document = ringkas.parse(TEXT)
    with closing(sqlite3.connect(store.file)) as connection, connection:
        connection.executescript(FORMAT_1)
        rows = [(document.content_hash, *record) for record in RECORDS_1]
        connection.executemany("INSERT INTO records VALUES (?, ?, ?)", rows)
    request, place, stored, _ = restore(store, [document], USUAL)
    slip, fares = anchor(document, "slip"), anchor(document, "Fares")
    expected = replace(worked_on(document), focus="e slip", marked={slip}, exactly={slip, fares})
    assert (request, place) == (expected, slip)
    assert len(stored) == len(RECORDS_1) - 1


def test_work_follows_a_renamed_file_and_holds_none_of_its_words_or_its_name(store, tmp_path):
    document = read(tmp_path / "harbour.md", TEXT)
    keep(store, document, worked_on(document))
    assert restore(store, [read(tmp_path / "moved.md", TEXT)], USUAL).request == worked_on(document)
    held = store.file.read_bytes()
    assert b"Ferries" in held and b"Good." in held
    assert not [word for word in (b"slip", b"Fares", b"Boats", b"Pier", b"harbour") if word in held]


def test_in_a_changed_file_what_matches_is_kept_and_other_words_become_loose_notes(store, tmp_path):
    document = read(tmp_path / "a.md", TEXT)
    keep(store, document, worked_on(document))
    changed = read(tmp_path / "a.md", TEXT.replace("shut.", "shut. Sorry.").replace("slip", "quay"))
    request, _, _, notice = restore(store, [changed], USUAL)
    assert set(request.notes) == {Note(anchor(changed, "Fares"), "Good."), Note(None, "Ferries")}
    assert request.section == changed.sections[-1] and request.excluded == {anchor(changed, "shut")}
    assert not request.edits and "has changed" in notice
    assert restore(store, [read(tmp_path / "b.md", changed.text)], USUAL).request == USUAL


def test_a_locked_documents_records_have_no_fingerprints():
    document = ringkas.parse(TEXT)
    request = Request(pinned={anchor(document, "shut")})
    assert records_of([document], request, None, locked=True) == [("pinned", "[0, 6, 23, null]")]


def test_two_windows_edits_of_one_line_both_survive(store):
    document = ringkas.parse(TEXT)
    shut = anchor(document, "shut")
    for word in ("closed", "unsafe"):
        rewording = Rewording.between("The pier is shut.", f"The pier is {word}.")
        keep(store, document, Request(edits=(Edit(shut, rewording),)))
    request = restore(store, [document], USUAL).request
    assert (request.edits[0].rewording.typed, request.notes) == ("closed", (Note(shut, "unsafe"),))


def test_what_is_erased_or_replaced_is_gone_from_the_disk(store):
    secret, other = Record("note", '"my secret' + " long" * 3000 + '"'), Record("note", '"second"')
    store.write("a", None, [secret], (), ())
    store.write("b", None, [other], (), ())
    store.erase(["a"])
    assert store.records("b") == [other]
    store.write("b", None, [], [other], ())
    left = b"".join(path.read_bytes() for path in store.file.parent.iterdir())
    assert b"secret" not in left and b"long long" not in left and b"second" not in left


def test_a_newer_store_is_left_untouched(store):
    with closing(sqlite3.connect(store.file)) as connection:
        connection.executescript("PRAGMA user_version = 2; CREATE TABLE novelties (x);")
    before = store.file.read_bytes()
    assert "newer Ringkas" in restore(store, [ringkas.parse(TEXT)], USUAL).notice
    for change in (lambda: store.write("a", None, [], (), ()), lambda: store.erase(["a"])):
        with pytest.raises(StoreUnavailable, match="newer Ringkas"):
            change()
    assert store.file.read_bytes() == before


def test_a_damaged_store_is_set_aside_and_a_new_one_starts(store):
    document, damaged = ringkas.parse(TEXT), b"not a database" * 500
    store.file.write_bytes(damaged)
    assert "set aside" in restore(store, [document], USUAL).notice
    assert [path.read_bytes() for path in store.file.parent.iterdir()] == [damaged]
    keep(store, document, worked_on(document))
    assert restore(store, [document], USUAL).request == worked_on(document)
