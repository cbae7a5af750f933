"""What a worker can be asked to do. The engine is imported in `run`, so never by the window."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from ringkas.document import Document
from ringkas.messages import Message
from ringkas.progress import Progress
from ringkas.summary import Summary

Result_co = TypeVar("Result_co", covariant=True)


class Job(Protocol[Result_co]):
    def run(self, progress: Progress) -> Result_co: ...


@dataclass(frozen=True)
class Options:
    """Everything that shapes a summary. Sentences are named by their place in the document."""

    words: int | None = None
    method: str = "auto"
    shorten: bool = False
    model: str | None = None
    device: str = "auto"
    focus: str = ""
    pages: tuple[int, int] | None = None
    pinned: frozenset[int] = frozenset()
    excluded: frozenset[int] = frozenset()
    # Exactly these sentences, so that adding or removing one by hand disturbs no other.
    exactly: frozenset[int] = frozenset()


class Outcome(NamedTuple):
    summary: Summary
    words: int
    source_words: int  # of the same sentences before shortening
    document_words: int
    default_words: int

    @property
    def document(self) -> Document:
        return self.summary.document


@dataclass(frozen=True)
class Summarize:
    document: Document
    options: Options

    def run(self, progress: Progress) -> Outcome:
        from ringkas.language.words import count_words
        from ringkas.ranking import body_words, default_words
        from ringkas.summarizing import summarize

        document, options = self.document, self.options
        summary = summarize(
            document,
            options.method,
            words=None if options.exactly else options.words,
            sentences=len(options.exactly) or None,
            focus=options.focus or None,
            pages=options.pages,
            pinned=options.exactly or options.pinned,
            excluded=options.excluded,
            rewrite=options.shorten,
            model=options.model if options.shorten else None,
            device=options.device if options.shorten else "cpu",
            progress=progress,
        )
        sources = {source for passage in summary.passages for source in passage.sources}
        return Outcome(
            summary,
            words=sum(count_words(passage.text) for passage in summary.passages),
            source_words=sum(count_words(document.text_of(source)) for source in sources),
            document_words=body_words(document),
            default_words=default_words(document),
        )


@dataclass(frozen=True)
class Open:
    """Read a file, or pasted text, and summarise it at the length that suits it."""

    source: Path | str = field(repr=False)
    options: Options
    password: str | None = field(default=None, repr=False)

    def run(self, progress: Progress) -> Outcome:
        from ringkas.reading import parse, read

        if isinstance(self.source, Path):
            document = read(self.source, self.password, progress=progress)
        else:
            document = parse(self.source)
        return Summarize(document, self.options).run(progress)


@dataclass(frozen=True)
class FindDocuments:
    """The given files, and the documents in the given folders at any depth."""

    paths: tuple[Path, ...]

    def run(self, progress: Progress) -> list[Path]:
        found: list[Path] = []
        for path in self.paths:
            found += sorted(_documents_under(path)) if path.is_dir() else [path]
        return list(dict.fromkeys(found))


def _documents_under(top: Path) -> list[Path]:
    from ringkas.reading import SUFFIXES

    found = []
    for folder, folders, names in os.walk(top):
        folders[:] = [name for name in folders if not name.startswith(".")]
        # Word keeps a lock file, ~$name.docx, beside each open document.
        paths = (Path(folder, name) for name in names if not name.startswith((".", "~$")))
        found += [path for path in paths if path.suffix.lower() in SUFFIXES]
    return found


@dataclass(frozen=True)
class Export:
    summary: Summary | tuple[Summary, ...]
    path: Path
    language: str
    full_text: bool = False
    password: str | None = field(default=None, repr=False)

    def run(self, progress: Progress) -> Path:
        from ringkas.exporting import export

        export(
            self.summary,
            self.path,
            full_text=self.full_text,
            password=self.password,
            labels=_wording(self.language),
        )
        return self.path


@dataclass(frozen=True)
class ExportEach:
    """One Word file for each summary, under names that replace nothing."""

    summaries: tuple[Summary, ...]
    folder: Path
    language: str
    full_text: bool = False

    def run(self, progress: Progress) -> Path:
        from ringkas.exporting import unused_path

        for summary in self.summaries:
            path = unused_path(summary, self.folder, ".docx", _wording(self.language))
            Export(summary, path, self.language, self.full_text).run(progress)
        return self.folder


class Rendition(NamedTuple):
    html: str
    text: str


@dataclass(frozen=True)
class Render:
    """The summary for the clipboard or the printer."""

    summary: Summary
    language: str

    def run(self, progress: Progress) -> Rendition:
        from ringkas.exporting import as_html, as_text

        labels = _wording(self.language)
        return Rendition(as_html(self.summary, labels=labels), as_text(self.summary, labels=labels))


def _wording(language: str) -> Callable[[Message], str]:
    if language == "en":
        return str
    from ringkas_desktop.language import say, use_language

    use_language(language)
    return say


@dataclass(frozen=True)
class Prepare:
    """Import while the reader is still choosing a file."""

    module: str

    def run(self, progress: Progress) -> None:
        import_module(self.module)


class TryGpu:
    def run(self, progress: Progress) -> None:
        from ringkas.rewriting import try_gpu

        try_gpu()


class LoadGpuProvider:
    def run(self, progress: Progress) -> bool:
        from ringkas.rewriting import gpu_provider_loads

        return gpu_provider_loads()
