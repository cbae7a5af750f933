from dataclasses import replace

import pytest

import ringkas
from ringkas.messages import Message
from ringkas.summary import Counts

REPORT = """\
# Harbour report

## Ferries

The ferry will not run on Sunday. Tickets may be changed at the office.

## Repairs

The north pier is closed. Work ends in March.

- Divers check the piles each week.
"""


@pytest.fixture
def summary(tmp_path):
    """Built by hand, so that these tests do not depend on how sentences are ranked."""
    source = tmp_path / "source" / "report.txt"
    source.parent.mkdir()
    source.write_text(REPORT)
    parsed = ringkas.parse(REPORT, language="en")
    document = replace(parsed, source=source, page_count=9)

    def passage(opening, page, heading):
        (found,) = (s for s in document.sentences if document.text_of(s).startswith(opening))
        kept = ((found.start, found.end),)
        return ringkas.Passage(
            document, document.text_of(found), (found,), page, kept, heading=heading
        )

    return ringkas.Summary(
        (document,),
        (passage("The ferry", 2, "Ferries"), passage("Work ends", 7, "Repairs")),
        ringkas.Request(),
        Counts(11, 30, 5),
        key_phrases=("ferry", "north pier"),
        notices=(Message("Page {page} could not be read.", page=4),),
    )
