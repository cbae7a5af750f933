"""The small round button, and the menu, that add a sentence to the summary or remove it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, QSize, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from ringkas import quoting
from ringkas.request import Note
from ringkas.summary import Passage
from ringkas_desktop.look.controls import button
from ringkas_desktop.look.icons import icon
from ringkas_desktop.look.theme import colours
from ringkas_desktop.state.choices import anchor_of
from ringkas_desktop.state.session import Place, place_of
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import say, tr

SIDE = 24


class ToggleButton(QObject):
    def __init__(self, viewport: QWidget, workspace: Workspace) -> None:
        super().__init__(viewport)
        self._viewport, self._workspace = viewport, workspace
        self.place: Place | None = None
        self.button = button(self._name(None), self._toggle, "round")
        self.button.setText("")
        self.button.setParent(viewport)
        self.button.setFixedSize(SIDE, SIDE)
        self.button.setIconSize(QSize(14, 14))
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has a command for this
        self.hide()
        workspace.session.summary_changed.connect(self.hide)

    def offer(self, place: Place, centre: QPoint) -> None:
        if not self._workspace.choices.can_toggle(place):
            self.hide()
            return
        self.place = place
        symbol = "minus" if place in self._workspace.session.places else "plus"
        self.button.setIcon(icon(symbol, colours().accent, 14))
        self.button.setAccessibleName(self._name(place))
        self.button.setToolTip(self._name(place))
        self.button.move(centre - QPoint(SIDE // 2, SIDE // 2))
        self.button.show()
        self._viewport.update()

    def hide(self) -> None:
        self.place = None
        self.button.hide()
        self._viewport.update()

    def show_menu(
        self,
        passage: Passage | None,
        at: QPoint,
        *,
        selected: str = "",
        question: str = "",
        note: Note | None = None,
        edit: Callable[[], object] | None = None,
    ) -> None:
        """`selected` is what Copy takes in the passage's place."""
        workspace, menu = self._workspace, QMenu(self._viewport)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def add(text: str, carry_out: Callable[[], object], enabled: bool = True) -> None:
            action = menu.addAction(text)
            action.setEnabled(enabled)
            action.triggered.connect(lambda: carry_out())

        if passage:
            place, choices, copy = place_of(passage), workspace.choices, QApplication.clipboard()
            add(self._name(place), lambda: choices.toggle(place), choices.can_toggle(place))
            if edit:
                add(tr("Change the line"), edit)
            add(tr("Add a note"), lambda: choices.wants_note.emit(place))
            is_marked = anchor_of(place) in workspace.session.request.marked
            marking = tr("Remove my highlight") if is_marked else tr("Highlight")
            add(marking, lambda: choices.toggle_mark(place))
            menu.addSeparator()
            add(tr("Copy"), lambda: copy.setText(selected or quoting.alone(passage, say)))
            add(tr("Copy with source"), lambda: copy.setText(quoting.with_source(passage, say)))
        if note and edit:
            add(tr("Change the note"), edit)
            add(tr("Delete the note"), lambda: workspace.choices.write_note(None, "", note))
        if passage and question:
            add(tr("Show the sentences around it"), lambda: workspace.spotlight.go_to(place))
        if question:
            add(tr("Remove this question"), lambda: workspace.session.forget(question))
        menu.popup(at)

    def _name(self, place: Place | None) -> str:
        if place in self._workspace.session.places:
            return tr("Remove from the summary")
        return tr("Add to the summary")

    def _toggle(self) -> None:
        if self.place:
            self._workspace.choices.toggle(self.place)
