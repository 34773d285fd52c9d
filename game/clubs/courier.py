"""The threads that go to the clubs' database for a game, so that no move waits for it."""

import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from datetime import date

from django import db

from . import results
from .entries import ClubEntry

RETRY_SECONDS = 2.0
MOST_REMEMBERED = 10_000

_log = logging.getLogger(__name__)


class Courier:
    """Keeps trying to deliver entries. If the process ends first, the save still has them."""

    def __init__(self, deliver: Callable[[ClubEntry], object], waits_for: str) -> None:
        self._deliver, self._waits_for = deliver, waits_for
        self._change = threading.Condition()
        self._waiting: dict[tuple[str, date], ClubEntry] = {}
        self._delivered: OrderedDict[tuple[str, date], None] = OrderedDict()
        self._running = self._failing = False

    def send(self, entry: ClubEntry) -> None:
        with self._change:
            if len(self._waiting) < MOST_REMEMBERED:
                self._waiting.setdefault((entry.player, entry.day), entry)
            if not self._running:
                threading.Thread(target=self._run, name="clubs", daemon=True).start()
                self._running = True

    def is_carrying(self, player: str, day: date) -> bool:
        return (player, day) in self._waiting

    def has_delivered(self, player: str, day: date) -> bool:
        return (player, day) in self._delivered

    def wait(self, seconds: float) -> bool:
        """Whether everything was delivered in this time."""
        with self._change:
            return self._change.wait_for(lambda: not self._running, seconds)

    def _run(self) -> None:
        while entry := self._next():
            delivered = self._try(entry)
            with self._change:
                # One that failed goes to the back, so that it cannot hold up the rest.
                del self._waiting[key := (entry.player, entry.day)]
                if delivered:
                    self._delivered[key] = None
                    if len(self._delivered) > MOST_REMEMBERED:
                        self._delivered.popitem(last=False)
                else:
                    self._waiting[key] = entry
            if not delivered:
                time.sleep(RETRY_SECONDS)

    def _next(self) -> ClubEntry | None:
        with self._change:
            self._running = bool(self._waiting)
            self._change.notify_all()
            return next(iter(self._waiting.values()), None)

    def _try(self, entry: ClubEntry) -> bool:
        try:
            self._deliver(entry)
        except Exception as problem:  # Whatever it is, the thread must live to try again.
            if not self._failing:
                _log.warning("Club results are waiting for %s: %r", self._waits_for, problem)
            self._failing = True
        else:
            self._failing = False
        finally:
            db.connection.close()  # Django closes only the connections of requests.
        return not self._failing


def deliver(entry: ClubEntry) -> None:
    if results.enter(entry):
        coach_courier.send(entry)


courier = Courier(deliver, "the database")
coach_courier = Courier(lambda entry: results.enter(entry.graded()), "the coach")
"""A thread of its own, so that no score queues behind another player's searches."""
