"""The list beside the document: its chapters or, for several documents, their names."""

from PySide6.QtCore import QMargins, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ringkas.document import Document, Section
from ringkas.summary import names_of
from ringkas_desktop.look import controls
from ringkas_desktop.look.theme import colours, font
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.summary.rows import Index
from ringkas_desktop.translation import tr, worded

WHOLE, BY_CHAPTER = 0, 1  # the first two rows
MOST_ENTRIES = 400  # past that many sections, only the chapters are listed
LONGEST_TITLE = 120
_DEPTH, _DEEPEST = Qt.ItemDataRole.UserRole, 3
_INDENT, _MARGINS = 12, QMargins(14, 4, 8, 4)  # pixels
_WRAPPED = Qt.TextFlag.TextWordWrap
_LAID_OUT_AT_ONCE = 30


def listed_sections(document: Document) -> list[Section]:
    """The chapters and what stands above them, with one level below where that is not too many."""
    if len(document.chapters) < 2:
        return []
    depth = max(chapter.level for chapter in document.chapters)
    near = [section for section in document.sections if section.level <= depth + 1]
    return near if len(near) <= MOST_ENTRIES else list(document.chapters)


class _TitlePainter(QStyledItemDelegate):
    """Wraps and indents a title. Qt's wrapping ignores a style sheet's padding, and loses words."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row, margins = QRect(0, 0, self._view.viewport().width(), 0), _margins(index)
        metrics = QFontMetrics(index.data(Qt.ItemDataRole.FontRole))
        text = metrics.boundingRect(row.marginsRemoved(margins), _WRAPPED, index.data())
        return QSize(row.width(), text.marginsAdded(margins).height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        painter.setFont(index.data(Qt.ItemDataRole.FontRole))
        painter.setPen(colours().text)
        painter.drawText(option.rect.marginsRemoved(_margins(index)), _WRAPPED, index.data())


def _margins(index: Index) -> QMargins:
    return _MARGINS + QMargins(_INDENT * index.data(_DEPTH), 0, 0, 0)


class Contents(QListWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._session = workspace, workspace.session
        self._sections: list[Section] = []
        self.setAccessibleName(tr("Contents"))
        self.setProperty("kind", "contents")
        self.setFixedWidth(self.fontMetrics().height() * 12)
        self.setWordWrap(True)
        self.setItemDelegate(_TitlePainter(self))
        self.setLayoutMode(QListWidget.LayoutMode.Batched)
        self.setBatchSize(_LAID_OUT_AT_ONCE)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self._choose)
        self.itemClicked.connect(lambda item: self._choose(self.row(item)))
        self._session.opened.connect(self._fill)
        self._session.document_changed.connect(self._show_choice)
        self._session.request_changed.connect(self._show_choice)
        self._fill()

    def _fill(self) -> None:
        documents = self._session.documents
        self._sections = listed_sections(documents[0]) if len(documents) == 1 else []
        with QSignalBlocker(self):
            self.clear()
            for name in names_of(documents).values() if len(documents) > 1 else ():
                self._add(worded(name))
            if self._sections:
                self._add(tr("The whole document"), bold=True)
                if documents[0].slide_count:
                    self._add(tr("Notes for every slide"), bold=True)
                else:
                    self._add(tr("Notes for every chapter"), bold=True)
                top = min(section.level for section in self._sections)
                for section in self._sections:
                    self._add(section.title[:LONGEST_TITLE], depth=section.level - top)
        self._show_choice()

    def _add(self, text: str, depth: int = 0, bold: bool = False) -> None:
        item = QListWidgetItem(text, self)
        item.setData(_DEPTH, min(depth, _DEEPEST))
        item.setToolTip(controls.tooltip(text))
        item.setFont(font(0.95, bold=bold))

    def _show_choice(self) -> None:
        session, request = self._session, self._session.request
        row = BY_CHAPTER if request.by_chapter else WHOLE
        if request.section in self._sections:
            row = BY_CHAPTER + 1 + self._sections.index(request.section)
        if session.document and len(session.documents) > 1:
            row = session.documents.index(session.document)
        with QSignalBlocker(self):
            self.setCurrentRow(row)

    def _choose(self, row: int) -> None:
        session = self._session
        if len(session.documents) > 1:
            session.show(session.documents[row])
        elif row <= BY_CHAPTER:
            session.choose_chapter(None, by_chapter=row == BY_CHAPTER)
        else:
            section = self._sections[row - BY_CHAPTER - 1]
            session.choose_chapter(section)
            self._workspace.spotlight.wanted_at_top.emit(section.start)
