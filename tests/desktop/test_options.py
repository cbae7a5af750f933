from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ringkas.child_processes import Channel
from ringkas_desktop.document.highlighting import highlights
from ringkas_desktop.look.theme import LIGHT
from ringkas_desktop.state.session import place_of

GERMAN = (
    "Die Stadt hat im letzten Jahr tausend Bäume entlang der Hauptstraße gepflanzt. "
    "Die Temperatur ist dort gesunken, und mehr Leute gehen zu Fuß zum Markt. "
    "Die Händler sagen, dass sie seit dem Beginn des Projekts mehr verkaufen."
)


def test_the_summary_follows_the_slider_while_it_is_held_and_keeps_its_place(user):
    user.open_sample()
    slider, passages = user.summary.options_bar.length, user.summary.tabs.summary
    slider.setValue(slider.maximum() - 12)
    user.settle()
    passages.verticalScrollBar().setValue(passages.visualRect(passages.rows.index(5)).top() + 3)
    user.document.view.marks.setValue(300)
    top = user.sentences[4]

    def bottom_of_top():
        return passages.visualRect(passages.rows.index(user.sentences.index(top) + 1)).bottom()

    place, count = bottom_of_top(), len(user.sentences)
    slider.setSliderDown(True)
    slider.setSliderPosition(slider.maximum())
    user.settle()
    assert len(user.sentences) > count
    assert len(user.document.view.marks.highlights) > count
    assert bottom_of_top() == place
    assert user.document.view.marks.value() == 300
    for position in range(slider.maximum(), -1, -1):
        slider.setSliderPosition(position)
    user.settle()
    assert 1 <= len(user.sentences) <= 2


def test_shortened_sentences_fill_in_and_the_source_shows_what_was_kept(user):
    user.open_sample()
    user.click("Shortened")
    user.settle()
    passage = next(passage for passage in user.session.summary.passages if passage.shortened)
    assert passage.text in user.sentences
    source = passage.sources[0]
    tints = list(highlights(user.workspace, [place_of(passage).sentence], LIGHT))
    assert tints[0] == ((source.start, source.end), LIGHT.highlight_left_out)
    assert tints[1:] == [(span, LIGHT.highlight) for span in passage.kept]
    user.click("Key sentences")
    user.settle()
    assert all(sentence in user.session.document.text for sentence in user.sentences)


def test_a_long_summary_is_shortened_a_part_at_a_time(user):
    user.open_sample()
    user.summary.options_bar.length.setValue(1000)
    user.settle()
    counts = []
    user.session.summary_changed.connect(
        lambda: counts.append(sum(passage.shortened for passage in user.session.summary.passages))
    )
    user.click("Shortened")
    user.settle()
    assert counts[0] == 0
    assert 0 < counts[1] < counts[-1]


def test_shortening_can_be_cancelled_and_is_not_for_german(user):
    user.paste(GERMAN)
    before = user.sentences
    user.click("Shortened")
    user.idle_worker().suspend()
    user.click("Cancel")
    user.settle()
    assert user.button("Key sentences").isChecked()
    assert user.sentences == before
    user.click("Shortened")
    user.wait_to_see("Only English and Malay can be shortened")


def test_focus_page_range_and_method(user):
    user.open_sample()
    phrase = user.session.summary.key_phrases[0]
    user.click(phrase)
    assert user.summary.options_bar.focus.text() == phrase
    user.click(phrase)
    assert user.summary.options_bar.focus.text() == ""
    user.press("Ctrl+L")
    user.type("angsana\r")
    user.settle()
    assert any("angsana" in sentence for sentence in user.sentences)
    user.press("Ctrl+A")
    user.type("zeppelin")
    user.wait_to_see("zeppelin")
    user.click("Clear")
    user.wait(lambda: not user.summary.notices.isVisible())

    user.click("More options")
    options = user.summary.more_options
    options.last.setValue(2)
    options.first.setValue(2)
    user.settle()
    assert {passage.page for passage in user.session.summary.passages} == {2}
    user.click("All pages")
    QTest.keyClick(options.method.box, Qt.Key.Key_Down)
    user.settle()
    assert user.sees("Takes the start")
    assert {passage.page for passage in user.session.summary.passages} == {1}
    assert user.workspace.settings.method == "lead"


def test_adding_and_removing_a_sentence_disturbs_no_other_and_can_be_undone(user):
    user.open_sample()
    chosen, spare = set(user.session.passage_of), user.spare_sentence()
    QTest.mouseMove(user.document.view.viewport(), user.point_on(spare))
    user.click("Add to the summary")
    user.settle()
    assert set(user.session.passage_of) == chosen | {spare}

    passages, first = user.summary.tabs.summary, min(chosen)
    point = passages.visualRect(passages.rows.index(user.session.passage_of[first] + 1)).center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, QPoint(400, 400))
    QApplication.sendEvent(passages.viewport(), event)
    menu = QApplication.activePopupWidget()
    assert menu.actions()[0].text() == "Remove from the summary"
    QTest.mouseClick(
        menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(menu.actions()[0]).center()
    )
    user.settle()
    assert set(user.session.passage_of) == chosen - {first} | {spare}

    user.click("Undo")
    user.activate()
    user.press("Ctrl+Z")
    user.settle()
    assert set(user.session.passage_of) == chosen
    user.choose("Edit", "Redo")
    user.summary.options_bar.length.setValue(0)
    user.settle()
    assert spare in user.session.passage_of


def test_every_step_of_the_slider_changes_the_summary_up_to_the_whole_text(user, write_report):
    user.open(write_report(paragraphs=4))
    slider, seen = user.summary.options_bar.length, []
    for step in range(slider.maximum() + 1):
        slider.setValue(step)
        user.settle()
        seen.append(len(user.sentences))
    assert seen == list(range(1, 13))


def test_a_partial_summary_says_so_with_the_words_of_its_own_pages(user):
    user.open_sample()
    whole = user.session.summary.counts.scope_words
    user.session.change(pages=(2, 2), focus="trees")
    user.wait_to_see("Only page 2")
    part = user.session.summary.counts.scope_words
    assert part < whole and user.sees("Focused on “trees”") and user.sees(f"from {part}\xa0words")


def test_any_sentence_can_be_added_and_a_lead_in_comes_with_an_item(user, ferry_text):
    rules = "You must not:\n\n- feed the gulls\n- climb the rails\n\n```\nfare = 12\n```"
    user.paste(f"{ferry_text}\n{rules}")
    user.session.change(method="lead")
    user.settle()
    document = user.session.document
    place = {document.text_of(sentence): n for n, sentence in enumerate(document.sentences)}
    assert not document.sentences[place["fare = 12"]].body
    for sentence in ("fare = 12", "You must not:"):
        user.click_sentence(place[sentence])
        user.click("Add to the summary")
        user.settle()
    rows = user.summary.tabs.summary.rows
    assert user.sentences[-2:] == ["feed the gulls", "fare = 12"]
    assert rows.index(rows.rowCount() - 2).data() == "You must not:\nfeed the gulls"
    assert list(highlights(user.workspace, [place["You must not:"]], LIGHT))


def test_a_document_crosses_to_a_worker_only_when_the_worker_lacks_it(user, monkeypatch):
    user.open_sample()
    sent, send = [], Channel.send
    monkeypatch.setattr(Channel, "send", lambda end, what: (sent.append(what), send(end, what)))
    for fresh_worker, crossings in ((False, 0), (True, 1), (False, 1)):
        if fresh_worker:
            user.workspace.engine.stop()
        user.summary.options_bar.length.step(1)
        user.settle()
        assert sent.count(user.session.document) == crossings


def test_a_typed_number_of_words_is_come_near_and_never_passed(user):
    user.open_sample()
    for limit in range(60, 300, 23):
        user.press("Ctrl+Shift+L")
        user.type(f"{limit}\r")
        user.settle()
        assert limit - 15 <= user.session.summary.counts.words <= limit
