"""Shows the screen that the workspace calls for. Each is built, and imported, when first needed."""

from collections.abc import Callable
from importlib import import_module

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget, QWidget

from ringkas_desktop.commands import Commands
from ringkas_desktop.state.activity import QUIET_MS
from ringkas_desktop.state.workspace import Screen, Workspace


class Screens(QStackedWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.commands = Commands(self, workspace)
        self._built: dict[Screen, QWidget] = {}
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._quiet.timeout.connect(self._show_screen)
        workspace.changed.connect(self._follow)
        self._show_screen()

    def screen_for(self, screen: Screen) -> QWidget:
        if screen not in self._built:
            self._built[screen] = self._build(screen)
            self.addWidget(self._built[screen])
        return self._built[screen]

    def prepare(self) -> None:
        """Build the reading screen ahead of need, in steps too short to be felt."""
        steps: list[Callable[[], object]] = [
            lambda: import_module("ringkas_desktop.screens.reading"),
            lambda: self.screen_for(Screen.READING),
            lambda: self.screen_for(Screen.READING).ensurePolished(),
            lambda: self.screen_for(Screen.OPENING),
        ]

        def take_step() -> None:
            steps.pop(0)()
            if steps:
                QTimer.singleShot(1, self, take_step)

        take_step()

    def _build(self, screen: Screen) -> QWidget:
        match screen:
            case Screen.WELCOME:
                from ringkas_desktop.screens.welcome import WelcomeScreen

                return WelcomeScreen(self._workspace, self.commands)
            case Screen.OPENING:
                from ringkas_desktop.screens.opening import OpeningScreen

                return OpeningScreen(self._workspace, self.commands)
            case Screen.READING:
                from ringkas_desktop.screens.reading import ReadingScreen

                return ReadingScreen(self._workspace, self.commands)
            case Screen.FILES:
                from ringkas_desktop.screens.files import FilesScreen

                return FilesScreen(self._workspace, self.commands)

    def _follow(self) -> None:
        """A file that opens quickly shows no flash of progress."""
        workspace = self._workspace
        if (
            workspace.screen is not Screen.OPENING
            or workspace.opening.error
            or not self.isVisible()
        ):
            self._show_screen()
        elif not self._quiet.isActive():
            self._quiet.start()

    def _show_screen(self) -> None:
        self._quiet.stop()
        widget = self.screen_for(self._workspace.screen)
        if widget is not self.currentWidget():
            self.setCurrentWidget(widget)
            widget.setFocus()
