"""Several files, each with its progress, and the buttons that save them all."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ringkas import quoting
from ringkas.errors import PasswordNeeded
from ringkas_desktop.commands import Commands
from ringkas_desktop.look import controls
from ringkas_desktop.look.controls import Label, action_button, button, column, row
from ringkas_desktop.look.icons import icon
from ringkas_desktop.look.theme import colours, font
from ringkas_desktop.screens.activity_bar import ActivityBar
from ringkas_desktop.screens.join_offer import JoinOffer
from ringkas_desktop.state.activity import stage_name
from ringkas_desktop.state.batch import Batch, Entry
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.summary.header import credit_of, lengths_of
from ringkas_desktop.summary.options_bar import LONGEST_QUESTION
from ringkas_desktop.summary.rows import Index
from ringkas_desktop.translation import say, tr


def lines_of(entry: Entry) -> tuple[str, str]:
    """Its name with its title and authors, and its summary's opening line."""
    if not entry.summary:
        return entry.path.name, ""
    document = entry.summary.document
    names = filter(None, [entry.path.name, document.title, credit_of(document)])
    return "  ·  ".join(names), quoting.alone(entry.summary.passages[0], say)


def status_of(entry: Entry) -> tuple[str, str, str]:
    """A line of text, an icon and the icon's colour."""
    if entry.summary:
        notices = [say(notice) for notice in entry.summary.notices]
        text = "  ·  ".join([lengths_of(entry.summary), *notices])
        return text, "notice" if notices else "done", colours().accent
    if isinstance(entry.error, PasswordNeeded):
        return tr("Locked. Click to type its password."), "lock", colours().danger
    if entry.error:
        return say(entry.error.message), "problem", colours().danger
    if entry.skipped and entry.is_picture:
        return tr("Skipped: a picture. Click to read any text in it."), "notice", colours().muted
    if entry.skipped:
        return tr("Skipped: not a kind of file that Ringkas reads."), "notice", colours().muted
    if entry.progress:
        stage, done, total = entry.progress
        share = f" {100 * done // total}%" if total > 1 else ""
        return stage_name(stage) + share, "file", colours().accent
    return tr("Waiting"), "waiting", colours().muted


class FilesScreen(QWidget):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self._batch = workspace.batch
        self.title, self.progress = controls.ElidedLabel(bold=True), controls.ProgressBar()
        self.progress.setFixedWidth(200)
        self._stop = button(tr("Cancel"), self._batch.cancel, "link")
        back = controls.icon_button("back", tr("Close the list"), workspace.go_back)
        bar = controls.top_bar(back, self.title, self.progress, self._stop, stretch=self.title)
        self.files = _FileList(workspace)
        buttons = row(
            Label(tr("Click a file to read and shape its summary."), muted=True).wrapped(),
            action_button(commands.save_each),
            action_button(commands.save, "primary", tr("Save all in one Word file")),
            margins=(20, 10, 14, 10),
        )
        activity = ActivityBar(workspace.activity)
        self.question = controls.text_box(tr("Ask all these documents a question"))
        self.question.setMaxLength(LONGEST_QUESTION)
        self.question.returnPressed.connect(lambda: self._ask(workspace))
        self.question.setEnabled(commands.together.isEnabled())
        commands.together.enabledChanged.connect(self.question.setEnabled)
        together = row(self.question, action_button(commands.together), margins=(18, 8, 14, 8))
        self.setLayout(
            column(
                bar,
                JoinOffer(workspace),
                controls.frame("top", together),
                self.files,
                activity,
                controls.frame("bottom", buttons),
                gap=0,
            )
        )
        self.setFocusProxy(self.files)
        self._batch.changed.connect(self._show_progress)
        self._batch.listed.connect(self._show_progress)
        workspace.session.document_changed.connect(self._show_progress)
        self._show_progress()

    def _ask(self, workspace: Workspace) -> None:
        if question := self.question.text().strip():
            self.question.clear()
            workspace.open_together(question)

    def _show_progress(self) -> None:
        batch, skipped = self._batch, sum(entry.skipped for entry in self._batch.entries)
        total = len(batch.entries) - skipped
        if total:
            text = tr("{done} of {total} files summarised", done=len(batch.summaries), total=total)
        elif batch.working:
            text = tr("Looking for documents…")
        else:
            text = tr("This folder holds no documents. Try another folder.")
        self.title.setText(
            f"{text}  ·  {tr('{count} skipped', count=skipped)}" if skipped else text
        )
        self.progress.show_steps(sum(not entry.pending for entry in batch.entries) - skipped, total)
        self.progress.setVisible(batch.working)
        self._stop.setVisible(batch.working)
        self.files.viewport().update()


class _FileList(QListView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.setAccessibleName(tr("Files"))
        self.setProperty("kind", "plain")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setModel(_Entries(self, workspace.batch))
        self.setItemDelegate(_EntryPainter(self, workspace.batch))
        self.clicked.connect(self._open)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open(self, index: QModelIndex) -> None:
        self._workspace.open_entry(self._workspace.batch.entries[index.row()])


class _Entries(QAbstractListModel):
    def __init__(self, parent: QWidget, batch: Batch) -> None:
        super().__init__(parent)
        self._batch = batch
        batch.listed.connect(self._reset)

    def _reset(self) -> None:
        self.beginResetModel()
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self._batch.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        entry = self._batch.entries[index.row()]
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return "\n".join(filter(None, [*lines_of(entry), status_of(entry)[0]]))
        return controls.tooltip(str(entry.path)) if role == Qt.ItemDataRole.ToolTipRole else None


class _EntryPainter(QStyledItemDelegate):
    def __init__(self, parent: QWidget, batch: Batch) -> None:
        super().__init__(parent)
        self._batch = batch
        self._line = parent.fontMetrics().height() + 2

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, 3 * self._line + 20)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, entry, rect = colours(), self._batch.entries[index.row()], option.rect
        status, symbol, colour = status_of(entry)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, QColor(theme.accent_wash))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(rect, QColor(theme.window))
        painter.fillRect(rect.adjusted(52, rect.height() - 1, 0, 0), QColor(theme.hover))
        icon(symbol, colour, 22).paint(painter, QRect(18, rect.center().y() - 11, 22, 22))
        name, opening = lines_of(entry)
        lines = [(name, font(1.05, bold=True), theme.text)]
        lines += [(opening, font(1), theme.text)] if opening else []
        lines += [(status, font(0.95), theme.danger if entry.error else theme.muted)]
        top = rect.center().y() - len(lines) * self._line // 2
        place = QRect(52, top, rect.width() - 68, self._line)
        for text, face, ink in lines:
            painter.setFont(face)
            painter.setPen(QColor(ink))
            short = QFontMetrics(face).elidedText(text, Qt.TextElideMode.ElideRight, place.width())
            painter.drawText(place, Qt.TextFlag.TextSingleLine, short)
            place.translate(0, self._line)
