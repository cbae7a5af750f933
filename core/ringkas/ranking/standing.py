"""What the training texts cannot teach: a document's own abstract, and what is not prose."""

import re

import numpy as np

from ringkas.language.terms import Flags, Floats
from ringkas.ranking.body import Body

_ABSTRACT = 1.5
_LONGEST_ABSTRACT = 0.25  # as a share of the document; beyond that, a heading was missed
_HEADING_WORDS = re.compile(r"[\W\d]*(?:[ivx]+\W+)?(.*?)\W*")


def standing(body: Body) -> Floats:
    """A factor on each sentence's merit."""
    return np.where(in_abstract(body), _ABSTRACT, 1.0)


def in_abstract(body: Body) -> Flags:
    """Mark the sections with a heading such as "Executive summary", with their subsections, and
    the paragraphs that open with one."""
    names = body.lexicon.abstracts
    is_abstract, depth = [], None
    for heading, level in zip(body.headings, body.levels, strict=True):
        if depth is None or level <= depth:
            words = _HEADING_WORDS.fullmatch(" ".join(heading.lower().split())[:60])
            depth = level if words and words[1] in names else None
        is_abstract.append(depth is not None)
    marked: Flags = np.array(is_abstract)[body.section]
    if names:
        run_in = re.compile(rf"(?:{'|'.join(names)}) ?[:.—–]", re.IGNORECASE)
        openers = [i for i, text in enumerate(body.texts) if run_in.match(text)]
        marked |= np.isin(body.paragraph, body.paragraph[openers])
    limit = max(_LONGEST_ABSTRACT * body.words.sum(), 300)
    return marked & (np.cumsum(body.words * marked) <= limit)
