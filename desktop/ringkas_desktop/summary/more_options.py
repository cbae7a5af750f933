"""What few readers need: a range of pages, the method and the device."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QFrame, QWidget

from ringkas_desktop.language import tr
from ringkas_desktop.look.controls import STRETCH, Label, button, column, number_box, row
from ringkas_desktop.state.workspace import Workspace

Explained = dict[str, tuple[str, str]]  # for each value, its name and one plain line


def _methods() -> Explained:
    return {
        "auto": (tr("Automatic (recommended)"), tr("Weighs many signs to suit each document.")),
        "lead": (tr("Opening sentences (Lead)"), tr("Takes the start. Good for news.")),
        "luhn": (tr("Frequent words (Luhn)"), tr("Prefers sentences full of much-used words.")),
        "edmundson": (
            tr("Cue words (Edmundson)"),
            tr("Goes by headings and words like “in conclusion”."),
        ),
        "lexrank": (
            tr("Central sentences (LexRank)"),
            tr("Prefers sentences that resemble many others."),
        ),
    }


def _devices() -> Explained:
    return {
        "auto": (tr("Automatic (recommended)"), tr("Uses the graphics chip only if it is faster.")),
        "cpu": (tr("Processor (CPU)"), tr("Works on every computer.")),
        "gpu": (tr("Graphics chip (GPU)"), tr("Falls back to the processor if there is none.")),
    }


class ExplainedChoice(QWidget):
    def __init__(self, name: str, values: Explained, on_choice: Callable[[str], None]) -> None:
        super().__init__()
        self._values = values
        self.box, self.line = QComboBox(), Label(muted=True).wrapped()
        self.box.setAccessibleName(name)
        self.box.view().setAccessibleName(name)
        for value, (text, _) in values.items():
            self.box.addItem(text, value)
        self.box.activated.connect(lambda index: on_choice(self.box.itemData(index)))
        self.setLayout(column(Label(name, bold=True), self.box, self.line, gap=5))

    def show_value(self, value: str) -> None:
        self.box.setCurrentIndex(self.box.findData(value))
        self.line.setText(self._values[value][1])
        self.box.setAccessibleDescription(self.line.text())


class MoreOptions(QFrame):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self._session, self._settings = workspace.session, workspace.settings
        self.setProperty("kind", "popup")
        self.setAccessibleName(tr("More options"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # or its button would reopen it
        self.setFixedWidth(round(self.fontMetrics().height() * 20))
        self.first, self.last = number_box(tr("First page")), number_box(tr("Last page"))
        every = button(tr("All pages"), lambda: self._session.shape(pages=None), "link")
        self._range = QWidget()
        boxes = row(self.first, Label(tr("to")), self.last, every, STRETCH)
        self._range.setLayout(column(Label(tr("Pages to summarise"), bold=True), boxes, gap=5))
        self.method = ExplainedChoice(tr("How sentences are chosen"), _methods(), self._use_method)
        self.device = ExplainedChoice(tr("What shortens them"), _devices(), self._use_device)
        self.ran_on = Label(muted=True).wrapped()
        device = column(self.device, self.ran_on, gap=0)
        self.setLayout(
            column(self._range, self.method, device, STRETCH, gap=16, margins=(18, 16, 18, 16))
        )
        self.first.valueChanged.connect(lambda page: self._use(page, max(page, self.last.value())))
        self.last.valueChanged.connect(lambda page: self._use(min(page, self.first.value()), page))
        self._session.options_changed.connect(self._show_options)
        self._session.summary_changed.connect(self._show_options)
        self._show_options()

    def show_below(self, anchor: QWidget) -> None:
        self.ensurePolished()
        self.resize(self.width(), self.heightForWidth(self.width()))
        self.move(anchor.mapToGlobal(QPoint(anchor.width() - self.width(), anchor.height() + 4)))
        self.show()
        (self.method.box if self._range.isHidden() else self.first).setFocus()

    def _use(self, first: int, last: int) -> None:
        whole = (first, last) == (1, self.last.maximum())
        self._session.shape(pages=None if whole else (first, last))

    def _use_method(self, method: str) -> None:
        self._settings.method = method
        self._session.shape(method=method)

    def _use_device(self, device: str) -> None:
        self._settings.device = device
        self._session.shape(device=device)

    def _show_options(self) -> None:
        if not (summary := self._session.summary):
            return
        options, count = self._session.options, summary.document.page_count or 1
        self._range.setVisible(count > 1)
        for box, page in zip((self.first, self.last), options.pages or (1, count), strict=True):
            if (box.maximum(), box.value()) != (count, page):
                with QSignalBlocker(box):
                    box.setRange(1, count)
                    box.setValue(page)
        self.method.show_value(options.method)
        self.device.show_value(options.device)
        self.ran_on.setVisible(any(passage.shortened for passage in summary.passages))
        self.ran_on.setText(
            tr("The graphics chip shortened this summary.")
            if summary.device == "gpu"
            else tr("The processor shortened this summary.")
        )
