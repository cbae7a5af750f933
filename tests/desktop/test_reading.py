import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from ringkas_desktop.look.controls import tooltip
from ringkas_desktop.look.theme import LIGHT
from ringkas_desktop.look.typesetting import Paragraph
from ringkas_desktop.state.workspace import SAMPLE


def colours_on(user, span):
    view = user.document.view
    user.wait(lambda: view.rects_of(span))
    area = view.rects_of(span)[0].translated(-view.view.topLeft()).toRect().adjusted(2, 0, -2, 0)
    image = view.viewport().grab(area).toImage()
    points = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return {QColor(image.pixel(x, y)).name() for x, y in points}


@pytest.mark.parametrize("view", ["Pages", "Text"])
def test_passages_and_highlights_lead_to_each_other(user, view):
    user.open_sample()
    user.click(view)
    shown, passages, before = user.document.view, user.summary.tabs.summary, user.sentences
    first, last = min(user.session.passage_of), max(user.session.passage_of)
    user.wait(lambda: len(shown.marks.highlights) == len(before))
    user.point_on(first)
    assert LIGHT.highlight in colours_on(user, shown.span_of(first))

    user.click_passage(len(before) - 1)
    assert LIGHT.current in colours_on(user, shown.span_of(last))
    assert all(shown.view.contains(rect) for rect in shown.rects_of(shown.span_of(last)))

    user.click_sentence(first)
    assert passages.currentIndex().row() == 1
    assert passages.viewport().rect().contains(passages.visualRect(passages.currentIndex()))

    spare = user.spare_sentence()
    user.click_sentence(spare)
    assert LIGHT.highlight not in colours_on(user, shown.span_of(spare))
    user.settle()
    assert user.sentences == before

    user.press("Ctrl+F")
    user.type("WATER  lorry")
    assert user.sees("1 of 2")
    user.press("Return")
    assert user.sees("2 of 2")
    assert colours_on(user, user.workspace.spotlight.matches[1]) & {
        LIGHT.found_current,
        "#84c5a3",  # the same, over a highlight on a page
    }
    assert shown.view.contains(shown.rects_of(user.workspace.spotlight.matches[1])[0])
    assert len(shown.marks.matches) == 2
    user.type("x")
    assert user.sees("Not found")
    user.press("Escape")
    assert not user.document.find_bar.isVisible()


def test_pages_are_drawn_as_needed_and_zoom(user):
    user.open_sample()
    pages = user.document.pages
    user.wait(lambda: 1 in pages.store.images and not user.workspace.painter.busy)
    assert 3 not in pages.store.images
    width = pages.store.images[1].width()
    user.click("Zoom in")
    user.wait(lambda: pages.store.images[1].width() > 1.2 * width)
    user.document.page_box.setValue(3)
    user.wait(lambda: 3 in pages.store.images and 1 not in pages.store.images)

    user.button("Pages").setFocus()
    user.press("Right")
    assert user.document.text.isVisible()
    place = user.session.document.sentences[user.document.text.first_sentence_in_view()]
    assert place.page >= 2
    assert user.sees("Cooling Our Streets")
    assert user.sees("(5\N{NO-BREAK SPACE}min)")
    rows = user.summary.tabs.summary.rows.rows[1:]
    assert all(row.place for row in rows)
    assert any(row.heading for row in rows)


def test_a_pdf_that_changes_on_disk_is_shown_as_text(user, tmp_path):
    user.open(shutil.copy(SAMPLE, tmp_path / "a.pdf"))
    user.wait(lambda: 1 in user.document.pages.store.images and not user.workspace.painter.busy)
    (tmp_path / "a.pdf").write_bytes(SAMPLE.read_bytes() + b"\n")
    user.click("Zoom in")
    user.wait_to_see("its earlier text is shown instead")
    assert user.document.text.isVisible()


def test_highlights_stay_exact_after_emoji(qtbot):
    face = QFont()
    before, word = "😀𝒜😀 one ", "target"
    paragraph = Paragraph(before + word + " after", face, 1000)
    (rect,) = paragraph.rects(len(before), len(before + word))
    assert rect.left() == pytest.approx(QFontMetricsF(face).horizontalAdvance(before), abs=1)
    assert rect.width() == pytest.approx(QFontMetricsF(face).horizontalAdvance(word), abs=1)
    assert paragraph.index_at(rect.topLeft()) == len(before)


def test_a_long_text_scrolls_to_its_end_and_words_can_be_copied(user, write_report):
    text = write_report(paragraphs=400).read_text()
    user.paste(text + "\n\n" + "Each 🌳 stands in one endless paragraph. " * 300 + "The very end.")
    view = user.document.text
    user.press("End")
    last = view.span_of(len(user.session.document.sentences) - 1)
    rects = view.rects_of(last)
    assert view.view.contains(rects[-1])

    start = (rects[0].topLeft() - view.view.topLeft()).toPoint() + QPoint(0, 5)
    end = (rects[-1].bottomRight() - view.view.topLeft()).toPoint() - QPoint(0, 5)
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(view.viewport(), end)
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=end)
    user.press("Ctrl+C")
    assert QApplication.clipboard().text() == "The very end."


def test_text_from_a_document_is_never_markup(user, tmp_path):
    path = tmp_path / "R&D [*].html"
    title = "&lt;img src=x&gt; &lt;b&gt;Bold&lt;/b&gt; plans"
    path.write_text(f"<html><title>{title}</title><h1>{title}</h1><p>The plan is to plant trees.")
    user.open(path)
    assert user.sees("<img src=x> <b>Bold</b> plans")
    assert {x.textFormat() for x in user.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert user.window.windowHandle().title() == "R&D [*].html – Ringkas"
    assert tooltip("<b>") == "<qt>&lt;b&gt;</qt>"
    user.press("Ctrl+W")
    assert user.button(path.name).shortcut().isEmpty()
    assert "R&amp;D" in user.button(path.name).toolTip()
