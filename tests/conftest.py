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
