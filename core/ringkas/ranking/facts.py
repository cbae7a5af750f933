"""Which sentences are key facts, and of what kinds."""

from ringkas.language.particulars import particulars_in
from ringkas.ranking.body import Body


def find_facts(body: Body, device: str) -> list[tuple[int, tuple[str, ...], float]]:
    """Each fact's index in the body, its kinds with the chief one first, and its weight."""
    dated = (at for at, text in enumerate(body.texts) if particulars_in(text))
    return [(at, ("date",), 1.0) for at in dated if at not in body.items_under]
