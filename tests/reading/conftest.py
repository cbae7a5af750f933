import pytest

from ringkas.reading import isolation


@pytest.fixture
def in_process(monkeypatch):
    """Read as the installed Windows app does, with no child process."""
    monkeypatch.setattr(isolation, "CAN_FORK", False)
    monkeypatch.setattr("sys.frozen", True, raising=False)
