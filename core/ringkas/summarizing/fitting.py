"""Fill a length with shortened sentences, whose lengths are known only once they are shortened."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ringkas.language.words import count_words
from ringkas.messages import Hint, Message
from ringkas.models.devices import RanOn
from ringkas.models.gpu import on_device
from ringkas.progress import Progress, Stage
from ringkas.request import Request
from ringkas.rewriting.free_writing import WORDS_PER_SENTENCE
from ringkas.rewriting.probe import run_probe
from ringkas.rewriting.rewriter import Rewriter, languages_of, with_antecedents
from ringkas.summarizing.findings import Findings
from ringkas.summarizing.pools import Pick
from ringkas.summarizing.selecting import Selector
from ringkas.summary import Wording

_EXPECTED_SHARE = 0.8  # of its words that a sentence not yet shortened is reckoned to keep

Lines = list[tuple[int, Wording]]  # each with the number of its document


class Fitted(NamedTuple):
    lines: Lines
    waiting: int
    device: RanOn = "cpu"
    notices: tuple[Message, ...] = ()


def fit(selector: Selector, request: Request, progress: Progress, most_new: int | None) -> Fitted:
    """With `most_new`, shorten no more than that many sentences, and leave the rest waiting."""
    fitter = _Fitter(selector, request, progress, most_new)
    shortenable = [document.language in fitter.languages for document in selector.documents]
    notices = [] if all(shortenable) else [_other_language(fitter.languages)]
    if most_new == 0 or not any(shortenable):
        return Fitted(*fitter.sentence_by_sentence(None), "cpu", tuple(notices))
    (lines, waiting), device = on_device(request.device, run_probe, fitter.with_provider)
    if (request.device, device) == ("gpu", "cpu"):
        notices.append(
            Hint("No graphics card could be used, so the processor shortened the sentences.")
        )
    return Fitted(lines, waiting, device, tuple(notices))


def _other_language(languages: Sequence[str]) -> Message:
    if "ms" in languages:
        return Hint("Only English and Malay can be shortened, so these sentences are as written.")
    return Hint("This model shortens only English, so these sentences are as written.")


class _Fitter:
    def __init__(
        self, selector: Selector, request: Request, progress: Progress, most_new: int | None
    ) -> None:
        self._selector, self._request, self._progress = selector, request, progress
        self._documents, self._allowance = selector.documents, most_new
        self.languages = languages_of(request.model)
        self._known = [Findings.of(document).shortenings(request) for document in self._documents]

    def with_provider(self, provider: str) -> tuple[Lines, int]:
        rewriter = Rewriter.load(self._request.model, self._request.guard, provider)
        for known in self._known:
            if known.rewriter != rewriter:  # it was trained anew, or its GPU has failed
                known.rewriter, known.wordings = rewriter, {}
        if rewriter.model.in_order:
            return self.sentence_by_sentence(rewriter)
        return self._several_at_once(rewriter), 0

    def sentence_by_sentence(self, rewriter: Rewriter | None) -> tuple[Lines, int]:
        """Choose, shorten, and choose again by the new lengths, until no sentence is new."""
        # Only this call's own steps inform the choice, so that earlier calls cannot change it.
        lengths: dict[Pick, int] = {}

        def words_in(pick: Pick) -> int:
            return lengths.get(pick) or self._expected(pick)

        while True:
            chosen = self._selector.select(words_in)
            if rewriter:
                new = self._waiting(chosen)[: self._allowance]
                self._allowance = self._allowance and self._allowance - len(new)
                for number, wording in self._shortened(rewriter, new, len(chosen)):
                    self._known[number].wordings[wording.sources[0]] = wording
            wordings = self._safe({pick: self._wording(pick) for pick in chosen})
            waiting = self._waiting(chosen)
            if waiting or lengths.keys() >= wordings.keys():
                return [(p.document, wording) for p, wording in wordings.items()], len(waiting)
            lengths |= {pick: count_words(wording.text) for pick, wording in wordings.items()}

    def _several_at_once(self, rewriter: Rewriter) -> Lines:
        """What such a model writes depends on the sentences beside it, so none of it is kept."""
        selector = self._selector
        chosen = selector.select(lambda _: WORDS_PER_SENTENCE)
        written = list(self._shortened(rewriter, self._waiting(chosen), len(chosen)))
        if rewriter.guard is None:
            whole = [(p.document, self._quoted(p)) for p in chosen if not self._may_shorten(p)]
            distinct = {(number, line.text): (number, line) for number, line in whole + written}
            return sorted(distinct.values(), key=lambda line: (line[0], line[1].sources[0]))
        vetted = {(number, wording.sources[0]): wording for number, wording in written}

        def shown(pick: Pick) -> Wording:
            return vetted.get((pick.document, selector.sentence(pick))) or self._quoted(pick)

        # Originals are longer than what they replace, so the length has to be met anew.
        chosen = selector.select(lambda pick: count_words(shown(pick).text))
        return [(p.document, line) for p, line in self._safe({p: shown(p) for p in chosen}).items()]

    def _shortened(
        self, rewriter: Rewriter, picks: Sequence[Pick], total: int
    ) -> Iterator[tuple[int, Wording]]:
        done = total - len(picks)
        for number, group in groupby(picks, lambda pick: pick.document):
            self._progress(Stage.SHORTENING, done, total)
            sentences = list(map(self._selector.sentence, group))
            for batch in rewriter.shorten(self._documents[number], sentences):
                yield from ((number, wording) for wording in batch)
                done = min(done + len(batch), total)
                self._progress(Stage.SHORTENING, done, total)

    def _safe(self, wordings: Mapping[Pick, Wording]) -> dict[Pick, Wording]:
        """Back to their full length go sentences that differ only in what was left out, and back
        into a sentence goes what the next one points to."""
        counts = Counter(wording.text for wording in wordings.values())
        safe = {p: self._quoted(p) if counts[w.text] > 1 else w for p, w in wordings.items()}
        for pick, following in pairwise(wordings) if self._request.guard else ():
            if following == (pick.document, pick.place + 1) and safe[pick] != self._quoted(pick):
                document = self._documents[pick.document]
                safe[pick] = with_antecedents(
                    document, safe[pick], self._selector.sentence(following)
                )
        return safe

    def _may_shorten(self, pick: Pick) -> bool:
        return self._documents[pick.document].language in self.languages

    def _waiting(self, picks: Sequence[Pick]) -> list[Pick]:
        return [pick for pick in picks if self._may_shorten(pick) and not self._remembered(pick)]

    def _expected(self, pick: Pick) -> int:
        share = _EXPECTED_SHARE if self._may_shorten(pick) else 1
        return round(share * self._selector.written_words(pick)) or 1

    def _wording(self, pick: Pick) -> Wording:
        return self._remembered(pick) or self._quoted(pick)

    def _remembered(self, pick: Pick) -> Wording | None:
        return self._known[pick.document].wordings.get(self._selector.sentence(pick))

    def _quoted(self, pick: Pick) -> Wording:
        return Wording.quoting(self._documents[pick.document], self._selector.sentence(pick))
