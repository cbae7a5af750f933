import pytest

from ringkas import child_processes


@pytest.fixture
def in_process(monkeypatch):
    """Read as the installed Windows app does, with no child process."""
    monkeypatch.setattr(child_processes, "CAN_FORK", False)
    monkeypatch.setattr("sys.frozen", True, raising=False)
