"""Settings for every test: no screen, seeded properties, and nothing written to the user's home."""

import os

import pytest
from hypothesis import HealthCheck, settings

import ringkas

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OMP_NUM_THREADS", "1")  # on tiny models, more only wait for each other

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _private_folders(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("CACHE_HOME", "CONFIG_HOME", "DATA_HOME", "STATE_HOME", "RUNTIME_DIR"):
            patch.setenv(f"XDG_{name}", str(tmp_path_factory.mktemp(name.lower())))
        patch.delenv("RINGKAS_DEBUG", raising=False)
        yield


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


LEASE = """\
# Tenancy of 14 Kiln Row

This agreement is between Harrow Lettings and the tenant named below. Our firm was founded in 1987.

## Rent and deposit

1.1 The rent is £950 a month. Rent that is overdue bears interest at 3% a year.

1.2 You must pay a deposit of £1,095 by 12 March 2027.

## Living in the house

2.1 You must not:

(a) keep pets or other animals in the house;

(b) play loud music late at night.

2.2 The bins are emptied on Tuesdays. The garden faces south and has a shed.

## Leaving

3.1 Either side may end the tenancy with two months' notice in writing.
"""


@pytest.fixture
def lease_text():
    return LEASE


@pytest.fixture
def lease():
    return ringkas.parse(LEASE)


@pytest.fixture
def book_text():
    """Three chapters, each about its own things and each with a section inside it."""
    chapters = {"Sails": "canvas", "Engines": "diesel", "Charts": "compass"}
    parts = ["# The Small Boat"]
    for number, (title, thing) in enumerate(chapters.items(), 1):
        lines = [
            f"The {thing} of boat {n} was checked by the crew at the {place} before dawn."
            for n, place in enumerate(["quay", "yard", "slip", "lock", "pier", "buoy"] * 5, 1)
        ]
        parts += [f"## Chapter {number}: {title}", " ".join(lines[:15])]
        parts += [f"### Caring for the {thing}", " ".join(lines[15:])]
    return "\n\n".join(parts)


@pytest.fixture
def reports():
    """Three accounts that share one fact, differ on a number, and each add something."""
    shared = "The river burst its banks at Orwin Bridge on Monday night and flooded the market."
    homes = "The flood damaged {} homes in the lower town of Orwin Bridge.".format
    return {
        "gazette.txt": f"{shared} {homes(40)} Volunteers cooked soup in the school kitchen.",
        "courier.txt": f"{shared} {homes(75)} Trains will not run until engineers check the line.",
        "herald.txt": f"{shared} The mayor promised new pumps before the next monsoon.",
    }
