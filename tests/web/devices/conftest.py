import pytest

from tests.web.player import DEAL_5, Player

from .support import show_link


@pytest.fixture(autouse=True)
def _database(db, monkeypatch):
    """No other worker waits for a turn between batches."""
    monkeypatch.setattr("game.players.merging._PAUSE_SECONDS", 0)


@pytest.fixture
def laptop():
    """It has turned the stock once in deal 5, and has asked for its private link."""
    laptop = Player().open(DEAL_5).press("stock")
    show_link(laptop)
    return laptop
