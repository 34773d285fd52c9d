"""Players for the benchmark: one who moves, and others who keep the server thinking."""

import multiprocessing
import random
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from itertools import islice
from multiprocessing.connection import Connection
from statistics import median
from typing import NamedTuple

from game.encoding.link_moves import pack_moves
from game.engine.deals import FIRST_DAILY
from game.engine.history import Game
from game.engine.layouts import DOUBLE_GOLF
from game.engine.rules import BLACK_HOLE, TRIPEAKS, Rules
from tests.support.client import Browser, WireReply, tags
from tests.support.servers import PATIENCE
from tests.support.shown import button

HINT_ASKERS = REVIEW_ASKERS = 4
_LONGEST_SPELL = 300  # seconds


class Way(NamedTuple):
    address: str
    rules: Rules = Rules()
    holes: int = 1


SINGLE = Way("/?seed={number}&rule=standard")
ROUND = Way("/round/{number}/?rule=standard", holes=9)
KINDS = {
    "single deal": SINGLE,
    "round": ROUND,
    "daily": Way("/daily/{day}/"),
    "Double Golf": Way("/round/{number}/?rule=standard&decks=2", Rules(layout=DOUBLE_GOLF), 9),
    "TriPeaks": Way("/round/{number}/?game=tripeaks", TRIPEAKS, 9),
    "Black Hole": Way("/round/{number}/?game=blackhole", BLACK_HOLE, 9),
}


def moves(browser: Browser, seed: int, kind: Way = SINGLE) -> Iterator[WireReply]:
    """Play one new game after another, and give each move's reply."""
    for hole, game in _holes(browser, seed, kind):
        for step in range(len(game.moves)):
            yield _make(browser, hole, game, range(step, step + 1))


def last_moves(browser: Browser, seed: int) -> Iterator[WireReply]:
    """Give the reply to the move that finishes each deal. The others go in one batch."""
    for hole, game in _holes(browser, seed, SINGLE):
        steps = range(len(game.moves))
        _make(browser, hole, game, steps[:-1])
        yield _make(browser, hole, game, steps[-1:])


def _holes(browser: Browser, seed: int, kind: Way) -> Iterator[tuple[int, Game]]:
    """Every game starts from the browser's first cookies, so a new player stays a new one."""
    chance = random.Random(seed)
    cookies = dict(browser.cookies)
    while True:
        day = FIRST_DAILY + timedelta(chance.randrange(300))
        browser.cookies = dict(cookies)
        browser.get(kind.address.format(number=_number(chance), day=day))
        for hole in range(kind.holes):
            if hole:
                browser.move("next")
            (table,) = tags(browser.page, 'id="table"')
            yield hole + 1, _played_out(int(table["data-deal"]), kind.rules)


def alternate(
    first: Iterator[WireReply], second: Iterator[WireReply], samples: int
) -> tuple[float, float]:
    """The median time of each, from requests made in turn after a tenth as many to warm up."""
    pairs = islice(zip(first, second, strict=True), samples // 10, samples // 10 + samples)
    times = [(one.seconds, other.seconds) for one, other in pairs]
    return median(one for one, _ in times), median(other for _, other in times)


def hints_at_once(port: int, players: int) -> list[WireReply]:
    """Each asks at the first position of a new deal where there is a choice."""
    together = threading.Barrier(players)

    def ask(seed: int) -> WireReply:
        with Browser(port) as browser:
            game = Game(_number(random.Random(seed)))
            browser.get(SINGLE.address.format(number=game.number))
            while len(game.position.legal_moves) == 1:
                (move,) = game.position.legal_moves
                game = game.after(move)
                browser.move(button(move))
            together.wait(PATIENCE)
            return browser.move("hint")

    with ThreadPoolExecutor(players) as crowd:
        return list(crowd.map(ask, range(players)))


@contextmanager
def others_thinking(port: int, seed: int) -> Iterator[Counter[str]]:
    """Keep hints and reviews coming, from another process. The tally is filled in at the end."""
    ours, theirs = multiprocessing.Pipe()
    crowd = multiprocessing.Process(target=_crowd, args=(port, seed, theirs), daemon=True)
    crowd.start()
    theirs.close()
    tally: Counter[str] = Counter()
    try:
        time.sleep(1)  # Let them all get going.
        yield tally
    finally:
        ours.send("stop")
        tally.update(ours.recv())
        crowd.join(PATIENCE)


def _crowd(port: int, seed: int, line: Connection) -> None:
    deadline = time.monotonic() + _LONGEST_SPELL

    def keep_asking(player: int) -> Counter[str]:
        chance = random.Random(f"{seed} {player}")
        ask = _hints if player < HINT_ASKERS else _reviews
        tally: Counter[str] = Counter()
        with Browser(port) as browser:
            for outcome in ask(browser, chance):
                tally[outcome] += 1
                if line.poll() or time.monotonic() > deadline:
                    break
        return tally

    players = HINT_ASKERS + REVIEW_ASKERS
    with ThreadPoolExecutor(players) as crowd:
        line.send(sum(crowd.map(keep_asking, range(players)), Counter()))


def _hints(browser: Browser, chance: random.Random) -> Iterator[str]:
    while True:
        game = _played_out(_number(chance))
        browser.get(SINGLE.address.format(number=game.number))
        for move in game.moves:
            yield "hints" if "data-hint" in browser.move("hint").text else "refusals"
            browser.move(button(move))


def _reviews(browser: Browser, chance: random.Random) -> Iterator[str]:
    while True:
        game = _played_out(_number(chance))
        deal = SINGLE.address.format(number=game.number)
        reply = browser.get(f"/review{deal}&line={pack_moves([game])}")
        yield {200: "reviews", 429: "refusals"}[reply.status]
        time.sleep(int(reply.headers.get("Retry-After", 0)))


def _number(chance: random.Random) -> int:
    return chance.randint(1, 9_999_999)


def _played_out(deal: int, rules: Rules = SINGLE.rules) -> Game:
    game = Game(deal, rules)
    while not game.position.over:
        game = game.after(game.position.legal_moves[0])
    return game


def _make(browser: Browser, hole: int, game: Game, steps: range) -> WireReply:
    """A refused move is quicker than a real one, and must not be timed as one."""
    made = ((game.moves[:step], game.moves[step]) for step in steps)
    reply = browser.submit(browser.presses(made, hole))
    expected = game._replace(moves=game.moves[: steps.stop]).position
    shown = [(int(t["data-left"]), int(t["data-stock"])) for t in tags(reply.text, 'id="table"')]
    if shown != [(expected.left, len(expected.stock))]:
        raise RuntimeError(f"A move was refused with {reply.status}:\n{reply.text}")
    return reply
