import pytest

from game.clubs import courier

from .members import delivered


@pytest.fixture
def pages(transactional_db, monkeypatch):
    """A database that the clubs' threads can see."""
    monkeypatch.setattr(courier, "RETRY_SECONDS", 0)
    yield
    assert delivered()
