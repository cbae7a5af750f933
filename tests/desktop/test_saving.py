import docx
import psutil
import pypdfium2
import pypdfium2.raw
import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication

from ringkas_desktop.state.workspace import Screen


def text_of(path):
    return "\n".join(paragraph.text for paragraph in docx.Document(path).paragraphs)


def test_save_as_word_holds_the_summary_on_screen_and_offers_to_open(user, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url) or True)
    user.open_sample()
    user.click("Shortened")
    user.click("Save as Word")  # before the shortened sentences are in
    user.answer_file_dialog(tmp_path / "trees v1.2")
    user.click("Open it")
    saved = tmp_path / "trees v1.2.docx"
    assert [url.fileName() for url in opened] == [saved.name]
    assert all(sentence in text_of(saved) for sentence in user.sentences)
    assert any(sentence not in user.session.document.text for sentence in user.sentences)


def test_the_other_ways_out(user, tmp_path, monkeypatch):
    user.open_sample()
    first, spare = user.sentences[0], user.session.document.sentences[user.spare_sentence()]
    user.choose("File", "What to include", "The full text, with its highlights")
    for item, name in (
        ("Save as plain text…", "a.txt"),
        ("Save as Markdown…", "a.md"),
        ("Save as a web page…", "a.html"),
        ("Save a highlighted PDF…", "a.pdf"),
    ):
        user.choose("File", item)
        user.answer_file_dialog(tmp_path / "a")
        user.wait_to_see(f"Saved {name}")
    assert user.session.document.text_of(spare) in (tmp_path / "a.txt").read_text("utf-8")
    with pypdfium2.PdfDocument(tmp_path / "a.pdf") as copy:
        assert pypdfium2.raw.FPDFPage_GetAnnotCount(copy[0]) > 0

    user.click("Copy")
    user.wait_to_see("The summary is copied")
    assert first in QApplication.clipboard().text()
    assert "<h1" in QApplication.clipboard().mimeData().html()

    def print_to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    user.press("Ctrl+P")
    user.wait((tmp_path / "printed.pdf").exists)
    with pypdfium2.PdfDocument(tmp_path / "printed.pdf") as printed:
        assert "Cooling Our Streets" in printed[0].get_textpage().get_text_bounded()


def test_a_failed_save_says_why_and_closing_waits_for_a_save(user, write_report, tmp_path):
    report = write_report()
    original = report.read_bytes()
    user.open(report)
    user.window.saver.save_to(user.session.summary, report)
    user.wait_to_see("is the original document")
    assert report.read_bytes() == original

    user.press("Ctrl+S")
    user.answer_file_dialog(tmp_path / "late.docx")
    user.window.close()
    user.wait(user.window.isHidden)
    assert user.sentences[0] in text_of(tmp_path / "late.docx")


@pytest.mark.skipif(not psutil.LINUX, reason="limits the size of another process's files")
def test_a_full_disk_gets_a_plain_message_and_the_earlier_file_stays_whole(user, tmp_path):
    user.open_sample()
    earlier = tmp_path / "out" / "summary.docx"
    earlier.parent.mkdir()
    user.window.saver.save_to(user.session.summary, earlier)
    user.wait_to_see("Saved summary.docx")
    whole = earlier.read_bytes()
    user.idle_worker().rlimit(psutil.RLIMIT_FSIZE, (1000, 1000))
    user.window.saver.save_to(user.session.summary, earlier)
    user.wait_to_see("summary.docx was not saved")
    assert list(earlier.parent.iterdir()) == [earlier]
    assert earlier.read_bytes() == whole


def test_a_folder_is_listed_and_one_bad_file_stops_no_other(user, write_report, tmp_path):
    write_report("in/a.txt")
    write_report("in/deeper/a.txt", paragraphs=5)
    write_report("in/~$lock.docx")
    (tmp_path / "in" / "b.pdf").write_bytes(b"%PDF-1.7\n" + bytes(range(256)))
    (tmp_path / "out").mkdir()
    user.drop(tmp_path / "in")
    user.wait_to_see("2 of 3 files summarised")
    files = user.window.screens.currentWidget().files
    assert "damaged" in files.model().index(1).data()

    files.setCurrentIndex(files.model().index(0))
    user.press("Return")
    user.settle()
    spare = user.spare_sentence()
    added = user.session.document.text_of(user.session.document.sentences[spare])
    user.click_sentence(spare)
    user.click("Add to the summary")
    user.settle()
    user.press("Ctrl+W")
    user.wait(lambda: user.workspace.screen is Screen.FILES)
    user.click("Save all in one Word file")
    user.answer_file_dialog(tmp_path / "digest.docx")
    user.wait_to_see("Saved digest.docx")
    assert "Repairs in in/deeper/a.txt" in text_of(tmp_path / "digest.docx")
    assert added in text_of(tmp_path / "digest.docx")
    user.click("Save one file each")
    user.answer_file_dialog(tmp_path / "out")
    user.wait_to_see("Saved the summaries in out")
    names = sorted(path.name for path in (tmp_path / "out").iterdir())
    assert names == ["a - summary (2).docx", "a - summary.docx"]
    assert user.window.close()


def test_a_list_can_be_cancelled_and_an_empty_folder_says_so(user, write_report, tmp_path):
    user.drop(write_report("a.txt"), write_report("b.txt", paragraphs=20_000))
    user.wait_to_see("1 of 2 files summarised")
    user.click("Cancel")
    assert user.window.screens.currentWidget().files.model().index(1).data().endswith("Cancelled.")
    assert user.button("Save all in one Word file").isEnabled()
    (tmp_path / "bare").mkdir()
    user.drop(tmp_path / "bare")
    user.wait_to_see("This folder holds no documents")


def test_skipped_files_are_listed_and_no_listed_document_is_replaced(user, write_report, tmp_path):
    write_report("in/a.txt")
    (tmp_path / "in" / "thesis.docx").write_bytes(b"PK\x03\x04 cut short")
    (tmp_path / "in" / "accounts.xlsx").write_bytes(b"figures")
    user.drop(tmp_path / "in")
    user.wait(lambda: user.sees("1 skipped") and not user.workspace.batch.working)
    files = user.window.screens.currentWidget().files
    assert files.model().index(2).data().startswith("accounts.xlsx\nSkipped")
    user.window.saver.save_to(user.workspace.batch.summaries, tmp_path / "in" / "thesis.docx")
    user.wait_to_see("is the original document")
    assert (tmp_path / "in" / "thesis.docx").read_bytes().endswith(b"cut short")
