"""The controls above the summary: length, wording and focus."""

from bisect import bisect_left

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QSlider, QSpinBox, QStyle

from ringkas.language.asking import is_question
from ringkas_desktop.commands import Commands
from ringkas_desktop.look.controls import (
    Label,
    Segments,
    action_button,
    button,
    column,
    row,
    text_box,
)
from ringkas_desktop.look.icons import icon
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import tr

STEPS = 100
HANDLE = 18
MOST_SENTENCES, MOST_PER_CHAPTER = 300, 20
PRESSES_END_TO_END = 16  # of Longer or Shorter
MOST_WORDS = 99_999
LONGEST_QUESTION = 200
TYPING_PAUSE_MS = 350
ROOM_FOR_CAPTIONS = 500


def sentence_counts(fewest: int, most: int) -> list[int]:
    """Each is longer than the last by the same factor, and by at least one sentence."""
    factor = most / fewest
    return sorted({round(fewest * factor ** (step / STEPS)) for step in range(STEPS + 1)})


class LengthSlider(QSlider):
    """Each step is another number of sentences. In a short document the last is its whole text."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._session = workspace.session
        self._counts = [1]
        self.setAccessibleName(tr("Length of the summary"))
        self.valueChanged.connect(self._ask)
        self._session.summary_changed.connect(self._show_length)
        self._session.request_changed.connect(self._show_length)
        self._show_length()

    def step(self, direction: int) -> None:
        self.setValue(self.value() + direction * self.pageStep())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Bring the handle to the pointer, where Qt would move it by one page."""
        x, room = round(event.position().x()) - HANDLE // 2, self.width() - HANDLE
        if abs(x - room * self.value() / max(self.maximum(), 1)) > HANDLE / 2:
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), x, room))
        super().mousePressEvent(event)

    def _ask(self, step: int) -> None:
        assert self._session.summary
        if self._counts[step] == self._session.summary.counts.scope_sentences:
            self._session.change(percent=100)
        else:
            self._session.change(sentences=self._counts[step])

    def _show_length(self) -> None:
        summary, request = self._session.summary, self._session.request
        if not summary or summary.request != request:  # the handle is ahead of the summary
            return
        most = min(summary.counts.scope_sentences, MOST_SENTENCES)
        fewest, shown = len(request.pinned) * (not request.section), len(summary.passages)
        if request.by_chapter:
            most, fewest = min(most, MOST_PER_CHAPTER), 1
            shown = max(len(part.passages) for part in summary.parts)
        self._counts = sentence_counts(min(fewest, most) or 1, most)
        with QSignalBlocker(self):
            self.setRange(0, len(self._counts) - 1)
            self.setPageStep(max(len(self._counts) // PRESSES_END_TO_END, 1))
            if request.exactly or request.sentences != self._counts[self.value()]:
                self.setValue(bisect_left(self._counts, shown))


class WordsBox(QSpinBox):
    """Shows the summary's length, and takes the length that the reader wants."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._session = workspace.session
        self.setAccessibleName(tr("Number of words"))
        self.setToolTip(tr("Type a number of words"))
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setKeyboardTracking(False)
        self.setRange(1, MOST_WORDS)
        self.valueChanged.connect(lambda words: self._session.change(words=words))
        self._session.summary_changed.connect(self._show_length)
        self._show_length()

    def _show_length(self) -> None:
        if summary := self._session.summary:
            each = len(summary.parts) if summary.request.by_chapter else 1
            with QSignalBlocker(self):
                self.setValue(summary.request.words or round(summary.counts.words / each))


class OptionsBar(QFrame):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self._session, self._settings = workspace.session, workspace.settings
        self.setProperty("kind", "top")
        self.length = LengthSlider(workspace)
        self.more = action_button(commands.more_options, "quiet")
        self.more.setIcon(icon("options"))
        widen = action_button(commands.summary_only, symbol="widen")
        self.wording = Segments(
            tr("Wording"),
            (tr("Key sentences"), tr("The author's own sentences, whole")),
            (tr("Shortened"), tr("The same sentences, with spare words taken out")),
        )
        self.focus = text_box(tr("Question or topic"), tr("Ask, or type a topic"))
        ask = button(tr("Ask"), self._ask)
        self.focus.setClearButtonEnabled(True)
        self.focus.setMaxLength(LONGEST_QUESTION)
        for clear in self.focus.findChildren(QAbstractButton):
            clear.setAccessibleName(tr("Clear"))
            clear.setIcon(icon("close", size=14))
        self.words = WordsBox(workspace)
        self._caption, self._more_text = Label(tr("Length"), muted=True), self.more.text()
        slider = row(self._caption, self.length, self.words, Label(tr("words"), muted=True))
        commands.exact_length.triggered.connect(
            lambda: self.words.setFocus(Qt.FocusReason.ShortcutFocusReason)
        )
        self.setLayout(
            column(
                row(slider, 8, self.more, widen, gap=2, margins=(4, 0, 0, 0)),
                row(self.wording, 4, self.focus, ask, gap=6),
                gap=6,
                margins=(18, 6, 14, 7),
            )
        )
        self._focus: str | None = None
        self._typing = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._apply_focus)
        self.focus.textEdited.connect(lambda: self._typing.start())
        self.focus.returnPressed.connect(self._ask_if_a_question)
        self.focus.editingFinished.connect(self._apply_focus)
        self.wording.chosen.connect(lambda index: self._shorten(index == 1))
        commands.shorten.triggered.connect(self._shorten)
        commands.longer.triggered.connect(lambda: self.length.step(1))
        commands.shorter.triggered.connect(lambda: self.length.step(-1))
        commands.focus_on.triggered.connect(lambda: self.focus.setFocus())
        self._session.request_changed.connect(self._show_options)
        self._session.opened.connect(self._typing.stop)
        self._show_options()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where room is short, it goes to the slider."""
        roomy = self.width() >= ROOM_FOR_CAPTIONS
        self._caption.setVisible(roomy)
        self.more.setText(self._more_text if roomy else "")

    def _shorten(self, wanted: bool) -> None:
        self._settings.shorten = wanted
        self._session.shorten(wanted)

    def _apply_focus(self) -> None:
        self._typing.stop()
        text = self.focus.text().strip()
        self._focus = None if is_question(text) else text or None
        self._session.change(focus=self._focus)

    def _ask_if_a_question(self) -> None:
        if is_question(self.focus.text()):
            self._ask()

    def _ask(self) -> None:
        question = self.focus.text().strip()
        self.focus.setFocus()
        if question:
            self.focus.clear()
            self._apply_focus()
            self._session.ask(question)

    def _show_options(self) -> None:
        request = self._session.request
        self.wording.choose(int(request.rewrite))
        if request.focus != self._focus:  # it was not typed here
            self._focus = request.focus
            self.focus.setText(request.focus or "")
