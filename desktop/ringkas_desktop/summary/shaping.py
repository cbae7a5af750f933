"""The controls above the summary: length, wording and focus."""

import math

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QSlider, QStyle

from ringkas_desktop.commands import Commands
from ringkas_desktop.language import tr
from ringkas_desktop.look.controls import Label, Segments, action_button, column, row, text_box
from ringkas_desktop.look.icons import icon
from ringkas_desktop.state.workspace import Workspace

STEPS = 100
HANDLE = 18
FEWEST_WORDS, MOST_WORDS, LARGEST_SHARE = 20, 6000, 0.7
TYPING_PAUSE_MS = 350


class LengthSlider(QSlider):
    """Each step makes the summary longer by the same factor, so that one slider suits any size."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._session = workspace.session
        self.setAccessibleName(tr("Length of the summary"))
        self.setRange(0, STEPS)
        self.setSingleStep(3)
        self.setPageStep(12)
        self.valueChanged.connect(self._ask)
        self._session.options_changed.connect(self._show_length)
        self._show_length()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Bring the handle to the pointer, where Qt would move it by one page."""
        x, room = round(event.position().x()) - HANDLE // 2, self.width() - HANDLE
        if abs(x - room * self.value() / STEPS) > HANDLE / 2:
            self.setValue(QStyle.sliderValueFromPosition(0, STEPS, x, room))
        super().mousePressEvent(event)

    def _limits(self) -> tuple[float, float]:
        assert self._session.outcome
        whole, usual = self._session.outcome.document_words, self._session.outcome.default_words
        fewest = max(min(FEWEST_WORDS, usual / 2), 1)
        return fewest, max(min(whole * LARGEST_SHARE, MOST_WORDS), usual, 2 * fewest)

    def _words_at(self, step: int) -> int:
        fewest, most = self._limits()
        return round(fewest * math.pow(most / fewest, step / STEPS))

    def _ask(self, step: int) -> None:
        self._session.shape(words=self._words_at(step))

    def _show_length(self) -> None:
        if not (outcome := self._session.outcome):
            return
        words = self._session.options.words or max(outcome.default_words, 1)
        if words != self._words_at(self.value()):
            fewest, most = self._limits()
            with QSignalBlocker(self):
                self.setValue(round(STEPS * math.log(words / fewest, most / fewest)))


class ShapingBar(QFrame):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self._session, self._settings = workspace.session, workspace.settings
        self.setProperty("kind", "top")
        self.length = LengthSlider(workspace)
        self.more = action_button(commands.more_options, "quiet")
        self.more.setIcon(icon("options"))
        self.wording = Segments(
            tr("Wording"),
            (tr("Key sentences"), tr("The author's own sentences, whole")),
            (tr("Shortened"), tr("The same sentences, with spare words taken out")),
        )
        self.focus = text_box(tr("Focus on"), tr("Focus on…"))
        self.focus.setClearButtonEnabled(True)
        self.focus.setMaxLength(200)
        for clear in self.focus.findChildren(QAbstractButton):
            clear.setAccessibleName(tr("Clear"))
            clear.setIcon(icon("close", size=14))
        slider = row(Label(tr("Shorter"), muted=True), self.length, Label(tr("Longer"), muted=True))
        self.setLayout(
            column(
                row(slider, self.more, gap=12, margins=(4, 0, 0, 0)),
                row(self.wording, self.focus, gap=10),
                gap=8,
                margins=(18, 8, 14, 11),
            )
        )
        self._typing = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._apply_focus)
        self.focus.textEdited.connect(lambda: self._typing.start())
        self.focus.editingFinished.connect(self._apply_focus)
        self.wording.chosen.connect(lambda index: self._shorten(index == 1))
        commands.shorten.triggered.connect(self._shorten)
        commands.longer.triggered.connect(lambda: self._step_length(2))
        commands.shorter.triggered.connect(lambda: self._step_length(-2))
        commands.focus_on.triggered.connect(lambda: self.focus.setFocus())
        self._session.options_changed.connect(self._show_options)
        self._session.document_changed.connect(self._typing.stop)
        self._show_options()

    def _step_length(self, steps: int) -> None:
        self.length.setValue(self.length.value() + steps * self.length.singleStep())

    def _shorten(self, wanted: bool) -> None:
        self._settings.shorten = wanted
        self._session.shape(shorten=wanted)

    def _apply_focus(self) -> None:
        self._typing.stop()
        self._session.shape(focus=self.focus.text().strip())

    def _show_options(self) -> None:
        options = self._session.options
        self.wording.choose(int(options.shorten))
        if self.focus.text().strip() != options.focus and not self._typing.isActive():
            self.focus.setText(options.focus)
