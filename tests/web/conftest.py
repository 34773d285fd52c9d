from datetime import UTC, datetime

import pytest

from .player import Player


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def quick():
    """A player whose moves go by htmx."""
    return Player(htmx=True)


@pytest.fixture(autouse=True)
def clock(time_machine):
    """Set the time in UTC. It starts at noon on Monday 21 December 2026."""

    def move_to(when):
        time_machine.move_to(datetime.fromisoformat(when).replace(tzinfo=UTC))

    move_to("2026-12-21T12:00")
    return move_to


@pytest.fixture(autouse=True)
def _no_waiting_for_the_coach(monkeypatch):
    """The records page would otherwise spend a second on every hole that a test has finished."""
    monkeypatch.setattr("game.views.finished.SEARCHES_FOR_A_PLAIN_PAGE", 0)
