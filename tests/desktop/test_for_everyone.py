import json
import re

import docx
import psutil
import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAccessible, QAction, QColor, QPalette, QTextDocument
from PySide6.QtWidgets import QWidget

from ringkas_desktop.guide import GUIDES, Guide
from ringkas_desktop.look.theme import DARK, LIGHT, of_contrast_theme
from ringkas_desktop.state.settings import Settings
from ringkas_desktop.state.workspace import Screen
from ringkas_desktop.translation import language_for
from ringkas_desktop.window import SMALLEST


def contrast(*pair):
    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_contrast_meets_wcag_aa(theme):
    highlights = (
        "highlight highlight_left_out current current_left_out found found_current own_highlight"
    )
    for ink, grounds in {
        "text": f"window surface hover notice accent_wash danger_wash {highlights}",
        "muted": "window surface desk highlight_left_out",
        "accent": "window surface accent_wash",
        "own": "surface window highlight_left_out",
        "on_accent": "accent accent_hover",
        "danger": "surface accent_wash",
    }.items():
        for ground in grounds.split():
            assert contrast(getattr(theme, ink), getattr(theme, ground)) >= 4.5, (ink, ground)
    assert contrast(theme.mark, theme.surface) >= 3
    assert contrast(theme.found_mark, theme.surface) >= 3


def test_colours_can_change_while_a_page_is_being_drawn(user):
    user.open_sample()
    painter = psutil.Process(user.workspace.painter.pid)
    painter.suspend()
    user.click("Zoom in")
    user.wait(lambda: user.workspace.painter.busy)
    user.choose("View", "Colours", "Dark")
    painter.resume()
    user.wait(lambda: user.document.pages.store.images)
    assert user.document.pages.grab().toImage().pixelColor(3, 3).name() == DARK.desk


def test_the_language_follows_the_system(monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("ms_MY"))
    assert (language_for("system"), language_for("en")) == ("ms", "en")
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("de_DE"))
    assert language_for("system") == "en"


def test_malay_dark_and_text_size_apply_at_once_and_are_remembered(start, write_report, tmp_path):
    user = start()
    user.open(write_report(paragraphs=40))
    user.document.text.marks.setValue(900)
    summary, height = user.sentences, user.document.text.content_height
    user.choose("View", "Larger text")
    assert user.document.text.content_height > height
    place = user.document.place()
    user.choose("View", "Colours", "Dark")
    user.choose("View", "Language / Bahasa", "Bahasa Melayu")
    user.wait(lambda: abs(user.document.place() - place) < 200)
    assert user.sentences == summary
    assert user.document.text.grab().toImage().pixelColor(5, 5).name() == DARK.surface

    user.click("Simpan sebagai Word")
    user.answer_file_dialog()
    user.wait_to_see("report - ringkasan.docx telah disimpan")
    saved = docx.Document(tmp_path / "report - ringkasan.docx")
    assert "Ringkasan report.txt" in "\n".join(paragraph.text for paragraph in saved.paragraphs)
    user.drop(tmp_path / "gone.pdf")
    user.wait_to_see("gone.pdf tidak ditemui")
    user.window.resize(user.window.width(), 510)
    user.window.close()

    stored = Settings.load(tmp_path / "settings.json")
    assert (stored.language, stored.theme, stored.text_size) == ("ms", "dark", 110)
    assert start(size=None).window.height() == 510


@pytest.mark.parametrize("language", ["en", "ms"])
def test_every_screen_fits_the_smallest_window_and_names_its_controls(start, language):
    user = start(language=language, recent=["a.pdf"])
    user.click("Try a sample" if language == "en" else "Cuba contoh")
    user.settle()
    user.press("Ctrl+F")
    user.press("Ctrl+,")
    for screen in Screen:
        needed = user.window.screens.screen_for(screen).minimumSizeHint()
        assert needed.width() <= SMALLEST[0], screen
        assert needed.height() <= SMALLEST[1] - user.window.menuBar().height(), screen
    for control in user.window.findChildren(QWidget):
        inner = control.focusProxy() or control.objectName().startswith("qt_")
        if control.focusPolicy() & Qt.FocusPolicy.TabFocus and not inner:
            interface = QAccessible.queryAccessibleInterface(control)
            assert control.accessibleName() or interface.text(QAccessible.Text.Name), control


def test_the_main_job_needs_only_the_keyboard(user, write_report, tmp_path):
    shortcuts = [k.toString() for a in user.window.findChildren(QAction) for k in a.shortcuts()]
    assert len(shortcuts) == len(set(shortcuts))
    user.press("Ctrl+O")
    user.answer_file_dialog(write_report())
    user.settle()
    count = len(user.sentences)
    for _ in range(5):
        user.press("Ctrl+]")
    user.settle()
    assert len(user.sentences) > count

    user.press("Right")
    while (at := user.workspace.spotlight.sentence) in {0, *user.session.passage_of}:
        user.press("Right")
    user.press("Ctrl+D")
    user.settle()
    assert at in user.session.passage_of

    user.press("F6")
    for key in ("Home", "Up", "Down"):
        user.press(key)
    removed = user.sentences[1]
    user.press("Delete")
    user.settle()
    assert removed not in user.sentences
    user.press("Ctrl+S")
    user.answer_file_dialog()
    user.wait((tmp_path / "report - summary.docx").exists)


@pytest.mark.parametrize(
    "stored",
    [
        b"",
        b"\xff\xfe\x00{",
        b"[" * 100_000,
        b"[1, 2]",
        json.dumps(
            {
                "theme": 7,
                "text_size": -5,
                "method": "magic",
                "shorten": "yes",
                "summary_share": 1e9,
                "geometry": "\ud800 AAAA",
                "recent": [3, None, "a\0b", "\ud800", ""],
                "from a later version": True,
            }
        ).encode(),
    ],
    ids=["empty", "binary", "deep", "list", "wrong values"],
)
def test_damaged_settings_do_not_stop_it_starting(start, tmp_path, stored):
    (tmp_path / "settings.json").write_bytes(stored)
    user = start()
    assert user.sees("Drop a document here")
    assert user.window.close()
    mended = Settings.load(tmp_path / "settings.json")
    assert (mended.theme, mended.text_size, mended.method) == ("system", 100, "auto")


def test_a_small_screen_shows_five_lines_and_can_give_the_summary_all_its_width(start, lease_text):
    user = start(size=(910, 480))  # 1366×768 at 150%, less the task bar and the title bar
    title = "# An agreement " + "with a very long title " * 6
    user.paste(f"{title}\n\n{lease_text.partition(chr(10))[2]}")
    user.session.change(sentences=8, focus="zeppelin " * 4)
    user.wait(lambda: user.summary.notices.isVisible() and user.summary.tabs.bar.isVisible())
    passages = user.summary.tabs.summary
    room = passages.viewport().height() - passages.visualRect(passages.rows.index(1)).top()
    assert room >= 5 * passages.itemDelegate().line
    assert user.summary.options_bar.length.width() >= 100
    user.press("F11")
    user.wait(lambda: user.summary.width() == user.window.width())


def test_a_contrast_theme_gives_its_own_colours():
    system = QPalette()
    for role, colour in (("Base", "#000000"), ("Text", "#ffff00"), ("Link", "#00ffff")):
        system.setColor(QPalette.ColorRole[role], QColor(colour))
    theme = of_contrast_theme(system)
    assert (theme.surface, theme.muted, theme.accent) == ("#000000", "#ffff00", "#00ffff")
    assert theme.highlight == DARK.highlight


@pytest.mark.parametrize(("language", "words"), [("en", "Ask a question"), ("ms", "Tanya soalan")])
def test_f1_opens_the_guide_with_its_pictures(start, language, words):
    user = start(language=language)
    user.press("F1")
    guide = user.window.findChild(Guide)
    assert guide.isVisible() and words in guide.text.toPlainText()
    pictures = re.findall(r"!\[.*?\]\((.*?)\)", (GUIDES / f"{language}.md").read_text("utf-8"))
    kind = QTextDocument.ResourceType.ImageResource.value
    assert pictures and not any(guide.text.loadResource(kind, name).isNull() for name in pictures)


def test_two_windows_keep_each_others_settings(tmp_path):
    file = tmp_path / "settings.json"
    file.write_text(json.dumps({"recent": ["old.pdf", "gone.pdf"]}))
    first, second = Settings.load(file), Settings.load(file)
    first.theme, first.recent = "dark", ["a.pdf", "old.pdf"]
    second.text_size = 150
    second.remember("b.pdf")
    for settings in (first, second, first):
        settings.save()
    merged = Settings.load(file)
    assert (merged.theme, merged.text_size) == ("dark", 150)
    assert merged.recent == ["b.pdf", "a.pdf", "old.pdf"]
