"""The first screen: somewhere to drop a document, and the other ways to begin."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from ringkas_desktop.commands import Commands
from ringkas_desktop.look import controls
from ringkas_desktop.look.controls import STRETCH, Label, action_button, column, row
from ringkas_desktop.look.icons import app_icon, icon
from ringkas_desktop.look.theme import colours
from ringkas_desktop.screens.activity_bar import ActivityBar
from ringkas_desktop.screens.recent_work import RecentWork
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import tr

WIDTH = 580


class WelcomeScreen(QWidget):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self.drop_area = _drop_area(commands)
        self.recent = RecentWork(workspace)
        name = row(
            STRETCH,
            controls.picture(app_icon(), 44),
            Label("Ringkas", scale=2.1, bold=True),
            STRETCH,
            gap=10,
        )
        tagline = Label(tr("The key sentences of any document, at once."), scale=1.15, muted=True)
        private = row(
            STRETCH,
            controls.picture(icon("lock", colours().muted, 16), 16),
            Label(tr("Your files stay on this computer. Nothing is sent anywhere."), muted=True),
            STRETCH,
            gap=6,
        )
        centre = QWidget()
        centre.setFixedWidth(WIDTH)
        centre.setLayout(
            column(name, tagline.centred(), 12, self.drop_area, 2, private, self.recent)
        )
        page = QWidget()
        page.setLayout(
            column(STRETCH, row(STRETCH, centre, STRETCH), STRETCH, margins=(0, 12, 0, 20))
        )
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(page)
        self.setLayout(column(scroller, ActivityBar(workspace.activity), gap=0))

    def show_dropping(self, dropping: bool) -> None:
        controls.restyle(self.drop_area, "dropping" if dropping else "drop")


def _drop_area(commands: Commands) -> QFrame:
    layout = column(
        controls.picture(icon("file", colours().accent, 44), 44),
        Label(tr("Drop a document here"), scale=1.35, bold=True).centred(),
        Label(
            tr("PDF, Word, photos, text and more. Several files or a folder work too."), muted=True
        )
        .wrapped()
        .centred(),
        10,
        row(
            STRETCH,
            action_button(commands.open, "primary", tr("Open a file")),
            action_button(commands.paste),
            action_button(commands.sample),
            STRETCH,
        ),
        gap=6,
        margins=(24, 30, 24, 34),
    )
    return controls.frame("drop", layout)
