"""Lead: the first sentences of the body."""

import numpy as np

from ringkas.language.terms import Floats
from ringkas.ranking.body import Body


def score(body: Body) -> Floats:
    return 1 - np.arange(body.size) / body.size
