"""Ways out for a summary: files, the clipboard and the printer."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QWidget

from ringkas.errors import RingkasError
from ringkas.exporting import unused_path
from ringkas.exporting.files import takes_files
from ringkas.exporting.formats import FORMATS, USUAL_FORMAT
from ringkas.summary import Summary
from ringkas_desktop import dialogs
from ringkas_desktop.other_programs import open_in_its_program
from ringkas_desktop.state.workspace import SAMPLE, Workspace
from ringkas_desktop.translation import language_for, say, tr
from ringkas_desktop.work.jobs import Export, ExportEach, FileOptions, Render, Rendition, Saved
from ringkas_desktop.work.protocol import BareSummary
from ringkas_desktop.work.worker import Ticket


class Saver(QObject):
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window)
        self._window, self._workspace = window, workspace
        self._tickets: list[Ticket] = []
        self.when_saved: Callable[[], object] | None = None  # forgotten if the save fails

    @property
    def busy(self) -> bool:
        return bool(self._tickets)

    @property
    def _options(self) -> FileOptions:
        settings = self._workspace.settings
        return FileOptions(
            language_for(settings.language), settings.full_text, tuple(settings.left_out)
        )

    def save(self, suffix: str = USUAL_FORMAT) -> None:
        """The open document's summary or, from the list of files, a digest of them all."""

        def ask(summary: Summary) -> None:
            suggestion = unused_path(summary, _folder_of(summary), suffix, say)
            self._ask_where(summary, suggestion)

        if self._workspace.session.document:
            self._workspace.session.when_settled(ask)
        elif summaries := self._workspace.batch.summaries:
            self._ask_where(summaries, _folder_of(summaries[0]) / (tr("Summaries") + suffix))

    def save_each(self) -> None:
        summaries = self._workspace.batch.summaries
        dialogs.choose_folder(
            self._window,
            tr("Choose a folder for the summaries"),
            _folder_of(summaries[0]),
            lambda to: self._write(ExportEach(_bare(summaries), to, self._options), summaries),
        )

    def _ask_where(self, summary: Summary | tuple[Summary, ...], suggestion: Path) -> None:
        dialogs.choose_target(
            self._window,
            suggestion,
            lambda path: self.save_to(summary, _with_suffix(path, suggestion.suffix)),
        )

    def save_to(self, summary: Summary | tuple[Summary, ...], path: Path) -> None:
        summaries = (summary,) if isinstance(summary, Summary) else summary
        listed = tuple(e.path for e in self._workspace.batch.entries if not e.skipped)
        options = self._options, self._workspace.session.password, listed
        self._write(Export(_bare(summaries), path, *options), summaries)

    def _write(self, job: Export | ExportEach, summaries: Sequence[Summary]) -> None:
        workspace, activity = self._workspace, self._workspace.activity
        note_saved = workspace.keeper.exporting()

        def finish() -> None:
            self._tickets.remove(ticket)
            self.when_saved = None
            activity.end()

        def done(saved: Saved) -> None:
            then, path = self.when_saved, saved.path
            finish()
            note_saved()
            if isinstance(job, ExportEach):
                text, offer = (
                    tr("Saved the summaries in {name}", name=path.name),
                    tr("Open the folder"),
                )
            else:
                text, offer = tr("Saved {name}", name=path.name), tr("Open it")
            activity.tell(
                "  ·  ".join([text, *map(say, saved.notices)]), (offer, lambda: self._open(path))
            )
            if then:
                then()

        def failed(error: RingkasError) -> None:
            finish()
            activity.fail(error)

        def cancel() -> None:
            workspace.engine.abort(ticket)
            finish()

        documents = [document for summary in summaries for document in summary.documents]
        ticket = workspace.engine.submit(job, done, failed, documents=documents)
        self._tickets.append(ticket)
        activity.begin(tr("Saving…"), cancel)

    def _open(self, path: Path) -> None:
        if open_in_its_program(path):
            self._workspace.activity.dismiss()
        else:
            text = tr("No program here opens it. You will find it at {path}", path=str(path))
            self._workspace.activity.tell(text)

    def copy(self) -> None:
        self._render(self._put_on_clipboard)

    def print(self) -> None:
        self._render(self._ask_for_printer)

    def _render(self, use: Callable[[Rendition], None]) -> None:
        engine, fail = self._workspace.engine, self._workspace.activity.fail

        def render(summary: Summary) -> None:
            job = Render(BareSummary.of(summary), self._options._replace(full_text=False))
            engine.submit(job, use, fail, documents=summary.documents)

        self._workspace.session.when_settled(render)

    def _put_on_clipboard(self, rendition: Rendition) -> None:
        data = QMimeData()
        data.setHtml(rendition.html)
        data.setText(rendition.text)
        QApplication.clipboard().setMimeData(data)
        self._workspace.activity.tell(tr("The summary is copied. Paste it anywhere."), brief=True)

    def _ask_for_printer(self, rendition: Rendition) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter()
        dialog = QPrintDialog(printer, self._window)
        if dialog.exec():
            page = QTextDocument()
            page.setHtml(rendition.html)
            page.print_(printer)
        dialog.deleteLater()


def _bare(summaries: Sequence[Summary]) -> tuple[BareSummary, ...]:
    return tuple(map(BareSummary.of, summaries))


def _folder_of(summary: Summary) -> Path:
    source = summary.document.source
    if source and source != SAMPLE and takes_files(source.parent):
        return source.parent
    return dialogs.documents_folder()


def _with_suffix(path: Path, suffix: str) -> Path:
    """Dialogs add no suffix to a name with a dot in it. Nobody was asked about the longer name."""
    longer = path.with_name(path.name + suffix)
    return path if path.suffix.lower() in FORMATS or os.path.lexists(longer) else longer
