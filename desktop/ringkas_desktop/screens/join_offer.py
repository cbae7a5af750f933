"""The strip above a list of files that offers to read its photos as one document."""

from PySide6.QtWidgets import QFrame

from ringkas_desktop.look import controls
from ringkas_desktop.look.controls import Label, button, row
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import tr


class JoinOffer(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._batch = workspace.batch
        self._question = Label(scale=1.1, bold=True).wrapped()
        join = button(tr("Read as one document"), workspace.join_photos, "primary")
        decline = button(tr("Keep them separate"), self._batch.keep_photos_apart)
        self.setProperty("kind", "news")
        self.setLayout(row(self._question, join, decline, margins=(20, 12, 14, 12)))
        self._batch.changed.connect(self._show_offer)
        self._batch.listed.connect(self._show_offer)
        self._show_offer()

    def _show_offer(self) -> None:
        count = len(self._batch.photos)
        text = tr("Are these {count} photos the pages of one document?", count=count)
        controls.show_if(self, count > 1)
        if count > 1 and text != self._question.text():
            controls.announce(self, text)
        self._question.setText(text)
