"""The document's name, its tools, and its pages or its text."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from ringkas.document import Span
from ringkas.errors import RingkasError
from ringkas.request import Anchor
from ringkas_desktop.commands import Commands
from ringkas_desktop.document.attachment_bar import AttachmentBar
from ringkas_desktop.document.contents import Contents
from ringkas_desktop.document.find_bar import FindBar
from ringkas_desktop.document.page_view import PageView
from ringkas_desktop.document.text_view import TextView
from ringkas_desktop.document.view import DocumentView
from ringkas_desktop.look import controls
from ringkas_desktop.look.controls import ElidedLabel, Label, Segments, action_button
from ringkas_desktop.look.page_box import PageBox
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import tr, worded

ROOM_FOR_PAGE_NUMBER = 520
SCROLLING_PAUSE_MS = 300
# Unless the reader says otherwise, the contents show for a long text in a wide pane.
ROOM_FOR_CONTENTS, LONG_TEXT = 680, 15_000


class DocumentPane(QWidget):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self._workspace = workspace
        self.name = ElidedLabel(bold=True)
        self.page_box, self.page_count = PageBox(tr("Page")), Label(muted=True)
        self.mode = Segments(
            tr("View"),
            (tr("Pages"), tr("The pages as they are printed")),
            (tr("Text"), tr("Only the text, in reading order")),
        )
        self.contents = Contents(workspace)
        self._contents_button = action_button(commands.contents, symbol="contents")
        self._contents_command = commands.contents
        self._contents_wanted: bool | None = None
        bar = controls.top_bar(
            action_button(commands.close, symbol="back"),
            self._contents_button,
            self.name,
            self.page_box,
            self.page_count,
            6,
            self.mode,
            6,
            action_button(commands.zoom_out, symbol="minus"),
            action_button(commands.zoom_in, symbol="plus"),
            action_button(commands.find, symbol="find"),
            stretch=self.name,
        )
        self.attachments = AttachmentBar(workspace, commands)
        self.find_bar = FindBar(workspace.spotlight, self.place)
        self.text, self.pages = TextView(workspace), PageView(workspace)
        self._views = QStackedWidget()
        for view in (self.text, self.pages):
            self._views.addWidget(view)
            view.zoomed.connect(self._zoom)
        beside = controls.row(self.contents, self._views, gap=0)
        self.setLayout(controls.column(bar, self.attachments, self.find_bar, beside, gap=0))
        self._arriving = False
        self._scrolled = QTimer(self, singleShot=True, interval=SCROLLING_PAUSE_MS)
        self._scrolled.timeout.connect(self._note_place)
        self._connect(commands)
        self._show_document()

    def _connect(self, commands: Commands) -> None:
        spotlight = self._workspace.spotlight
        self._workspace.session.document_changed.connect(self._show_document)
        spotlight.wanted_in_view.connect(self._reveal)
        for view in (self.text, self.pages):
            view.marks.valueChanged.connect(lambda: self._arriving or self._scrolled.start())
        self._workspace.session.finishing.connect(self._note_last_scroll)
        spotlight.wanted_at_top.connect(self.go_to)
        commands.contents.triggered.connect(self._switch_contents)
        self.mode.chosen.connect(lambda index: self._choose_view(pages=index == 0))
        self.page_box.valueChanged.connect(self.pages.go_to_page)
        self.pages.moved.connect(self._show_page_number)
        self.pages.store.failed.connect(self._fall_back_to_text)
        self.find_bar.closed.connect(lambda: self.view.setFocus())
        commands.switch_view.triggered.connect(lambda: self._choose_view(self.view is self.text))
        commands.zoom_in.triggered.connect(lambda: self._zoom(1))
        commands.zoom_out.triggered.connect(lambda: self._zoom(-1))
        commands.zoom_reset.triggered.connect(lambda: self._zoom(0))
        commands.find.triggered.connect(self.find_bar.bring_out)
        commands.find_next.triggered.connect(lambda: spotlight.step_match(1))
        commands.find_previous.triggered.connect(lambda: spotlight.step_match(-1))

    @property
    def view(self) -> DocumentView:
        return self.pages if self._views.currentWidget() is self.pages else self.text

    def place(self) -> int:
        """The offset of the text at the top of the view."""
        view = self.view
        return view.span_of(view.first_sentence_in_view())[0] if view.marks.value() else 0

    def go_to(self, place: int) -> None:
        if place:
            span = self.view.span_of(self._workspace.spotlight.sentence_at(place))
            self.view.reveal(span, at_top=True)
        else:
            self.view.marks.setValue(0)

    def copy_selection(self) -> bool:
        view = self.view
        if not (view.hasFocus() and view.selection and view.document):
            return False
        QApplication.clipboard().setText(view.document.text[slice(*view.selection)])
        return True

    def _show_document(self) -> None:
        document, self._arriving = self._workspace.session.document, True
        self._scrolled.stop()
        for view in (self.text, self.pages):
            view.show_document(None)
        self.find_bar.put_away()
        if document:
            self.name.setText(worded(document.file_name))
            self.name.setToolTip(controls.tooltip(str(document.source or self.name.text())))
            self.mode.setVisible(bool(document.page_count))
            self.page_box.show_page(document, 1)
            last = document.page_label(document.page_count) if document.page_count else ""
            self.page_count.setText(tr("of {total}", total=last))
            self._show_view(bool(document.page_count) and self._workspace.settings.show_pages)
            QTimer.singleShot(0, self, self._arrive)  # once it has its size

    def _arrive(self) -> None:
        """Where the reader left off, or else at the first highlight."""
        session, place = self._workspace.session, self._workspace.keeper.place
        if self._arriving and session.document:
            left_off = place.places_in(session.document) if place else []
            for sentence in left_off[:1] or sorted(session.passage_of)[:1]:
                self.view.reveal(self.view.span_of(sentence), at_top=bool(left_off))
        self._arriving = False

    def _note_last_scroll(self) -> None:
        if self._scrolled.isActive():
            self._scrolled.stop()
            self._note_place()

    def _note_place(self) -> None:
        document = self._workspace.session.document
        if document and self.view.document is document and self.view.sentences_in_view():
            top = document.sentences[self.view.first_sentence_in_view()]
            self._workspace.keeper.move_to(Anchor.of(document, top))

    def _show_view(self, pages: bool) -> None:
        self._views.setCurrentWidget(self.pages if pages else self.text)
        self.mode.choose(0 if pages else 1)
        self._fit_bar()
        if self.view.document is not self._workspace.session.document:
            self.view.show_document(self._workspace.session.document)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_bar()

    def _fit_bar(self) -> None:
        """In a narrow window, the page number gives way to the file's name."""
        for part in (self.page_box, self.page_count):
            part.setVisible(self.view is self.pages and self.width() >= ROOM_FOR_PAGE_NUMBER)
        documents, has_contents = self._workspace.session.documents, self.contents.count() > 0
        is_long = len(documents) > 1 or any(len(d.text) >= LONG_TEXT for d in documents)
        wanted = self._contents_wanted
        wanted = is_long and self.width() >= ROOM_FOR_CONTENTS if wanted is None else wanted
        self.contents.setVisible(has_contents and wanted)
        self._contents_button.setVisible(has_contents)
        self._contents_command.setEnabled(has_contents)

    def _switch_contents(self) -> None:
        self._contents_wanted = self.contents.isHidden()
        self._fit_bar()
        (self.contents if self._contents_wanted else self.view).setFocus()

    def _choose_view(self, pages: bool) -> None:
        self._workspace.settings.show_pages = pages
        self._switch_view(pages)

    def _switch_view(self, pages: bool) -> None:
        """Show the same place in the other view."""
        place = self.place()
        self._show_view(pages)
        self.go_to(place)

    def _fall_back_to_text(self, error: RingkasError) -> None:
        self._switch_view(pages=False)
        self.pages.show_document(None)  # so that choosing Pages tries again
        self._workspace.activity.fail(error)

    def _reveal(self, span: Span) -> None:
        self._arriving = False
        self.view.reveal(span)

    def _zoom(self, steps: int) -> None:
        if self.view is self.pages:
            self.pages.step_zoom(steps)
        else:
            self._workspace.step_text_size(steps)

    def _show_page_number(self) -> None:
        if self.pages.document:
            self.page_box.show_page(self.pages.document, self.pages.page)
