import pytest

from game.views import finished
from tests.support.quick_coach import Searches


@pytest.fixture
def searches(monkeypatch):
    monkeypatch.setattr(finished, "SEARCHES_FOR_A_PLAIN_PAGE", 10)
    return Searches(monkeypatch)
