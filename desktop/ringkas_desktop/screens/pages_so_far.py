"""The pages of a scan that have been recognised, to read while the rest are."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from ringkas.progress import PageRead
from ringkas_desktop.look.theme import font
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import tr

_WIDEST, _MARGIN = 760, 24
_ABOVE_PAGE, _ABOVE_PARAGRAPH = 26, 10


class PagesSoFar(QTextEdit):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self._settings, self._shown = workspace.settings, 0
        self.setAccessibleName(tr("The pages read so far"))
        self.setAcceptDrops(False)  # a file dropped anywhere is meant for the window
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMaximumWidth(_WIDEST)
        self.document().setDocumentMargin(_MARGIN)

    def show_pages(self, pages: Sequence[PageRead]) -> None:
        """New ones go at the end, and the reader's place stays."""
        if len(pages) < self._shown:
            self.clear()
            self._shown = 0
        for page in pages[self._shown :]:
            self._add(tr("Page {page}", page=page.number), _ABOVE_PAGE, bold=True)
            for paragraph in page.paragraphs:
                self._add(paragraph, _ABOVE_PARAGRAPH)
        self._shown = len(pages)
        self.setVisible(bool(pages))

    def _add(self, text: str, above: int, *, bold: bool = False) -> None:
        end, block, letters = QTextCursor(self.document()), QTextBlockFormat(), QTextCharFormat()
        block.setTopMargin(above)
        letters.setFont(font(1.15 * self._settings.text_size / 100, bold=bold))
        end.movePosition(QTextCursor.MoveOperation.End)
        if end.position():
            end.insertBlock(block)
        end.insertText(text, letters)
        if end.block().position() == 0:
            self.moveCursor(QTextCursor.MoveOperation.Start)  # or the view would follow the end
