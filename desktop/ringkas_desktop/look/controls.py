"""Small controls. Each has a name for screen readers, and none takes its text as markup."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QFocusEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ringkas_desktop.look.icons import icon
from ringkas_desktop.look.theme import font
from ringkas_desktop.translation import tr

STRETCH = None
Item = QWidget | QLayout | int | None  # a number is a gap
Margins = tuple[int, int, int, int]


def row(*items: Item, gap: int = 8, margins: Margins = (0, 0, 0, 0)) -> QBoxLayout:
    return _fill(QHBoxLayout(), items, gap, margins)


def column(*items: Item, gap: int = 8, margins: Margins = (0, 0, 0, 0)) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, gap, margins)


def _fill(layout: QBoxLayout, items: Sequence[Item], gap: int, margins: Margins) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(*margins)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def frame(kind: str, layout: QLayout) -> QFrame:
    made = QFrame()
    made.setProperty("kind", kind)
    made.setLayout(layout)
    return made


def restyle(widget: QWidget, kind: str) -> None:
    if widget.property("kind") != kind:
        widget.setProperty("kind", kind)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so always give it markup, escaped."""
    from html import escape

    return f"<qt>{escape(text)}</qt>"


def literal(text: str) -> str:
    """For a button or a menu, where an ampersand would mark a shortcut."""
    return text.replace("&", "&&")


def announce(widget: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def arrived_by_keyboard(event: QFocusEvent) -> bool:
    return event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Label(QLabel):
    def __init__(
        self, text: str = "", *, scale: float = 1.0, bold: bool = False, muted: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(font(scale, bold=bold))
        self.setProperty("kind", "muted" if muted else "")

    def wrapped(self) -> "Label":
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setWordWrap(True)
        self.setMinimumWidth(40)
        return self

    def centred(self) -> "Label":
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return self


class ElidedLabel(Label):
    """Takes the room that is left, and loses part of its text if that is too little."""

    def __init__(
        self,
        *,
        scale: float = 1.0,
        bold: bool = False,
        at: Qt.TextElideMode = Qt.TextElideMode.ElideMiddle,
    ) -> None:
        super().__init__(scale=scale, bold=bold)
        self._at = at
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), self._at, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment() | Qt.TextFlag.TextSingleLine, text)


def picture(source: QIcon, size: int) -> QLabel:
    made = Label().centred()
    made.setPixmap(source.pixmap(size))
    return made


def button(text: str, on_click: Callable[[], object] | None = None, kind: str = "") -> QPushButton:
    made = _Button(literal(text))
    made.setAccessibleName(text)
    made.setProperty("kind", kind)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setIconSize(QSize(18, 18))
    if kind in ("link", "chip", "round"):
        made.setCursor(Qt.CursorShape.PointingHandCursor)
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Outside a dialog, Qt would answer only the space bar."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def icon_button(symbol: str, name: str, on_click: Callable[[], object]) -> QPushButton:
    made = button("", on_click, "icon")
    made.setIcon(icon(symbol))
    made.setAccessibleName(name)
    made.setToolTip(name)
    return made


def action_button(action: QAction, kind: str = "", text: str = "", symbol: str = "") -> QPushButton:
    """A button that does what a menu item does, and teaches its shortcut."""
    name = action.iconText()
    if symbol:
        made = icon_button(symbol, name, action.trigger)
    else:
        made = button(text or name, action.trigger, kind)
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    made.setToolTip(f"{name} ({keys})" if keys else "")
    made.setEnabled(action.isEnabled())
    action.enabledChanged.connect(made.setEnabled)
    return made


class Segments(QFrame):
    """A choice between a few options that are all in view."""

    chosen = Signal(int)

    def __init__(self, name: str, *options: tuple[str, str]) -> None:
        super().__init__()
        self.setProperty("kind", "track")
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._group = QButtonGroup(self)
        for index, (text, explanation) in enumerate(options):
            segment = button(text, kind="segment")
            segment.setCheckable(True)
            segment.setToolTip(explanation)
            self._group.addButton(segment, index)
        # Not `idClicked`, which the arrow keys do not send.
        self._group.idToggled.connect(lambda index, on: self.chosen.emit(index) if on else None)
        self.setLayout(row(*self._group.buttons(), gap=0, margins=(2, 2, 2, 2)))

    def choose(self, index: int) -> None:
        with QSignalBlocker(self._group):
            self._group.button(index).setChecked(True)


class ProgressBar(QProgressBar):
    def __init__(self) -> None:
        super().__init__()
        self.setTextVisible(False)
        self.setAccessibleName(tr("Progress"))

    def show_steps(self, done: int, total: int) -> None:
        self.setRange(0, total if total > 1 else 0)
        self.setValue(done)


def text_box(name: str, hint: str = "") -> QLineEdit:
    made = QLineEdit()
    made.setAccessibleName(name)
    made.setPlaceholderText(hint or name)
    made.setAcceptDrops(False)  # a file dropped anywhere is meant for the window
    return made


def top_bar(*items: Item, stretch: QWidget) -> QFrame:
    layout = row(*items, gap=4, margins=(8, 0, 10, 0))
    layout.setStretchFactor(stretch, 1)
    made = frame("top", layout)
    made.setFixedHeight(made.fontMetrics().height() + 28)
    return made


def show_if(widget: QWidget, wanted: bool) -> None:
    """Safe before the widget has a parent, when showing it would open a window of its own."""
    if widget.parent() or not wanted:
        widget.setVisible(wanted)
