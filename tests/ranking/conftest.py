import pytest

import ringkas

FERRY = """\
The harbour board will replace the island ferry with an electric vessel next spring. \
The electric ferry will cut the crossing from fifty minutes to thirty. \
Islanders have complained about breakdowns for a decade.

Captain Ida Marsh has sailed the old ferry since she left school. \
She remembers a winter when ice closed the harbour for nine days. \
The weather was pleasant on Tuesday.

Ticket prices will stay the same for two years, the harbour board said. \
A charging station for the electric ferry is being built beside the fish market. \
However, fishermen fear that the charging station will take their moorings.

Puffins nest on the northern cliffs between April and July. \
Wardens count the puffins from a small boat. \
The harbour board will vote on a second electric ferry in the autumn.
"""


@pytest.fixture
def ferry_text():
    return FERRY


@pytest.fixture
def ferry():
    return ringkas.parse(FERRY)
