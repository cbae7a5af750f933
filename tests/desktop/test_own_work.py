"""Editing, notes and highlights in the real window, and finding them again."""

import random
import subprocess
import sys

import docx
import pytest
from msoffcrypto.format.ooxml import OOXMLFile
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from exporting.saved_files import word_text
from ringkas.ranking.methods import METHODS
from ringkas_desktop.document.highlighting import highlights
from ringkas_desktop.look.theme import LIGHT
from ringkas_desktop.saved_work.store import Store, StoreUnavailable, _not_usable
from ringkas_desktop.state import keeper

KILLED_WHILE_WORKING = """
import sys, time
from pathlib import Path
from PySide6.QtTest import QTest
from ringkas_desktop.launch import application
from ringkas_desktop.self_test import wait_for
from ringkas_desktop.state.settings import Settings
from ringkas_desktop.window import Window

app, window = application(), Window(Settings.load(Path(sys.argv[1])), [Path(sys.argv[2])])
window.show()
session = window.workspace.session
wait_for(window, "opening", lambda: session.document)
passages = window.reading.summary.tabs.summary
passages.setCurrentIndex(passages.rows.index(1))
window.screens.commands.edit.trigger()
QTest.keyClicks(passages.editor, " Again!\\r")
passages.add_note(next(iter(session.places)))
QTest.keyClicks(passages.editor, "Ring the clerk.\\r")
wait_for(window, "being killed", lambda: False)
"""


def write(user, keys, text, row=1):
    user.click_passage(row - 1)
    user.summary.tabs.summary.setFocus()
    user.press(keys)
    user.type(f"{text}\r")
    user.settle()


def notes(user):
    return [row.note.text for row in user.summary.tabs.summary.rows.rows if row.note]


def saved(user, path):
    user.window.saver.save_to(user.session.summary, path)
    user.wait_to_see(f"Saved {path.name}")
    return word_text(path)


def test_lines_notes_and_the_title_are_changed_told_apart_and_undone(user, tmp_path):
    user.open_sample()
    passages, before = user.summary.tabs.summary, user.sentences
    page = passages.rows.rows[2].place
    write(user, "F2", " Mine.", row=2)
    row = passages.rows.rows[2]
    assert [row.text[start:end] for start, end in row.own] == [" Mine."]
    assert (row.source, row.place) == ("edited", page) and user.sentences[2:] == before[2:]
    write(user, "Ctrl+M", "A <b>thought</b>", row=2)
    write(user, "Shift+F2", " for me")
    user.click_sentence(spare := user.spare_sentence())
    user.press("Ctrl+H")
    user.settle()
    assert [ink for _, ink in highlights(user.workspace, [spare], LIGHT)] == [LIGHT.own_highlight]
    user.click_passage(0)
    QTest.mouseDClick(
        passages.viewport(),
        Qt.MouseButton.LeftButton,
        pos=passages.visualRect(passages.currentIndex()).center(),
    )
    user.type(" never mind")
    user.press("Escape")
    user.session.change(sentences=1, method="luhn")
    user.settle()
    assert user.sentences == [f"{before[1]} Mine.", "My note: A <b>thought</b>"]
    text = saved(user, tmp_path / "mine.docx")
    assert text.startswith("Cooling Our Streets for me") and "My note: A <b>thought</b>" in text
    assert "My highlights" in text and "never mind" not in text

    shaped = user.sentences
    for keys, expected in (("Undo", before), ("Redo", shaped)):
        for _ in range(5):
            user.choose("Edit", keys)
        user.settle()
        assert user.sentences == expected


def test_words_still_being_typed_are_kept_by_saving_and_by_closing(start, write_report, tmp_path):
    user, report = start(), write_report()
    user.open(report)
    user.click_passage(0)
    user.press("Ctrl+M")
    user.type("Half a thought")
    assert user.window.close()
    user = start()
    user.open(report)
    assert notes(user) == ["Half a thought"]


def test_all_is_as_it_was_in_the_next_sitting_even_under_another_name(start, book_text, tmp_path):
    (book := tmp_path / "book.md").write_text(book_text)
    user = start(size=(1280, 500))
    user.open(book)
    user.session.choose_chapter(user.session.document.chapters[2])
    user.session.change(sentences=4, focus="buoy")
    user.session.ask("who checked the compass")
    user.settle()
    user.summary.tabs.bar.setCurrentIndex(0)
    write(user, "Ctrl+M", "Learn this.")
    user.document.go_to(user.session.document.chapters[1].start)
    request, lines, place = user.session.request, user.sentences, user.document.place()
    assert user.window.close()

    user = start(size=(1280, 500))
    user.wait_to_see("1 note or edit")
    user.open(book.rename(tmp_path / "renamed.md"))
    user.wait(lambda: user.document.place() == place)
    assert (user.session.request, user.sentences) == (request, lines)

    user.will_answer("Cancel")
    user.choose("Summary", "Start again")
    assert notes(user) == ["Learn this."]
    user.will_answer("Erase them")
    user.choose("Summary", "Start again")
    user.settle()
    assert not notes(user) and user.window.close()
    assert b"Learn" not in (tmp_path / "work.sqlite3").read_bytes()


def test_work_survives_a_kill_and_goes_to_word(user, write_report, tmp_path):
    report, store = write_report(), Store(tmp_path / "work.sqlite3")
    command = [sys.executable, "-c", KILLED_WHILE_WORKING, tmp_path / "settings.json", report]
    with subprocess.Popen(command) as program:
        try:
            user.wait(
                lambda: any(r.kind == "note" for k in store.all_keys() for r in store.records(k))
            )
        finally:
            program.kill()
    user.open(report)
    text = saved(user, tmp_path / "report.docx")
    assert "Again!\xa0(edited)\nMy note: Ring the clerk." in text


def test_two_windows_keep_each_others_notes(start, write_report):
    report, first, second = write_report(), start(), start()
    for user in (first, second):
        user.open(report)
    for user, text in ((first, "First."), (second, "Second."), (first, "Third.")):
        user.activate()
        write(user, "Ctrl+M", text)
    assert first.window.close() and second.window.close()
    user = start()
    user.open(report)
    assert notes(user) == ["First.", "Second.", "Third."]


def test_on_a_full_disk_it_says_so_asks_before_closing_and_catches_up(
    start, write_report, monkeypatch
):
    def full(*_):
        raise _not_usable()

    monkeypatch.setattr(keeper, "RETRY_MS", 50)
    user, report = start(), write_report()
    user.open(report)
    with monkeypatch.context() as disk:
        disk.setattr(Store, "write", full)
        write(user, "Ctrl+M", "Do not lose me.")
        user.wait_to_see("cannot be kept just now")
        user.will_answer("Cancel")
        assert not user.window.close()
    store = user.workspace.keeper.store
    user.wait(lambda: any(r.kind == "note" for k in store.all_keys() for r in store.records(k)))
    assert user.window.close()


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of this process's files")
def test_a_write_that_the_disk_refuses_leaves_earlier_work_whole(tmp_path):
    import resource

    store, limits = Store(tmp_path / "work.sqlite3"), resource.getrlimit(resource.RLIMIT_FSIZE)
    store.write("a", None, [("note", '"first"')], (), ())
    resource.setrlimit(resource.RLIMIT_FSIZE, (store.file.stat().st_size, limits[1]))
    try:
        with pytest.raises(StoreUnavailable, match="disk space"):
            store.write("a", None, [("note", "x" * 200_000)], [("note", '"first"')], ())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert store.records("a") == [("note", '"first"')]


@pytest.mark.parametrize(("answer", "kept"), [("Keep them", True), ("Don't keep them", False)])
def test_for_a_locked_document_it_asks_before_keeping_words(
    user, ferry_text, tmp_path, answer, kept
):
    plain, locked = tmp_path / "plain.docx", tmp_path / "locked.docx"
    word = docx.Document()
    word.add_paragraph(ferry_text)
    word.save(plain)
    with plain.open("rb") as source, locked.open("wb") as target:
        OOXMLFile(source).encrypt("sesame", target)
    user.drop(locked)
    user.wait(lambda: user.workspace.opening.error)
    user.workspace.opening.unlock("sesame")
    user.settle()
    user.will_answer(answer)
    user.workspace.choices.write_note(next(iter(user.session.places)), "Private thought.")
    assert user.workspace.keeper.would_be_lost() != kept
    held = (tmp_path / "work.sqlite3").read_bytes()
    assert (b"Private" in held) == kept and b"sesame" not in held


@pytest.mark.parametrize("button", ["Forget report.txt", "Forget everything"])
def test_forget_warns_and_then_erases(user, write_report, tmp_path, button):
    user.open(write_report())
    write(user, "Ctrl+M", "Soon forgotten.")
    user.press("Ctrl+W")
    user.wait_to_see("1 note or edit")
    for answer, kept in (("Cancel", True), ("Erase them", False)):
        user.will_answer(answer)
        user.click(button)
        assert (b"forgotten" in (tmp_path / "work.sqlite3").read_bytes()) == kept
    assert "report" not in (tmp_path / "settings.json").read_text()


def test_no_sequence_of_actions_loses_a_note(user, book_text, tmp_path):
    (book := tmp_path / "book.md").write_text(book_text)
    user.open(book)
    chance, written = random.Random(7), set()
    session, workspace = user.session, user.workspace

    def any_line():
        return chance.choice(list(session.places))

    def note():
        written.add(text := f"Note {len(written)}.")
        workspace.choices.write_note(any_line(), text)

    def reopen():
        workspace.go_back()
        user.open(book)

    def change_the_file():
        workspace.go_back()
        book.write_text(book.read_text().replace(f"boat {chance.randint(1, 30)} ", "the boat "))
        user.open(book)

    def crash():
        worker = user.idle_worker()
        worker.suspend()
        note()
        worker.kill()

    actions = [
        *[note] * 3,
        reopen,
        change_the_file,
        crash,
        lambda: session.change(sentences=chance.randint(1, 9)),
        lambda: session.change(method=chance.choice(list(METHODS))),
        lambda: session.choose_chapter(chance.choice([None, *session.document.chapters])),
        lambda: session.choose_chapter(None, by_chapter=True),
        lambda: workspace.choices.toggle(any_line()),
        lambda: workspace.choices.edit(any_line(), "Quite another line."),
        lambda: workspace.history.done and (workspace.history.undo(), workspace.history.redo()),
    ]
    for _ in range(60):
        chance.choice(actions)()
        if chance.random() < 0.7:
            user.settle()
        assert written <= {note.text for note in session.request.notes}
    session.choose_chapter(None)
    user.settle()
    assert len(written) > 9 and written <= set(notes(user))


def test_a_typed_length_the_copy_button_and_the_parts_of_a_file(user, tmp_path):
    user.open_sample()
    user.press("Ctrl+Shift+L")
    user.type("90\r")
    user.settle()
    assert (
        user.session.request.words == 90 == pytest.approx(user.session.summary.counts.words, abs=20)
    )
    user.press("Ctrl+T")
    user.document.view.setFocus()
    user.document.view.selection = (0, 7)
    user.click("Copy")
    user.wait(lambda: user.sentences[0] in QApplication.clipboard().text())
    user.choose("File", "What to include", "Key phrases")
    assert "Key phrases" not in saved(user, tmp_path / "bare.docx")


def test_a_document_opens_at_its_first_highlight(user, ferry_text):
    user.paste("\n\n".join(f"```\nline {n}\n```" for n in range(80)) + f"\n\n{ferry_text}")
    user.wait(lambda: min(user.session.passage_of) in user.document.view.sentences_in_view())
    assert user.document.view.marks.value()
