"""Key facts, questions, chapters and several documents, each from the window to a Word file."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import ringkas
from exporting.saved_files import word_text
from ringkas_desktop.look.page_box import PageBox
from ringkas_desktop.state.session import place_of
from ringkas_desktop.state.workspace import Screen
from ringkas_desktop.summary.tabs import ANSWERS, FACTS


def saved_as_word(user, path):
    user.click("Save as Word")
    user.answer_file_dialog(path)
    user.wait_to_see(f"Saved {path.name}")
    return word_text(path)


def row_with(passages, words):
    return next(n for n, row in enumerate(passages.rows.rows) if n and words in row.text)


def click_row(passages, words):
    index = passages.rows.index(row_with(passages, words))
    passages.scrollTo(index)
    point = passages.visualRect(index).center()
    QTest.mouseClick(passages.viewport(), Qt.MouseButton.LeftButton, pos=point)


def spotlit(user):
    document, sentence = user.workspace.spotlight.place
    return document.text_of(document.sentences[sentence])


def test_key_facts_stand_beside_the_summary_and_lead_to_their_place(user, lease_text, tmp_path):
    user.paste(lease_text)
    tabs = user.summary.tabs
    user.wait(lambda: tabs.bar.isVisible() and tabs.bar.isTabVisible(FACTS))
    user.press("Ctrl+K")
    assert tabs.current is tabs.facts
    row = tabs.facts.rows.rows[row_with(tabs.facts, "deposit")]
    assert [row.text[start:end] for start, end in row.strong] == ["£1,095", "12 March 2027"]
    click_row(tabs.facts, "deposit")
    assert spotlit(user).startswith("You must pay a deposit")
    assert "£1,095" in saved_as_word(user, tmp_path / "lease.docx").partition("Key facts")[2]


def test_a_story_shows_no_empty_list_of_facts(user):
    user.paste(
        "The fox crept along the hedge at dusk. An owl watched her from the old barn. "
        "She lay still until the moon rose over the wood. Then she slipped home to her cubs."
    )
    user.wait(lambda: user.workspace.facts.settled)
    assert not user.summary.tabs.bar.isVisible()


def test_questions_are_answered_stay_listed_and_can_be_kept(user, lease_text, tmp_path):
    user.paste(lease_text)
    tabs = user.summary.tabs
    user.session.change(sentences=1)
    user.press("Ctrl+L")
    user.type("when are the bins emptied\r")
    user.settle()
    assert tabs.bar.currentIndex() == ANSWERS and not user.session.request.focus
    assert spotlit(user) == "The bins are emptied on Tuesdays."
    assert tabs.answers.rows.rows[1].source == "Living in the house"
    user.press("Ctrl+D")
    user.settle()
    assert "2.2 The bins are emptied on Tuesdays." in user.sentences

    user.type("garden shed")
    user.click("Ask")
    user.settle()
    asked = [row.heading for row in tabs.answers.rows.rows if row.heading]
    assert asked == ["garden shed", "when are the bins emptied"]
    assert len(user.sentences) == 2
    questions = saved_as_word(user, tmp_path / "lease.docx").partition("\nQuestions\n")[2]
    assert (
        questions.index("bins emptied")
        < questions.index("Tuesdays")
        < questions.index("garden shed")
    )
    user.session.forget("garden shed")
    user.settle()
    assert tabs.bar.tabText(ANSWERS) == "Questions (1)"


def test_a_chapter_and_notes_for_every_chapter(user, book_text, tmp_path):
    user.paste(book_text)
    contents = user.document.contents
    user.click("Contents")

    def choose(words):
        (item,) = contents.findItems(words, Qt.MatchFlag.MatchContains)
        point = contents.visualItemRect(item).center()
        QTest.mouseClick(contents.viewport(), Qt.MouseButton.LeftButton, pos=point)
        user.settle()

    choose("Engines")
    assert all("diesel" in sentence for sentence in user.sentences)
    assert user.document.place() == user.session.document.chapters[1].start
    saved = saved_as_word(user, tmp_path / "one.docx")
    assert "Only “Chapter 2: Engines”" in saved and "canvas" not in saved

    choose("Notes for every chapter")
    assert len(user.sentences) == 9
    user.summary.options_bar.length.setValue(0)
    user.settle()
    assert len(user.sentences) == 3
    saved = saved_as_word(user, tmp_path / "all.docx")
    assert saved.index("Chapter 1: Sails") < saved.rindex("canvas") < saved.index("Chapter 2")


def test_every_letter_of_a_title_shows_in_the_contents_wherever_it_wraps(user):
    titles = ["The harbour and all of its many boats at sea"[:n] + "x" for n in range(15, 40)]
    user.paste(
        "# Book\n\n" + "".join(f"## {t}\n\n{'The boat left at dawn. ' * 40}\n\n" for t in titles)
    )
    user.click("Contents")
    contents = user.document.contents

    def picture(item):
        contents.scrollToItem(item)
        return contents.viewport().grab(contents.visualItemRect(item)).toImage()

    for title in titles:
        (item,) = contents.findItems(title, Qt.MatchFlag.MatchExactly)
        before = picture(item)
        item.setText(title[:-1] + "v")
        assert picture(item) != before, title


def test_the_page_box_takes_printed_numbers(qtbot):
    labels = ("i", "ii", "1", "2")
    box = PageBox("Page")
    qtbot.addWidget(box)
    box.show_page(replace(ringkas.parse("Rain fell."), page_count=4, page_labels=labels), 1)
    for typed, page in (("2", 4), ("II", 2), ("x", 2), ("3", 3)):
        box.selectAll()
        QTest.keyClicks(box, f"{typed}\r")
        assert (box.value(), box.text()) == (page, labels[page - 1])


def test_several_documents_are_asked_and_summarised_as_one(user, reports, tmp_path):
    (folder := tmp_path / "flood").mkdir()
    for name, text in reports.items():
        (folder / name).write_text(f"# Flood, in the {name[:-4]}\n\n{text}")
    user.drop(folder)
    user.wait(lambda: user.sees("3 of 3") and not user.workspace.batch.working)
    screen = user.window.screens.currentWidget()
    name, opening, _ = screen.files.model().index(0).data().split("\n")
    assert "Flood, in the courier" in name and opening in reports["courier.txt"]

    QTest.keyClicks(screen.question, "who promised new pumps\r")
    user.wait(lambda: user.workspace.spotlight.place)
    assert user.session.document.source.name == "herald.txt" and "pumps" in spotlit(user)
    user.session.change(sentences=6)
    user.settle()
    summary = user.summary.tabs.summary
    assert all(row.source in reports for row in summary.rows.rows[1:])
    click_row(summary, "soup")
    assert user.document.view.document.source.name == "gazette.txt"
    user.press("Ctrl+D")
    user.settle()
    assert len(user.sentences) == 5 and not any("soup" in line for line in user.sentences)

    saved = saved_as_word(user, tmp_path / "flood.docx")
    assert saved.startswith("Overview of 3 documents") and "gazette.txt: Flood, in the" in saved
    assert saved.partition("\nKey facts")[0].partition("\nQuestions")[0].count("burst its") == 1
    assert "40 homes" in saved and "75 homes" in saved
    user.press("Ctrl+W")
    assert user.workspace.screen is Screen.FILES
    user.click("Summarise together")
    user.settle()
    assert len(user.session.documents) == 3


def test_shortened_keeps_the_same_sentences_says_what_it_saved_and_is_marked(user):
    user.open_sample()
    chosen, words = set(user.session.passage_of), user.session.summary.counts.words
    user.click("Shortened")
    user.settle()
    saved = words - user.session.summary.counts.words
    assert set(user.session.passage_of) == chosen and saved > 1
    assert user.sees(f"{saved} words saved")
    user.click("Copy")
    user.wait(lambda: "shortened)" in QApplication.clipboard().text())


def test_an_answer_of_two_sentences_is_one_passage_and_is_kept_whole(user):
    pair = "The hall can be hired in the evening. Hiring it costs £40 for each evening."
    user.paste(f"You must pay the rent by 3 May or leave.\n\nBins go out on Monday.\n\n{pair}")
    user.session.change(method="lead", sentences=1)
    user.session.ask("can I hire the hall for an evening and what does it cost")
    user.settle()
    best = user.session.summary.answers[0].passages[0]
    assert (best.text, best.shortened) == (pair, False)
    user.workspace.choices.toggle(place_of(best))
    user.settle()
    assert " ".join(user.sentences[1:]) == pair
