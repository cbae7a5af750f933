"""A file that is being read, that needs its password, or that could not be opened."""

from PySide6.QtWidgets import QLineEdit, QWidget

from ringkas.errors import PasswordNeeded
from ringkas_desktop.commands import Commands
from ringkas_desktop.look import controls
from ringkas_desktop.look.controls import STRETCH, ElidedLabel, Label, button, column, row
from ringkas_desktop.look.icons import icon
from ringkas_desktop.look.theme import colours
from ringkas_desktop.screens.pages_so_far import PagesSoFar
from ringkas_desktop.state.activity import stage_name
from ringkas_desktop.state.workspace import Workspace, name_of
from ringkas_desktop.translation import say, tr

_SYMBOL = 52
_MOST_ROOM = 30  # times that of a stretch


class OpeningScreen(QWidget):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self._opening = workspace.opening
        self._symbol = Label().centred()
        self.name = ElidedLabel(scale=1.3, bold=True).centred()
        self.text = Label(scale=1.05, muted=True).wrapped().centred()
        self.progress = controls.ProgressBar()
        self.password = controls.text_box(tr("Password"))
        self.password.setEchoMode(QLineEdit.EchoMode.Password)
        self.password.returnPressed.connect(self._unlock)
        for field in (self.progress, self.password):
            field.setFixedWidth(300)
        self._back = button(tr("Go back"), workspace.go_back)
        self._cancel = button(tr("Cancel"), workspace.go_back)
        self._open = button(tr("Open it"), self._unlock, "primary")
        self._another = controls.action_button(commands.open, "primary", tr("Open another file"))
        centre = QWidget()
        centre.setFixedWidth(520)
        centre.setLayout(
            column(
                self._symbol,
                self.name,
                self.text,
                row(STRETCH, self.progress, self.password, STRETCH, margins=(0, 6, 0, 6)),
                row(STRETCH, self._back, self._cancel, self._open, self._another, STRETCH),
                gap=10,
            )
        )
        self.pages = PagesSoFar(workspace)
        beneath = row(STRETCH, self.pages, STRETCH, margins=(16, 0, 16, 0))
        beneath.setStretchFactor(self.pages, _MOST_ROOM)
        self._column = column(STRETCH, row(STRETCH, centre, STRETCH), beneath, 24, STRETCH)
        self._beneath = beneath
        self.setLayout(self._column)
        self._opening.changed.connect(self._show_state)
        self._show_state()

    def _unlock(self) -> None:
        if password := self.password.text():
            self._opening.unlock(password)

    def _show_state(self) -> None:
        job, error = self._opening.job, self._opening.error
        self.password.setText("")  # which, unlike `clear`, cannot be undone
        pages = self._opening.pages
        self.pages.show_pages(pages)
        self._column.setStretchFactor(self._beneath, _MOST_ROOM if pages else 0)
        if not job:
            return
        locked = isinstance(error, PasswordNeeded)
        failed = bool(error) and not locked
        symbol = "lock" if locked else "problem" if failed else "file"
        colour = colours().danger if failed else colours().accent
        self._symbol.setPixmap(icon(symbol, colour, _SYMBOL).pixmap(_SYMBOL))
        self.name.setText(tr("This could not be opened") if failed else name_of(job.source))
        stage, done, total = self._opening.progress
        self.progress.show_steps(done, total)
        if locked and job.password:
            self.text.setText(tr("That password did not open it. Please try again."))
        elif locked:
            self.text.setText(tr("This file is locked. Type its password, which is not stored."))
        else:
            self.text.setText(say(error.message) if error else stage_name(stage))
        for widget, shown in (
            (self._symbol, not pages),
            (self.progress, not error),
            (self.password, locked),
            (self._open, locked),
            (self._cancel, not failed),
            (self._back, failed),
            (self._another, failed),
        ):
            widget.setVisible(shown)
        self.setFocusProxy(self.password if locked else None)  # type: ignore[arg-type]
        if error:
            self.setFocus()
            controls.announce(self, self.text.text())
