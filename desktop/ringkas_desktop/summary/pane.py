"""The summary between its controls and the buttons that save it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from ringkas_desktop.commands import Commands
from ringkas_desktop.look import controls
from ringkas_desktop.look.controls import (
    STRETCH,
    ElidedLabel,
    Label,
    action_button,
    button,
    column,
    row,
)
from ringkas_desktop.look.icons import icon
from ringkas_desktop.look.theme import colours
from ringkas_desktop.screens.activity_bar import ActivityBar
from ringkas_desktop.state.session import Session
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.summary.more_options import MoreOptions
from ringkas_desktop.summary.options_bar import OptionsBar
from ringkas_desktop.summary.tabs import Tabs
from ringkas_desktop.translation import say, tr

ROOM_BESIDE_A_NOTICE = 100


class SummaryPane(QWidget):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self._workspace = workspace
        self.options_bar = OptionsBar(workspace, commands)
        self.tabs = Tabs(workspace, commands)
        self.notices = NoticeBar(self, workspace.session)
        self.activity = ActivityBar(workspace.activity)
        self.more_options: MoreOptions | None = None
        others = button(tr("Other ways"), kind="menu")
        others.setAccessibleName(tr("Other ways to save"))
        menu = QMenu(others)
        menu.addActions([*commands.save_as.values(), commands.print])
        menu.addSeparator()
        menu.addMenu(commands.parts_menu(menu))
        others.setMenu(menu)
        buttons = row(
            action_button(commands.copy_summary, text=tr("Copy")),
            STRETCH,
            others,
            action_button(commands.save, "primary"),
            margins=(18, 7, 14, 7),
        )
        bottom = controls.frame("bottom", buttons)
        self.setLayout(
            column(self.options_bar, self.tabs, self.notices, self.activity, bottom, gap=0)
        )
        commands.more_options.triggered.connect(self._show_more_options)

    def _show_more_options(self) -> None:
        self.more_options = self.more_options or MoreOptions(self, self._workspace)
        self.more_options.show_below(self.options_bar.more)


class NoticeBar(QFrame):
    """What the reader should know about this summary, such as that it leaves some pages out.

    It takes one line until the reader asks for more.
    """

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.setProperty("kind", "notice")
        self.text, self._whole = ElidedLabel(at=Qt.TextElideMode.ElideRight), Label().wrapped()
        self._more = button(tr("More"), lambda: self._unfold(True), "link")
        symbol = controls.picture(icon("notice", colours().muted), 18)
        dismiss = controls.icon_button("close", tr("Dismiss"), self.hide)
        layout = row(symbol, self.text, self._whole, self._more, dismiss, margins=(20, 1, 10, 1))
        layout.setStretchFactor(self.text, 1)
        self.setLayout(layout)
        self.hide()
        session.opened.connect(self._forget)
        session.summary_changed.connect(self._show_notices)
        self._show_notices()

    def _forget(self) -> None:
        self.text.clear()
        self.hide()

    def _show_notices(self) -> None:
        summary = self._session.summary
        lines = [say(notice) for notice in summary.notices] if summary else []
        text = " ".join(lines)
        if text != self.text.text():
            self.setVisible(bool(text))
            self.text.setText(text)
            self._whole.setText("\n".join(lines))
            self._unfold(False)
            controls.announce(self, text)

    def _unfold(self, whole: bool) -> None:
        needed = self.text.fontMetrics().horizontalAdvance(self.text.text())
        self.text.setVisible(not whole)
        self._whole.setVisible(whole)
        self._more.setVisible(not whole and needed > self.width() - ROOM_BESIDE_A_NOTICE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._unfold(self.text.isHidden())
