"""The strip above an e-mail that offers its attachments, and above one that leads back."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QSizePolicy

from ringkas.document import Attachment
from ringkas_desktop.commands import Commands
from ringkas_desktop.look import controls
from ringkas_desktop.look.controls import STRETCH, Label, button, row
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import tr

MOST_BUTTONS = 4
WIDEST_NAME = 170
AROUND_A_NAME, MARGINS = 32, 40


class AttachmentBar(QFrame):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self._workspace = workspace
        self._offered: tuple[Attachment, ...] = ()
        self._back = button(tr("Back to the e-mail"), workspace.go_back, "link")
        self._title = Label(tr("Attachments"), muted=True)
        self._buttons = [
            button(tr("Open an attachment"), partial(self._open, place), "chip")
            for place in range(MOST_BUTTONS)
        ]
        self._more = button(tr("Open an attachment"), self._list_all, "link")
        self.menu = QMenu(tr("Attachments"), self)
        self.menu.triggered.connect(lambda action: self._open(action.data()))
        self.setProperty("kind", "top")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        parts = (self._back, self._title, *self._buttons, self._more, STRETCH)
        self.setLayout(row(*parts, margins=(12, 6, 10, 6)))
        commands.attachment.triggered.connect(self._open_or_list)
        workspace.session.document_changed.connect(self._show_document)
        self._show_document()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _show_document(self) -> None:
        documents = self._workspace.session.documents
        document = documents[0] if len(documents) == 1 else None
        self._offered = document.attachments if document else ()
        is_attached = bool(document and document.attachment)
        self._back.setVisible(is_attached)
        self._title.setVisible(bool(self._offered))
        for chip, attachment in zip(self._buttons, self._offered, strict=False):
            self._name(chip, attachment.name)
        self._fit()
        controls.show_if(self, is_attached or bool(self._offered))

    def _name(self, chip: QPushButton, name: str) -> None:
        short = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, WIDEST_NAME)
        chip.setText(controls.literal(short))
        chip.setAccessibleName(tr("Open the attachment {name}", name=name))
        chip.setToolTip(controls.tooltip(name))

    def _fit(self) -> None:
        """Those that there is no room for are in a menu."""
        self._more.setText(tr("{count} more", count=len(self._offered)))
        others = (self._title, self._more, *[self._back] * (not self._back.isHidden()))
        room, shown = self.width() - MARGINS - sum(part.sizeHint().width() for part in others), 0
        for place, chip in enumerate(self._buttons):
            room -= self.fontMetrics().horizontalAdvance(chip.text()) + AROUND_A_NAME
            fits = place < len(self._offered) and (room >= 0 or not place)
            chip.setVisible(fits)
            shown += fits
        self._more.setText(tr("{count} more", count=len(self._offered) - shown))
        self._more.setVisible(shown < len(self._offered))

    def _open(self, place: int) -> None:
        self._workspace.open_attachment(self._offered[place])

    def _open_or_list(self) -> None:
        if len(self._offered) == 1:
            self._open(0)
        else:
            self._list_all()

    def _list_all(self) -> None:
        self.menu.clear()
        for place, attachment in enumerate(self._offered):
            self.menu.addAction(controls.literal(attachment.name)).setData(place)
        self.menu.popup(self.mapToGlobal(self._title.geometry().bottomLeft()))
        self.menu.setActiveAction(self.menu.actions()[0])
