"""The owner of the pipeline: it answers requests about one document or several."""

from collections.abc import Sequence

from ringkas.document import Document
from ringkas.errors import InvalidOption
from ringkas.facts import Fact
from ringkas.messages import Message
from ringkas.models.devices import RanOn
from ringkas.progress import Progress, Stage, unreported
from ringkas.request import Request
from ringkas.summarizing.arranging import arranged, heading_over
from ringkas.summarizing.checking import check_bodies, check_request
from ringkas.summarizing.describing import counts_of, notices_of, phrases_of, scope_of
from ringkas.summarizing.findings import Findings
from ringkas.summarizing.personalising import loose_notes, marked, personalised
from ringkas.summarizing.pools import pools_for
from ringkas.summarizing.selecting import Selector
from ringkas.summary import Answer, Passage, Summary, Wording

_LONGEST_QUESTION = 500  # characters


class Analysis:
    """What it works out stays with each document, so a second request only selects again."""

    def __init__(self, documents: Document | Sequence[Document]) -> None:
        given = [documents] if isinstance(documents, Document) else documents
        self.documents = tuple(dict.fromkeys(given))
        if not self.documents:
            raise InvalidOption(Message("There is no document to summarise. Open one first."))

    def summarize(
        self, request: Request, progress: Progress = unreported, *, most_new: int | None = None
    ) -> Summary:
        """`most_new` asks for a draft, in which no more sentences than that are newly shortened.
        `Summary.counts.waiting` then says how many are still as written."""
        documents = self.documents
        check_request(request, documents)
        pools = pools_for(documents, request, progress)
        progress(Stage.RANKING, 1, 1)
        selector = Selector(documents, pools, request)
        notices = list(notices_of(documents, request, pools))
        device: RanOn = "cpu"
        if request.rewrite:
            from ringkas.summarizing.fitting import fit

            lines, waiting, device, hints = fit(selector, request, progress, most_new)
            notices += hints
        else:
            picks, waiting = selector.select(selector.written_words), 0
            lines = [
                (pick.document, Wording.quoting(documents[pick.document], selector.sentence(pick)))
                for pick in picks
            ]
        passages = personalised(arranged(documents, lines, pools, request), documents, request)
        return Summary(
            documents,
            passages,
            request,
            counts_of(passages, pools, waiting),
            key_phrases=phrases_of(pools),
            scope=tuple(scope_of(documents[0], request, pools)),
            device=device,
            notices=tuple(notices),
            answers=tuple(self.ask(question, request.device) for question in request.questions),
            marked=marked(documents, request),
            loose_notes=loose_notes(documents, request),
        )

    def ask(self, question: str, device: str = Request.device) -> Answer:
        """The whole of every document is searched, whatever a summary's scope."""
        from ringkas.ranking.answers import find_answers

        check_request(Request(device=device), self.documents)
        question = " ".join(question.split())
        if not any(map(str.isalnum, question)) or len(question) > _LONGEST_QUESTION:
            raise InvalidOption(Message("Type a question of a few words or a sentence."))
        bodies = [Findings.of(document).scope(document).body for document in self.documents]
        for body, document in zip(bodies, self.documents, strict=True):
            check_bodies([body], Request(), document)
        found, sure = Findings.of(self.documents[0]).recall(
            ("answer", *(document.id for document in self.documents), question),
            lambda: find_answers(bodies, question, device),
        )
        passages = (_quoted(self.documents[n], *bodies[n].places[run]) for n, run in found)
        return Answer(question, tuple(passages), sure)

    def key_facts(self, request: Request, progress: Progress = unreported) -> tuple[Fact, ...]:
        """Those within the request's pages or section, in the order of the documents."""
        from ringkas.language.particulars import particulars_in
        from ringkas.ranking.facts import find_facts

        check_request(request, self.documents)
        facts = []
        for done, document in enumerate(self.documents):
            progress(Stage.RANKING, done, len(self.documents))
            body = Findings.of(document).scope(document, request.pages, request.section).body
            for at, kinds, weight in sorted(find_facts(body, request.device)) if body.size else ():
                passage = _quoted(document, int(body.places[at]))
                facts.append(Fact(passage, tuple(kinds), weight, particulars_in(passage.text)))
        return tuple(facts)


def _quoted(document: Document, *places: int) -> Passage:
    sentences = [document.sentences[place] for place in places]
    wording = Wording.quoting(document, *sentences)
    return Passage.of(document, wording, heading_over(document, sentences[0]))
