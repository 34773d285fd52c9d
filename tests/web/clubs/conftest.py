import pytest

from game.clubs import courier


@pytest.fixture
def pages(transactional_db, monkeypatch):
    """A database that the clubs' threads can see, and patience for a busy machine."""
    monkeypatch.setattr(courier, "GLANCE_SECONDS", 60)
    monkeypatch.setattr(courier, "RETRY_SECONDS", 0)
    yield
    assert courier.courier.wait(60)
