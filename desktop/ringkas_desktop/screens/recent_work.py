"""The welcome screen's list of recent files, with the work that is kept for each."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ringkas_desktop.look import controls
from ringkas_desktop.look.controls import STRETCH, Label, button, column, row
from ringkas_desktop.look.icons import icon
from ringkas_desktop.look.theme import colours
from ringkas_desktop.state.settings import MOST_RECENT_FILES
from ringkas_desktop.state.workspace import Workspace, name_of
from ringkas_desktop.translation import tr

WIDEST_NAME = 300


class RecentWork(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        title = Label(tr("Recent work"), bold=True, muted=True)
        forget_all = button(tr("Forget everything"), workspace.forget_everything, "link")
        self.entries = [_Entry(workspace) for _ in range(MOST_RECENT_FILES)]
        heading = row(title, STRETCH, forget_all, margins=(9, 14, 0, 0))
        self.setLayout(column(heading, *self.entries, gap=0))
        workspace.changed.connect(self._list)
        self._list()

    def showEvent(self, event: QShowEvent) -> None:
        self._count()

    def _list(self) -> None:
        settings = self._workspace.settings
        recent = settings.recent
        controls.show_if(self, bool(recent))
        for index, entry in enumerate(self.entries):
            entry.show_files(settings.files_of(Path(recent[index])) if index < len(recent) else ())
        if self.isVisible():
            self._count()

    def _count(self) -> None:
        paths = [entry.path for entry in self.entries if entry.path]
        self._workspace.keeper.count_written(paths, self._workspace.recent_counted.emit)


class _Entry(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.path: Path | None = None
        self._name = button(tr("Recent work"), lambda: self._do(workspace.open_recent), "file")
        self._name.setIcon(icon("file", colours().muted))
        self._work = Label(muted=True)
        self._forget = button(tr("Forget"), lambda: self._do(workspace.forget), "link")
        layout = row(self._name, self._work, self._forget)
        layout.setStretchFactor(self._name, 1)
        self.setLayout(layout)
        workspace.recent_counted.connect(self._show_work)

    def show_files(self, files: tuple[Path, ...]) -> None:
        path = files[0] if files else None
        if path != self.path:
            self._work.clear()
        self.path = path
        self.setVisible(path is not None)
        if path:
            name = name_of(files)
            short = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, WIDEST_NAME)
            self._name.setText(" " + controls.literal(short))
            self._name.setAccessibleName(name)
            self._name.setToolTip(controls.tooltip(", ".join(map(str, files))))
            self._forget.setAccessibleName(tr("Forget {name}", name=name))

    def _show_work(self, counts: dict[Path, int]) -> None:
        count = counts.get(self.path) if self.path else None
        if count is None:
            self._work.clear()
        elif count > 1:
            self._work.setText(tr("{count} notes and edits", count=count))
        else:
            self._work.setText(tr("1 note or edit") if count else tr("In progress"))

    def _do(self, action: Callable[[Path], object]) -> None:
        if self.path:
            action(self.path)
