"""Many players, through a killed worker, a restart and a database outage.

Every other player has a kept save and two devices. The rest have two tabs.

Every reply must show the engine's position. A tab whose request fails sends the same form again,
as the page does, so a move that was lost or made twice shows as a wrong table.
"""

import random
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPException

from game.engine.history import Game
from game.engine.notation import TURN
from tests.support.client import Browser, WireReply
from tests.support.outages import Outage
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
        """One move alone, or several as a batch."""
        values: list[str] = []
        while len(values) < most and not self.game.position.over:
            value, self.game = self.choose()
            values.append(value)
        page, form = self.browser.page, {"moves" if most > 1 else "move": " ".join(values)}
        self.check(lambda: self.browser.submit(form, page))
        self.tally.update(moves=len(values), batches=most > 1, games=self.game.position.over)
        roll = self.random.random()
        if roll < 0.05:
            self.check(lambda: self.browser.submit(form, page))
            self.tally["sent twice on purpose"] += 1
        elif roll < 0.1:
            self.reload()

    def choose(self) -> tuple[str, Game]:
        roll = self.random.random()
        if roll < 0.1 and self.game.moves:
            return "undo", self.game.undo()
        if roll < 0.5 and self.game.undone:
            return "redo", self.game.redo()
        move = self.random.choice(self.game.position.plays or [TURN])
        return button(move), self.game.after(move)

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


def run(server: Server, players: int, steps: int, outage: Outage | None = None) -> Counter[str]:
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

    def after_a_quarter() -> None:
        for _ in range(len(tabs) * steps // 4):
            if not progress.acquire(timeout=PATIENCE):
                return  # The tabs have stopped, and their errors say why.

    with ExitStack() as closing, ThreadPoolExecutor(2 * players) as crowd:
        tabs = []
        for player in range(players):
            first = closing.enter_context(Browser(server.port))
            kept = player % 2
            second = first.other_device(first.keep()) if kept else first.new_tab()
            closing.enter_context(second)
            tabs += [Tab(first, 2 * player), Tab(second, 2 * player + 1)]
        outcomes = crowd.map(play, tabs)
        try:
            after_a_quarter()
            max(server.workers(), key=lambda worker: worker.num_fds()).kill()
            after_a_quarter()
            if outage:
                stored = server.variables.get("GOLF_DATABASE_URL")
                _hold(outage, tabs if stored else tabs[2::4] + tabs[3::4])
            after_a_quarter()
            server.restart()
        finally:
            faults_over.set()
        list(outcomes)
        list(crowd.map(_check_records, tabs[::2], tabs[1::2]))
    return sum((tab.tally for tab in tabs), Counter())


def _hold(outage: Outage, tabs: list[Tab]) -> None:
    """The outage lasts until half of the tabs have been turned away."""
    before = [tab.tally[REFUSED] for tab in tabs]
    deadline = time.monotonic() + PATIENCE / 2
    with outage():
        while sum(t.tally[REFUSED] > n for t, n in zip(tabs, before, strict=True)) < len(tabs) / 2:
            if time.monotonic() > deadline:
                raise WrongReply("The outage left requests hanging.")
            time.sleep(0.05)


def _check_records(first: Tab, second: Tab) -> None:
    finished = first.tally["games"] + second.tally["games"]
    shown = played(first.persist(lambda: first.browser.get("/stats/")).text)
    if shown != finished:
        raise WrongReply(f"A player finished {finished} games, and their records show {shown}.")
