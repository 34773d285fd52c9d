"""What a long history, and a database full of other players, cost.

The two sides of each measure play different deals, so that neither warms the caches for the other.
"""

import subprocess
import sys
from collections.abc import Iterator

from benchmarks.limits import Measurement, ratio
from benchmarks.players import alternate, last_moves, moves
from tests.support.client import Browser, WireReply
from tests.support.servers import ROOT, Server, environment
from tests.support.shown import played

HOLES = 10_000
PLAYERS = 100_000


def a_long_history(_game: Server, samples: int) -> Iterator[Measurement]:
    with Server() as game, Browser(game.port) as veteran, Browser(game.port) as newcomer:
        veteran.cookies["golf_session"] = fill(game, "veteran", HOLES)
        with Browser(game.port) as beginner:
            next(last_moves(beginner, seed=1))
            times = alternate(_records(veteran, HOLES), _records(beginner, 1), samples // 10)
        yield ratio(f"Records with {HOLES:,} holes", *times, limit=5)
        times = alternate(moves(veteran, seed=2), moves(newcomer, seed=3), samples)
        yield ratio(f"A move with {HOLES:,} holes", *times, limit=1.2)
        newcomer.cookies.clear()
        times = alternate(last_moves(veteran, seed=4), last_moves(newcomer, seed=5), samples // 10)
        yield ratio(f"A hole's last move with {HOLES:,} holes", *times, limit=5)


def many_players(_game: Server, samples: int) -> Iterator[Measurement]:
    with Server() as full, Server() as empty:
        fill(full, "crowd", PLAYERS)
        with Browser(full.port) as in_a_crowd, Browser(empty.port) as alone:
            times = alternate(moves(in_a_crowd, seed=6), moves(alone, seed=7), samples)
    yield ratio(f"A move among {PLAYERS:,} players", *times, limit=1.2)


def fill(game: Server, what: str, size: int) -> str:
    command = [sys.executable, "-m", "benchmarks.filling", what, str(size)]
    variables = environment(**game.variables, DJANGO_SETTINGS_MODULE="golfsite.settings")
    return subprocess.check_output(command, cwd=ROOT, env=variables, text=True).strip()


def _records(browser: Browser, holes: int) -> Iterator[WireReply]:
    # A browser that runs the script has this cookie, and its pages wait for no grade.
    browser.cookies["golf_zone"] = "UTC"
    while True:
        reply = browser.get("/stats/")
        if played(reply.text) != holes:
            raise RuntimeError(f"Records do not show {holes} holes:\n{reply.text}")
        yield reply
