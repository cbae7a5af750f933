"""The reader's edits, notes and highlights, laid over the chosen passages."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ringkas.document import Document, Sentence
from ringkas.own_words import Rewording
from ringkas.request import Anchor, Note, Request
from ringkas.summary import Passage, Wording


def personalised(
    passages: Sequence[Passage], documents: Sequence[Document], request: Request
) -> tuple[Passage, ...]:
    if not (request.edits or request.notes):
        return tuple(passages)
    edits = {
        found: edit.rewording
        for edit in request.edits
        for found in _sentences(documents, [edit.anchor])
        if (found[1].start, found[1].end) == edit.anchor[1:]
    }
    notes: defaultdict[tuple[Document, Sentence], list[Note]] = defaultdict(list)
    for note in request.notes:
        for found in list(_sentences(documents, [note.anchor] if note.anchor else []))[:1]:
            notes[found].append(note)

    def personal(passage: Passage) -> Passage:
        keys = [(passage.document, source) for source in passage.sources]
        if own := tuple(note for key in keys for note in notes.get(key, ())):
            passage = replace(passage, notes=own)
        return _edited(passage, edits[keys[0]]) if keys[0] in edits else passage

    return tuple(map(personal, passages))


def _edited(passage: Passage, rewording: Rewording) -> Passage:
    source = passage.sources[0]
    text, own = rewording.applied_to(passage.document.text_of(source))
    spans = (piece for piece in rewording.pieces if not isinstance(piece, str))
    kept = tuple((source.start + start, source.start + end) for start, end in spans)
    return replace(passage, text=text, kept=kept, shortened=False, edited=True, own=own)


def loose_notes(documents: Sequence[Document], request: Request) -> tuple[Note, ...]:
    """Those that have no sentence to stand under."""
    return tuple(
        note
        for note in request.notes
        if not (note.anchor and any(note.anchor.places_in(document) for document in documents))
    )


def marked(documents: Sequence[Document], request: Request) -> tuple[Passage, ...]:
    found = sorted(
        _sentences(documents, request.marked), key=lambda f: (documents.index(f[0]), f[1])
    )
    return tuple(Passage.of(d, Wording.quoting(d, sentence)) for d, sentence in found)


def _sentences(
    documents: Sequence[Document], anchors: Iterable[Anchor]
) -> Iterator[tuple[Document, Sentence]]:
    for anchor in anchors:
        for document in documents:
            yield from ((document, document.sentences[p]) for p in anchor.places_in(document))
