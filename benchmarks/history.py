"""What a page of history costs as it grows, and a daily's picture as its players do.

Both sides show one page again and again, so both find its games in the worker's cache.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from benchmarks.growth import HOLES, fill
from benchmarks.limits import Measurement, ratio
from benchmarks.players import alternate
from tests.support.client import Browser, WireReply
from tests.support.clubs import Member
from tests.support.servers import Server

PAGE = 50
FEW_PLAYERS, PLAYERS = 10, 10_000


def pages_of_history(_game: Server, samples: int) -> Iterator[Measurement]:
    with Server() as game, Browser(game.port) as veteran, Browser(game.port) as beginner:
        veteran.cookies["golf_session"] = fill(game, "veteran", HOLES)
        beginner.cookies["golf_session"] = fill(game, "veteran", PAGE)
        for name, number in (("first", 1), ("last", HOLES // PAGE)):
            long = _pages(veteran, f"/history/?page={number}", "data-past=", PAGE)
            short = _pages(beginner, "/history/", "data-past=", PAGE)
            times = alternate(long, short, samples // 20)
            yield ratio(f"History's {name} page with {HOLES:,} holes", *times, limit=2)


def a_dailys_picture(_game: Server, samples: int) -> Iterator[Measurement]:
    with _results_among(PLAYERS) as many, _results_among(FEW_PLAYERS) as few:
        times = alternate(many, few, samples // 10)
    yield ratio(f"A daily's result among {PLAYERS:,} players", *times, limit=2)


@contextmanager
def _results_among(players: int) -> Iterator[Iterator[WireReply]]:
    with Server() as game, Member(game.port) as player:
        fill(game, "daily", players - 1)
        player.move(player.reach_last_move())
        address = f"/daily/{datetime.now(UTC).date()}/"
        yield _pages(player, address, f'data-players="{players}"', 1)


def _pages(browser: Browser, address: str, markup: str, times: int) -> Iterator[WireReply]:
    """A page that shows the wrong thing must not be timed."""
    while True:
        reply = browser.get(address)
        if reply.text.count(markup) != times:
            raise RuntimeError(f"{address} does not have {markup} {times} times:\n{reply.text}")
        yield reply
