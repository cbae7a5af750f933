"""The summary, with the key facts and the reader's questions beside it when there are any."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from ringkas.summary import Answer
from ringkas_desktop.commands import Commands
from ringkas_desktop.look import controls
from ringkas_desktop.state.session import Place, place_of
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.summary.passages import PassageList
from ringkas_desktop.summary.rows import answer_rows, fact_rows, summary_rows
from ringkas_desktop.summary.summary_list import SummaryList
from ringkas_desktop.translation import tr

SUMMARY, FACTS, ANSWERS = range(3)


class Tabs(QWidget):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self._workspace, self._session = workspace, workspace.session
        self.bar, self._lists = QTabBar(), QStackedWidget()
        for command in (commands.edit, commands.retitle):  # before the list opens its editor
            command.triggered.connect(lambda: self.bar.setCurrentIndex(SUMMARY))
        self.summary = SummaryList(workspace, commands)
        self.facts = PassageList(workspace, tr("Key facts"))
        self.answers = PassageList(workspace, tr("Questions"))
        self.bar.setAccessibleName(tr("What to show"))
        self.bar.setExpanding(False)
        self.bar.setDrawBase(False)
        self.bar.setUsesScrollButtons(False)
        self.bar.setElideMode(Qt.TextElideMode.ElideRight)
        self._all: tuple[PassageList, ...] = (self.summary, self.facts, self.answers)
        for passages in self._all:
            self.bar.addTab(passages.accessibleName())
            self._lists.addWidget(passages)
        self._strip = controls.frame("tabs", controls.row(self.bar, None, margins=(12, 0, 0, 0)))
        self.setLayout(controls.column(self._strip, self._lists, gap=0))
        self._shown_answers: tuple[Answer, ...] = ()
        self._shown_request = self._session.request
        self.bar.currentChanged.connect(self._lists.setCurrentIndex)
        self._session.opened.connect(lambda: self.bar.setCurrentIndex(SUMMARY))
        self._session.summary_changed.connect(self._show_summary)
        self._session.request_changed.connect(self._follow_request)
        self._session.answered.connect(self._go_to_answer)
        workspace.facts.changed.connect(self._show_facts)
        workspace.choices.wants_note.connect(self._add_note)
        commands.next_tab.triggered.connect(self._step)
        self._show_summary()
        self._show_facts()

    @property
    def current(self) -> PassageList:
        return self._all[self.bar.currentIndex()]

    def _add_note(self, place: Place) -> None:
        self.bar.setCurrentIndex(SUMMARY)
        self.summary.add_note(place)

    def _step(self) -> None:
        order = [(self.bar.currentIndex() + step) % self.bar.count() for step in (1, 2)]
        self.bar.setCurrentIndex(next(filter(self.bar.isTabVisible, order), SUMMARY))
        self.current.setFocus(Qt.FocusReason.TabFocusReason)

    def _follow_request(self) -> None:
        """A change to the summary's length, wording or scope is made to be seen."""
        before, self._shown_request = self._shown_request, self._session.request
        if self._session.request.differs_in_more_than(before, "questions"):
            self.bar.setCurrentIndex(SUMMARY)
        if (before.section, before.by_chapter) != self._session.chapter_choice:
            self.summary.start_at_top()

    def _show_summary(self) -> None:
        summary = self._session.summary
        self.summary.fill(summary_rows(summary) if summary else ())
        answers = summary.answers if summary else ()
        if answers != self._shown_answers or not answers:
            self._shown_answers = answers
            self.answers.fill(answer_rows(answers, self._session.documents))
            self._offer(ANSWERS, len(answers))

    def _show_facts(self) -> None:
        facts = self._workspace.facts.found
        self.facts.start_at_top()
        self.facts.fill(fact_rows(facts, self._session.documents))
        self._offer(FACTS, len(facts))

    def _go_to_answer(self, answer: Answer) -> None:
        self.bar.setCurrentIndex(ANSWERS)
        self._workspace.spotlight.go_to(place_of(answer.passages[0]) if answer.passages else None)
        self.answers.start_at_top()
        controls.announce(self, self.answers.rows.index(1).data())

    def _offer(self, tab: int, count: int) -> None:
        if not count and self.bar.currentIndex() == tab:
            self.bar.setCurrentIndex(SUMMARY)
        name = self._all[tab].accessibleName()
        with QSignalBlocker(self.bar):
            self.bar.setTabText(tab, f"{name} ({count})")
            self.bar.setTabVisible(tab, bool(count))
        controls.show_if(
            self._strip, self.bar.isTabVisible(FACTS) or self.bar.isTabVisible(ANSWERS)
        )
