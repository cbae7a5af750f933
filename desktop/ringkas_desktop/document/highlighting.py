"""Which parts of the text are tinted, and in what colour."""

from collections.abc import Iterable, Iterator

from ringkas.document import Span
from ringkas_desktop.look.theme import Colours
from ringkas_desktop.state.workspace import Workspace


def highlights(
    workspace: Workspace, sentences: Iterable[int], colours: Colours
) -> Iterator[tuple[Span, str]]:
    """For the given sentences, in the order of painting."""
    session, spotlight = workspace.session, workspace.spotlight
    if not (session.summary and (document := session.document)):
        return
    marks = set(session.summary.marks(document))
    matches: set[int] = set()
    for index in sentences:
        start, end, *_ = document.sentences[index]
        matches.update(spotlight.matches_within((start, end)))
        if (start, end) in marks:
            yield (start, end), colours.own_highlight
            continue
        if (document, index) in session.lead_ins:
            yield (start, end), colours.highlight
        if index not in session.passage_of:
            if index == spotlight.sentence and spotlight.revealed:
                yield (start, end), colours.found
            continue
        passage = session.summary.passages[session.passage_of[index]]
        kept, left_out = colours.highlight, colours.highlight_left_out
        if index == spotlight.sentence:
            kept, left_out = colours.current, colours.current_left_out
        yield (start, end), left_out if passage.change else kept
        if passage.change:
            yield from ((span, kept) for span in passage.kept if start <= span[0] < end)
    for match in matches:
        current = match == spotlight.match
        yield spotlight.matches[match], colours.found_current if current else colours.found
