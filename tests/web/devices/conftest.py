import pytest

from tests.web.player import DEAL_5, Player

from .support import keep


@pytest.fixture
def laptop(either_store):
    """It has turned the stock once in deal 5, and has had its save kept."""
    laptop = Player().open(DEAL_5).press("stock")
    keep(laptop)
    return laptop
