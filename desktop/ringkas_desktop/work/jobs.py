"""What a worker can be asked to do. The engine is imported in `run`, so never by the window."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ringkas.document import Document, Source
from ringkas.errors import InvalidOption
from ringkas.messages import Message
from ringkas.progress import WatchingPages
from ringkas.request import Request
from ringkas.summary import Summary
from ringkas_desktop.work.protocol import BareFacts, BareSummary, Workbench

if TYPE_CHECKING:
    from ringkas_desktop.saved_work.restoring import Restored
    from ringkas_desktop.saved_work.store import Store


class Summarize(NamedTuple):
    documents: tuple[str, ...]  # their ids
    request: Request
    most_new: int | None = None  # sentences to shorten, for a draft

    def run(self, bench: Workbench) -> BareSummary:
        from ringkas.summarizing import Analysis

        analysis = Analysis(list(map(bench.document, self.documents)))
        return BareSummary.of(
            analysis.summarize(self.request, bench.progress, most_new=self.most_new)
        )


class FindFacts(NamedTuple):
    documents: tuple[str, ...]
    request: Request

    def run(self, bench: Workbench) -> BareFacts:
        from ringkas.summarizing import Analysis

        analysis = Analysis(list(map(bench.document, self.documents)))
        return BareFacts.of(analysis.key_facts(self.request, bench.progress), analysis.documents)


class Opened(NamedTuple):
    summary: Summary
    restored: "Restored"


@dataclass(frozen=True)
class Open:
    """Read a file, several photos or what was pasted, and summarise it as the reader left it."""

    source: Source = field(repr=False)
    usual: Request
    store: "Store | None"
    password: str | None = field(default=None, repr=False)
    most_new: int | None = None

    def run(self, bench: Workbench) -> Opened:
        from ringkas.reading import parse, parse_picture, read

        watching = WatchingPages(bench.progress, bench.show_page)
        if isinstance(self.source, str):
            document = parse(self.source)
        elif isinstance(self.source, bytes):
            document = parse_picture(self.source, progress=bench.progress)
        else:
            document = read(self.source, self.password, progress=watching)
        bench.hold(document)
        return _continued([document], self.usual, self.store, bench, self.most_new)


class OpenTogether(NamedTuple):
    documents: tuple[str, ...]
    usual: Request
    store: "Store | None"

    def run(self, bench: Workbench) -> tuple[BareSummary, "Restored"]:
        documents = list(map(bench.document, self.documents))
        summary, restored = _continued(documents, self.usual, self.store, bench, most_new=0)
        return BareSummary.of(summary), restored


def _continued(
    documents: list[Document],
    usual: Request,
    store: "Store | None",
    bench: Workbench,
    most_new: int | None,
) -> Opened:
    from ringkas.summarizing import Analysis
    from ringkas_desktop.saved_work.restoring import restore

    analysis, restored = Analysis(documents), restore(store, documents, usual)
    try:
        summary = analysis.summarize(restored.request, bench.progress, most_new=most_new)
    except InvalidOption:  # such as a chapter that has lost its text
        kept = ("pinned", "marked", "edits", "notes", "title")
        request = replace(usual, **{name: getattr(restored.request, name) for name in kept})
        summary = analysis.summarize(request, bench.progress, most_new=most_new)
    return Opened(summary, restored)


class Saved(NamedTuple):
    path: Path
    notices: tuple[Message, ...] = ()


class FileOptions(NamedTuple):
    """What the reader wants in a saved file, and in which language."""

    language: str
    full_text: bool = False
    leave_out: tuple[str, ...] = ()

    def for_export(self) -> dict[str, Any]:
        labels = _wording(self.language)
        return {"full_text": self.full_text, "leave_out": self.leave_out, "labels": labels}


@dataclass(frozen=True)
class Export:
    summaries: tuple[BareSummary, ...]
    path: Path
    options: FileOptions
    password: str | None = field(default=None, repr=False)
    listed: tuple[Path, ...] = ()  # the files in the window's list, none of which is replaced

    def run(self, bench: Workbench) -> Saved:
        from ringkas.exporting import check_target, export

        check_target(self.path, self.listed)
        summaries = [summary.restored(bench.document) for summary in self.summaries]
        notices = export(summaries, self.path, password=self.password, **self.options.for_export())
        return Saved(self.path, notices)


class ExportEach(NamedTuple):
    """One Word file for each summary, under names that replace nothing."""

    summaries: tuple[BareSummary, ...]
    folder: Path
    options: FileOptions

    def run(self, bench: Workbench) -> Saved:
        from ringkas.exporting import export, unused_path

        options = self.options.for_export()
        notices: list[Message] = []
        for bare in self.summaries:
            summary = bare.restored(bench.document)
            path = unused_path(summary, self.folder, ".docx", options["labels"])
            notices += export(summary, path, **options)
        return Saved(self.folder, tuple(dict.fromkeys(notices)))


class Rendition(NamedTuple):
    html: str
    text: str


class Render(NamedTuple):
    """The summary for the clipboard or the printer."""

    summary: BareSummary
    options: FileOptions

    def run(self, bench: Workbench) -> Rendition:
        from ringkas.exporting import as_html, as_text

        summary, options = self.summary.restored(bench.document), self.options.for_export()
        return Rendition(as_html(summary, **options), as_text(summary, **options))


def _wording(language: str) -> Callable[[Message], str]:
    if language == "en":
        return str
    from ringkas_desktop.translation import say, use_language

    use_language(language)
    return say


class Prepare(NamedTuple):
    """Import while the reader is still choosing a file."""

    module: str

    def run(self, bench: Workbench) -> None:
        import_module(self.module)


class TryGpu:
    def run(self, bench: Workbench) -> None:
        from ringkas.rewriting import try_gpu

        try_gpu()


class LoadGpuProvider:
    def run(self, bench: Workbench) -> bool:
        from ringkas.models.runtime import gpu_provider_loads

        return gpu_provider_loads()
