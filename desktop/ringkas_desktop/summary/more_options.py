"""What few readers need: a range of pages, the method and the device."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QComboBox, QFrame, QWidget

from ringkas.messages import Message
from ringkas.models.devices import DEVICES
from ringkas.ranking.methods import METHODS
from ringkas_desktop.look.controls import STRETCH, Label, button, column, row
from ringkas_desktop.look.page_box import PageBox
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import say, tr

Explained = Mapping[str, tuple[Message, Message]]  # for each value, its name and one plain line


class _RangeNames(NamedTuple):
    title: str
    first: str
    last: str
    every: str


def _range_names(*, of_slides: bool) -> _RangeNames:
    if of_slides:
        return _RangeNames(
            tr("Slides to summarise"), tr("First slide"), tr("Last slide"), tr("All slides")
        )
    return _RangeNames(tr("Pages to summarise"), tr("First page"), tr("Last page"), tr("All pages"))


class ExplainedChoice(QWidget):
    def __init__(self, name: str, values: Explained, on_choice: Callable[[str], None]) -> None:
        super().__init__()
        self._values = values
        self.box, self.line = QComboBox(), Label(muted=True).wrapped()
        self.box.setAccessibleName(name)
        self.box.view().setAccessibleName(name)
        for value, (text, _) in values.items():
            self.box.addItem(say(text), value)
        self.box.activated.connect(lambda index: on_choice(self.box.itemData(index)))
        self.setLayout(column(Label(name, bold=True), self.box, self.line, gap=5))

    def show_value(self, value: str) -> None:
        self.box.setCurrentIndex(self.box.findData(value))
        self.line.setText(say(self._values[value][1]))
        self.box.setAccessibleDescription(self.line.text())


class MoreOptions(QFrame):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self._session, self._settings = workspace.session, workspace.settings
        self.setProperty("kind", "popup")
        self.setAccessibleName(tr("More options"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # or its button would reopen it
        self.setFixedWidth(round(self.fontMetrics().height() * 20))
        names = _range_names(of_slides=False)
        self.first, self.last = PageBox(names.first), PageBox(names.last)
        self.every = button(names.every, lambda: self._session.change(pages=None), "link")
        self._range, self._range_title = QWidget(), Label(names.title, bold=True)
        boxes = row(self.first, Label(tr("to")), self.last, self.every, STRETCH)
        self._range.setLayout(column(self._range_title, boxes, gap=5))
        self.method = ExplainedChoice(tr("How sentences are chosen"), METHODS, self._use_method)
        self.device = ExplainedChoice(tr("What shortens them"), DEVICES, self._use_device)
        self.ran_on = Label(muted=True).wrapped()
        device = column(self.device, self.ran_on, gap=0)
        self.setLayout(
            column(self._range, self.method, device, STRETCH, gap=16, margins=(18, 16, 18, 16))
        )
        self.first.valueChanged.connect(lambda page: self._use(page, max(page, self.last.value())))
        self.last.valueChanged.connect(lambda page: self._use(min(page, self.first.value()), page))
        self._session.request_changed.connect(self._show_options)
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
        self._session.change(pages=None if whole else (first, last), section=None)

    def _use_method(self, method: str) -> None:
        self._settings.method = method
        self._session.change(method=method)

    def _use_device(self, device: str) -> None:
        self._settings.device = device
        self._session.change(device=device)

    def _show_options(self) -> None:
        if not (summary := self._session.summary):
            return
        request, count = self._session.request, summary.document.last_page or 1
        names = _range_names(of_slides=bool(summary.document.slide_count))
        self._range_title.setText(names.title)
        self.every.setText(names.every)
        for widget, name in zip((self.first, self.last, self.every), names[1:], strict=True):
            widget.setAccessibleName(name)
        self._range.setVisible(count > 1 and len(summary.documents) == 1)
        for box, page in zip((self.first, self.last), request.pages or (1, count), strict=True):
            box.show_page(summary.document, page)
        self.method.show_value(request.method)
        self.device.show_value(request.device)
        self.ran_on.setVisible(any(passage.shortened for passage in summary.passages))
        self.ran_on.setText(
            tr("The graphics chip shortened this summary.")
            if summary.device == "gpu"
            else tr("The processor shortened this summary.")
        )
