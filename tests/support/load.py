"""Many players, through a killed worker, a database outage, a full disk and a restart.

Every other player has two devices. The rest have two tabs.

Every reply must show the engine's position. A tab whose request fails sends the same form again,
as the page does, so a move that was lost or made twice shows as a wrong table.
"""

import json
import random
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack
from http.client import HTTPException

from game.engine.history import Game
from game.engine.notation import TURN
from tests.support.client import Browser, WireReply
from tests.support.outages import Breakable
from tests.support.servers import PATIENCE, Server
from tests.support.shown import ShownTable, button, played

FAILED = "sent again after a failure"
REFUSED = "told to come back"


class WrongReply(Exception):
    pass


class Tab:
    """Plays single deals at random, with the engine alongside."""

    def __init__(self, browser: Browser, seed: int) -> None:
        self.browser = browser
        self.random = random.Random(seed)
        self.tally: Counter[str] = Counter()
        self.finishes: list[tuple[int, str]] = []
        self.open_a_deal()

    def open_a_deal(self) -> None:
        self.game = Game(self.random.randint(1, 9_999_999))
        self.reload()

    def reload(self) -> None:
        self.check(lambda: self.browser.get(f"/?seed={self.game.number}&rule=standard"))

    def step(self) -> None:
        roll = self.random.random()
        if self.game.position.over:
            self.open_a_deal()
        elif roll > 0.99:
            self.check(lambda: self.browser.move("hint"))
        else:
            self.press(self.random.randint(2, 12) if roll < 0.3 else 1)

    def press(self, most: int) -> None:
        """Mostly as the script sends them, and otherwise as the form's own buttons."""
        made: list[tuple[str, str]] = []
        while len(made) < most and not self.game.position.over:
            before, (name, self.game) = self.game.moves, self.choose()
            made.append((before, name))
        page, form = self.browser.page, self.browser.presses(made)
        if self.random.random() < 0.25:
            form = {"moves" if most > 1 else "move": " ".join(button(name) for _, name in made)}
        self.check(lambda: self.browser.submit(form, page))
        self.tally.update(moves=len(made), batches=most > 1, games=self.game.position.over)
        if self.game.position.over:
            self.finishes.append((self.game.number, self.game.moves))
        roll = self.random.random()
        if roll < 0.05:
            self.check(lambda: self.browser.submit(form, page))
            self.tally["sent twice on purpose"] += 1
        elif roll < 0.1:
            self.reload()

    def choose(self) -> tuple[str, Game]:
        if self.random.random() < 0.1 and self.game.moves:
            return "undo", self.game.undo()
        move = self.random.choice(self.game.position.plays or [TURN])
        return move, self.game.after(move)

    def check(self, send: Callable[[], WireReply]) -> None:
        reply = self.persist(send)
        if reply.status != 200 or ShownTable.shown(reply.text) != ShownTable.of(self.game.position):
            raise WrongReply(f"{self.game} got {reply.status}:\n{reply.text}")
        self.tally["replies checked"] += 1

    def persist(self, send: Callable[[], WireReply]) -> WireReply:
        deadline = time.monotonic() + PATIENCE
        met: Counter[object] = Counter()
        while time.monotonic() < deadline:
            try:
                reply = send()
            except (OSError, HTTPException) as failure:
                met[type(failure).__name__] += 1
                self.tally[FAILED] += 1
                time.sleep(0.5)
                continue
            if reply.status not in {429, 503}:
                return reply
            met[reply.status] += 1
            self.tally[REFUSED] += 1
            time.sleep(int(reply.headers["Retry-After"]))
        raise WrongReply(f"{self.game} was never answered. It met {dict(met)}.")


def run(server: Server, players: int, steps: int, database: Breakable) -> Counter[str]:
    """Each tab takes at least this many steps. Raises WrongReply unless every reply was right."""
    progress = threading.Semaphore(0)
    faults_over = threading.Event()

    def play(tab: Tab) -> None:
        taken = 0
        # However quick the tab, it must meet every fault.
        while (taken := taken + 1) <= steps or not faults_over.is_set():
            tab.step()
            progress.release()
        tab.reload()

    def after_a_fifth() -> None:
        # Steps that were taken during a fault do not count as play between faults.
        while progress.acquire(blocking=False):
            pass
        for _ in range(len(tabs) * steps // 5):
            if not progress.acquire(timeout=PATIENCE):
                return  # The tabs have stopped, and their errors say why.

    def arrive(player: int) -> tuple[Tab, Tab]:
        first = closing.enter_context(Browser(server.port))
        second = first.other_device(first.keep()) if player % 2 else first.new_tab()
        closing.enter_context(second)
        return Tab(first, 2 * player), Tab(second, 2 * player + 1)

    with ExitStack() as closing, ThreadPoolExecutor(2 * players) as crowd:
        with ThreadPoolExecutor(4) as few:
            tabs = [tab for pair in few.map(arrive, range(players)) for tab in pair]
        outcomes = crowd.map(play, tabs)
        try:
            after_a_fifth()
            max(server.workers(), key=lambda worker: worker.num_fds()).kill()
            after_a_fifth()
            _until_half_are_refused(database.outage(), tabs)
            after_a_fifth()
            _until_half_are_refused(database.full_disk(server), tabs)
            after_a_fifth()
            server.restart()
        finally:
            faults_over.set()
        list(outcomes)
        list(crowd.map(_check_records, tabs[::2], tabs[1::2]))
    return sum((tab.tally for tab in tabs), Counter())


def _until_half_are_refused(fault: AbstractContextManager[None], tabs: list[Tab]) -> None:
    before = [tab.tally[REFUSED] for tab in tabs]
    with fault:
        deadline = time.monotonic() + PATIENCE / 2
        while sum(t.tally[REFUSED] > n for t, n in zip(tabs, before, strict=True)) < len(tabs) / 2:
            if time.monotonic() > deadline:
                raise WrongReply("The fault left requests hanging, or went unnoticed.")
            time.sleep(0.05)


def _check_records(first: Tab, second: Tab) -> None:
    finished = sorted(first.finishes + second.finishes)
    shown = played(first.persist(lambda: first.browser.get("/stats/")).text)
    file = json.loads(second.persist(lambda: second.browser.get("/export/")).text)
    stored = sorted((outcome["deal"], outcome["moves"]) for outcome in file["outcomes"])
    if (shown, stored) != (len(finished), finished):
        raise WrongReply(f"A player finished {finished}. Records show {shown}, and hold {stored}.")
