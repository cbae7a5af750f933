"""The guide for readers, which ships with the program in each of its languages."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from ringkas_desktop.look.controls import column
from ringkas_desktop.translation import tr
from ringkas_resources import FOLDER

GUIDES = FOLDER / "guide"
SIZE, WIDEST_PICTURE = (780, 720), 700


class Guide(QDialog):
    def __init__(self, parent: QWidget, language: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Guide"))
        self.text = _Pages()
        self.text.setAccessibleName(tr("Guide"))
        self.text.setOpenLinks(False)
        self.text.document().setDocumentMargin(22)
        self.text.setMarkdown((GUIDES / f"{language}.md").read_text("utf-8"))
        self.setLayout(column(self.text))
        self.resize(SIZE[0], min(SIZE[1], parent.height()))
        self.finished.connect(self.deleteLater)


class _Pages(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Only the guide's own pictures, at a width that fits."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        picture = QImage(str(GUIDES / QUrl(name).path()))
        picture.setDevicePixelRatio(max(picture.width() / WIDEST_PICTURE, 1))
        return picture
