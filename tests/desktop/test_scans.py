import pytest
from PySide6.QtWidgets import QApplication

from reading.made_files import column
from reading.made_photos import sheet
from ringkas.progress import PageRead
from ringkas_desktop.screens.pages_so_far import PagesSoFar
from ringkas_desktop.state.workspace import Screen

FIRST = "The council voted on Tuesday to rebuild the sea wall."
LATER = "A public meeting will be held in the middle of March."


@pytest.fixture
def reading_a_long_scan(start, tmp_path):
    first, later = (sheet(column([line], 50, 80, 20), 1.5, 160) for line in (FIRST, LATER))
    first.save(scan := tmp_path / "scan.pdf", save_all=True, append_images=[later] * 150)
    user = start()
    user.drop(scan)
    user.wait(lambda: user.window.findChild(PagesSoFar))
    pages = user.window.findChild(PagesSoFar)
    user.wait(lambda: LATER in pages.toPlainText())
    return user, pages


def test_a_long_scan_shows_its_pages_as_they_are_read_until_cancelled(reading_a_long_scan):
    user, pages = reading_a_long_scan
    assert pages.isVisible() and user.session.document is None
    assert pages.toPlainText().splitlines()[:4] == ["Page 1", FIRST, "Page 2", LATER]
    user.click("Cancel")
    assert (user.workspace.screen, pages.toPlainText()) == (Screen.WELCOME, "")


def test_new_pages_are_plain_text_and_do_not_move_the_one_being_read(start):
    pages = PagesSoFar(start().workspace)
    read = [PageRead(number, ("<b>Quay</b> dues",) * 30) for number in (1, 2)]
    pages.show_pages(read[:1])
    QApplication.processEvents()
    assert pages.verticalScrollBar().value() == 0
    pages.verticalScrollBar().setValue(90)
    pages.show_pages(read)
    QApplication.processEvents()
    assert pages.verticalScrollBar().value() == 90
    assert pages.toPlainText().count("<b>Quay</b>") == 60
    pages.close()
