import io
import time

import docx
import psutil
from msoffcrypto.format.ooxml import OOXMLFile
from PySide6.QtWidgets import QApplication

from ringkas.child_processes import Child
from ringkas_desktop.state.workspace import Screen


def test_the_welcome_screen_opens_a_file_and_remembers_it_until_cleared(user, write_report):
    report = write_report()
    assert user.sees("Your files stay on this computer")
    assert not user.sees("Recent work")
    user.click("Open a file")
    user.answer_file_dialog(report)
    user.settle()
    assert user.sentences
    assert all(sentence in report.read_text() for sentence in user.sentences)
    assert user.window.windowTitle() == "report.txt – Ringkas"

    user.press("Ctrl+W")
    user.click("report.txt")
    user.settle()
    user.click("Close the document")
    user.click("Forget everything")
    assert not user.button("report.txt")
    assert "report.txt" not in user.workspace.settings.file.read_text()


def test_pasting_needs_text_and_then_summarises_it(user, write_report):
    QApplication.clipboard().clear()
    user.click("Paste text")
    assert user.sees("There is no text to paste")
    user.paste(write_report().read_text())
    assert user.sees("Pasted text")
    assert user.sentences


def test_a_bad_file_gets_a_plain_sentence_and_the_open_one_is_kept(user, write_report, tmp_path):
    user.open(write_report())
    summary = user.sentences
    (tmp_path / "empty.txt").touch()
    (tmp_path / "torn.pdf").write_bytes(b"%PDF-1.7\n" + bytes(range(256)))
    for name, cause in (
        ("gone.pdf", "not found"),
        ("empty.txt", "no text"),
        ("torn.pdf", "damaged"),
    ):
        user.drop(tmp_path / name)
        user.wait_to_see(cause)
        assert user.sees(name)
        user.click("Go back")
        assert user.summary.isVisible()
        assert user.sentences == summary


def test_a_locked_file_asks_for_its_password_which_is_never_stored(user, tmp_path):
    document, plain = docx.Document(), io.BytesIO()
    document.add_paragraph("The treasure is buried under the third mango tree from the gate.")
    document.save(plain)
    with (tmp_path / "locked.docx").open("wb") as locked:
        OOXMLFile(plain).encrypt("rambutan", locked)
    user.drop(tmp_path / "locked.docx")
    user.wait_to_see("This file is locked")
    user.type("durian\r")
    user.wait_to_see("That password did not open it")
    user.type("rambutan\r")
    user.settle()
    assert "mango" in user.sentences[0]
    user.window.close()
    stored = user.workspace.settings.file.read_text()
    assert "locked.docx" in stored
    assert "rambutan" not in stored
    assert "mango" not in stored


def test_cancel_ends_even_a_stuck_worker(user, write_report):
    worker = user.idle_worker()
    worker.suspend()
    user.drop(write_report())
    user.wait_to_see("Reading…")
    user.click("Cancel")
    assert user.sees("Drop a document here")
    user.open(write_report())
    user.wait(lambda: not psutil.pid_exists(worker.pid))


def test_a_second_file_takes_over_from_one_that_is_still_being_read(user, write_report):
    worker = user.idle_worker()
    worker.suspend()
    user.drop(write_report("first.txt"))
    user.open(write_report("second.txt"))
    user.wait(lambda: not psutil.pid_exists(worker.pid))
    assert user.session.document.source.name == "second.txt"
    assert len(user.workspace.settings.recent) == 1


def test_the_window_survives_a_killed_worker(user, write_report, monkeypatch):
    close = Child.close  # slow, as on a busy laptop
    monkeypatch.setattr(Child, "close", lambda child: (close(child), time.sleep(0.3)))
    worker = user.idle_worker()
    worker.suspend()
    user.drop(write_report())
    worker.kill()
    user.wait_to_see("The work stopped unexpectedly")
    user.click("Go back")
    assert user.workspace.screen is Screen.WELCOME

    user.open(write_report())
    before, worker = user.sentences, user.idle_worker()
    worker.kill()  # between jobs, which the reader need never know
    user.wait(lambda: not worker.is_running())
    user.summary.options_bar.length.setValue(100)
    user.settle()
    assert len(user.sentences) > len(before)
    assert user.workspace.activity.news is None
