"""The document beside its summary."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QSplitter

from ringkas_desktop.commands import Commands
from ringkas_desktop.document.pane import DocumentPane
from ringkas_desktop.state.session import Place
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.summary.pane import SummaryPane
from ringkas_desktop.translation import tr


class ReadingScreen(QSplitter):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self._workspace = workspace
        self.document = DocumentPane(workspace, commands)
        self.summary = SummaryPane(workspace, commands)
        self.addWidget(self.document)
        self.addWidget(self.summary)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(1)
        self.splitterMoved.connect(self._remember_share)
        commands.switch_side.triggered.connect(self._switch_side)
        commands.toggle.triggered.connect(lambda: self._at_spotlight(workspace.choices.toggle))
        commands.note.triggered.connect(
            lambda: self._at_spotlight(workspace.choices.wants_note.emit)
        )
        commands.mark.triggered.connect(lambda: self._at_spotlight(workspace.choices.toggle_mark))
        commands.summary_only.toggled.connect(self.document.setHidden)
        commands.find.triggered.connect(lambda: commands.summary_only.setChecked(False))
        workspace.history.changed.connect(workspace.activity.dismiss_offer)
        workspace.choices.made.connect(self._offer_undo)

    def showEvent(self, event: QShowEvent) -> None:
        share = self._workspace.settings.summary_share
        self.setSizes([100 * (100 - share), 100 * share])

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.document.view.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.document.find_bar.isVisible():
            self.document.find_bar.put_away()
        else:
            super().keyPressEvent(event)

    def _remember_share(self) -> None:
        self._workspace.settings.summary_share = round(100 * self.summary.width() / self.width())

    def _switch_side(self) -> None:
        view = self.document.view
        (self.summary.tabs.current if view.hasFocus() else view).setFocus(
            Qt.FocusReason.TabFocusReason
        )

    def _at_spotlight(self, carry_out: Callable[[Place], object]) -> None:
        if place := self._workspace.spotlight.place:
            carry_out(place)

    def _offer_undo(self, added: bool) -> None:
        text = tr("Added to the summary.") if added else tr("Removed from the summary.")
        self._workspace.activity.tell(text, (tr("Undo"), self._workspace.history.undo), brief=True)
