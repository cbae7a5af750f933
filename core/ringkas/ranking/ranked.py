"""What is worked out once for a document, and remembered for as long as the document lives."""

from weakref import WeakKeyDictionary

import numpy as np

from ringkas.document import Document
from ringkas.ranking import edmundson, lead, lexrank, luhn
from ringkas.ranking.body import Body


class Ranked:
    def __init__(self, document: Document) -> None:
        self.body = Body(document)
        self.key_phrases = ()

    def order(self, method, focus, pages):
        m = {"lead": lead, "luhn": luhn, "lexrank": lexrank}.get(method, edmundson)
        return np.argsort(-m.score(self.body), kind="stable").tolist()


_RANKED: WeakKeyDictionary[Document, Ranked] = WeakKeyDictionary()


def ranked(document: Document) -> Ranked:
    if document not in _RANKED:
        _RANKED[document] = Ranked(document)
    return _RANKED[document]
