"""The top of the summary: its title, its length beside the document's, and the key phrases."""

from itertools import zip_longest

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from ringkas.document import Document
from ringkas.quoting import byline_of
from ringkas.summary import Summary
from ringkas_desktop.look.controls import Label, button, column, literal, restyle
from ringkas_desktop.look.theme import font
from ringkas_desktop.state.session import Session
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import say, tr, worded

WORDS_PER_MINUTE = 220
MOST_PHRASES = 10
MOST_TITLE_LINES = 4
_MARGINS = (22, 12, 18, 6)
_GAP = 6


def credit_of(document: Document) -> str:
    doi = document.citation.doi
    return "  ·  ".join(filter(None, [byline_of(document), doi and f"doi:{doi}"]))


def lengths_of(summary: Summary) -> str:
    """With what the summary is of, when that is not the whole document."""
    own, whole = _length_of(summary.counts.words), _length_of(summary.counts.scope_words)
    lengths = tr("{summary}, from {document}", summary=own, document=whole)
    parts = [*map(say, summary.scope), lengths]
    if saved := summary.counts.saved_words:
        parts.append(tr("{words} saved by shortening", words=_words(saved)))
    return "  ·  ".join(parts)


def _words(count: int) -> str:
    return tr("1 word") if count == 1 else tr("{count} words", count=f"{count:,}")


def _length_of(words: int) -> str:
    count = _words(words)
    hours, minutes = divmod(max(round(words / WORDS_PER_MINUTE), 1), 60)
    if hours:
        text = tr("{words} ({hours} h {minutes} min)", words=count, hours=hours, minutes=minutes)
    else:
        text = tr("{words} ({minutes} min)", words=count, minutes=minutes)
    return text.replace(" ", "\N{NO-BREAK SPACE}")


class Header(QWidget):
    title_wanted = Signal()  # to be changed

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self._session = workspace.session
        self.title, self.lengths = Label().wrapped(), Label(muted=True).wrapped()
        self.byline = Label(muted=True).wrapped()
        self.phrases = KeyPhrases(self._session)
        self.setLayout(
            column(self.title, self.byline, self.lengths, self.phrases, gap=7, margins=_MARGINS)
        )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.title.geometry().contains(event.position().toPoint()):
            self.title_wanted.emit()

    def refresh(self, scale: float, *, cramped: bool) -> None:
        if not (summary := self._session.summary):
            return
        title = worded(summary.title)
        self.byline.setText(credit_of(summary.document) if len(summary.documents) == 1 else "")
        self.byline.setVisible(bool(self.byline.text()) and not cramped)
        face, is_own = font((1.15 if cramped else 1.4) * scale, bold=True), summary.request.title
        face.setItalic(bool(is_own))
        restyle(self.title, "own" if is_own else "")
        self.title.setFont(face)
        room = (self.parentWidget() or self).width() - _MARGINS[0] - _MARGINS[2]
        lines = 1 if cramped else MOST_TITLE_LINES
        self.title.setText(
            QFontMetrics(face).elidedText(title, Qt.TextElideMode.ElideRight, lines * room)
        )
        self.lengths.setText(lengths_of(summary))
        self.phrases.show_phrases(summary.key_phrases[:MOST_PHRASES], 0 if cramped else 2)
        self.phrases.setVisible(not cramped)


class KeyPhrases(QWidget):
    """A button for each phrase, in rows. Clicking one focuses the summary on it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._phrases: tuple[str, ...] = ()
        self._rows = 0
        self.chips = [self._chip(index) for index in range(MOST_PHRASES)]
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        session.request_changed.connect(self._show_focus)

    def _chip(self, index: int) -> QPushButton:
        chip = button(tr("Key phrase"), lambda: self._focus_on(self._phrases[index]), "chip")
        chip.setParent(self)
        chip.setCheckable(True)
        chip.setFont(font(0.95))
        chip.setToolTip(tr("Focus the summary on this"))
        chip.hide()
        return chip

    def show_phrases(self, phrases: tuple[str, ...], rows: int) -> None:
        """As many as fit in the rows: the summary itself must start in view."""
        if (phrases, rows) == (self._phrases, self._rows):
            return
        self._phrases, self._rows = phrases, rows
        for chip, phrase in zip(self.chips, phrases, strict=False):
            short = chip.fontMetrics().elidedText(phrase, Qt.TextElideMode.ElideRight, 260)
            chip.setText(literal(short))
            chip.setAccessibleName(phrase)
        self._show_focus()
        self._arrange()
        self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for chip, place in zip_longest(self.chips, self._places(self.width())):
            chip.setVisible(place is not None)
            if place is not None:
                chip.setGeometry(place)

    def _places(self, width: int) -> list[QRect]:
        places, x, row = [], 0, 0
        for chip in self.chips[: len(self._phrases)]:
            size = chip.sizeHint()
            if x and x + size.width() > width:
                x, row = 0, row + 1
            if row == self._rows:
                break
            places.append(QRect(x, 4 + row * (size.height() + _GAP), size.width(), size.height()))
            x += size.width() + _GAP
        return places

    def _focus_on(self, phrase: str) -> None:
        self._session.change(focus=None if phrase == self._session.request.focus else phrase)

    def _show_focus(self) -> None:
        for chip, phrase in zip(self.chips, self._phrases, strict=False):
            chip.setChecked(phrase == self._session.request.focus)
