"""The small round button, and the menu, that add a sentence to the summary or remove it."""

from PySide6.QtCore import QObject, QPoint, QSize, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from ringkas_desktop.look.controls import button
from ringkas_desktop.look.icons import icon
from ringkas_desktop.look.theme import colours
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import tr

SIDE = 24


def toggle_name(workspace: Workspace, sentence: int | None) -> str:
    if sentence in workspace.session.passage_of:
        return tr("Remove from the summary")
    return tr("Add to the summary")


class ToggleButton(QObject):
    def __init__(self, viewport: QWidget, workspace: Workspace) -> None:
        super().__init__(viewport)
        self._viewport, self._workspace = viewport, workspace
        self.sentence: int | None = None
        self.button = button(toggle_name(workspace, None), self._toggle, "round")
        self.button.setText("")
        self.button.setParent(viewport)
        self.button.setFixedSize(SIDE, SIDE)
        self.button.setIconSize(QSize(14, 14))
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has a command for this
        self.hide()
        workspace.session.summary_changed.connect(self.hide)

    def offer(self, sentence: int, centre: QPoint) -> None:
        if not self._workspace.choices.can_toggle(sentence):
            self.hide()
            return
        self.sentence = sentence
        name = toggle_name(self._workspace, sentence)
        symbol = "minus" if sentence in self._workspace.session.passage_of else "plus"
        self.button.setIcon(icon(symbol, colours().accent, 14))
        self.button.setAccessibleName(name)
        self.button.setToolTip(name)
        self.button.move(centre - QPoint(SIDE // 2, SIDE // 2))
        self.button.show()
        self._viewport.update()

    def hide(self) -> None:
        self.sentence = None
        self.button.hide()
        self._viewport.update()

    def show_menu(self, sentence: int, text: str, at: QPoint) -> None:
        choices, menu = self._workspace.choices, QMenu(self._viewport)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        toggle = menu.addAction(toggle_name(self._workspace, sentence))
        toggle.setEnabled(choices.can_toggle(sentence))
        toggle.triggered.connect(lambda: choices.toggle(sentence))
        copy = menu.addAction(tr("Copy"))
        copy.triggered.connect(lambda: QApplication.clipboard().setText(text))
        menu.popup(at)

    def _toggle(self) -> None:
        if self.sentence is not None:
            self._workspace.choices.toggle(self.sentence)
