"""The summary's own list of passages, in which the reader can write."""

from functools import partial

from PySide6.QtCore import QModelIndex, QRect, Qt
from PySide6.QtGui import QKeyEvent

from ringkas_desktop.commands import Commands
from ringkas_desktop.state.choices import standing_for
from ringkas_desktop.state.session import Place, place_of
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.summary.line_editor import LineEditor
from ringkas_desktop.summary.passages import PassageList
from ringkas_desktop.translation import tr, worded

_INSET = 12


class SummaryList(PassageList):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__(workspace, tr("Summary"), with_header=True)
        assert self.header
        self._choices = workspace.choices
        self.editor = LineEditor(self)
        self.doubleClicked.connect(self._edit)
        self.edit_wanted.connect(self._edit)
        self.header.title_wanted.connect(self._edit_title)
        commands.edit.triggered.connect(lambda: self._edit(self.currentIndex()))
        commands.retitle.triggered.connect(self._edit_title)
        self._session.finishing.connect(self.editor.finish)

    def add_note(self, place: Place) -> None:
        """Beneath its line, or at the top for a sentence that the note will bring in."""
        place = standing_for(place)
        rows = [
            n
            for n, row in enumerate(self.rows.rows)
            if row.passage and place_of(row.passage) == place
        ]
        over = self._in_view(self.rows.index(rows[-1] if rows else 0))
        over.setRect(over.left(), over.bottom() if rows else 0, over.width(), 0)
        self.editor.open(over, self._scale, "", partial(self._choices.write_note, place))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() not in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) or index.row() < 1:
            super().keyPressEvent(event)
        elif note := self.rows.rows[index.row()].note:
            self._choices.write_note(None, "", note)
        elif place := self._place_at(index):
            self._choices.toggle(place)
            after = self._place_at(index.siblingAtRow(index.row() + 1))
            self._workspace.spotlight.go_to(after, reveal=False)

    @property
    def _scale(self) -> float:
        return self._workspace.settings.text_size / 100

    def _edit(self, index: QModelIndex) -> None:
        row = self.rows.rows[max(index.row(), 0)]
        if row.note:
            keep = partial(self._choices.write_note, None, instead_of=row.note)
            self.editor.open(self._in_view(index), self._scale, row.note.text, keep)
        elif row.passage:
            keep = partial(self._choices.edit, place_of(row.passage))
            self.editor.open(self._in_view(index), self._scale, row.passage.text, keep)
        else:
            self._edit_title()

    def _edit_title(self) -> None:
        if summary := self._session.summary:
            self.start_at_top()
            over = QRect(_INSET, _INSET, self.viewport().width() - 2 * _INSET, 0)
            self.editor.open(over, self._scale, worded(summary.title), self._choices.retitle)

    def _in_view(self, index: QModelIndex) -> QRect:
        self.scrollTo(index)
        rect = self._painter.text_rect(index.row(), self.visualRect(index))
        return rect.adjusted(_INSET, 0, -_INSET, 0)
