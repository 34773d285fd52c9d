"""Grading the holes that nobody is waiting for, as with JavaScript off or after playing offline."""

import logging
import queue
import threading
import time

from django import db

from .. import background
from ..records.facts import Outcome
from ..records.grades import GRADED_RULES
from .grading import Grader
from .models import LATEST_FIRST, OutcomeRow, Player

_HEAD_START = 5.0
"""Seconds in which a result's own page may ask for the grade, perhaps of another worker."""
_MOST_PLAYERS = 1000
_TRIES = 5


class Backlog:
    """Players take turns, a hole each, whenever no search has been waited for lately.

    One whose hole fails several times running drops out, and a restart forgets them all. They come
    back with their next finish, or when they look at their history.
    """

    def __init__(self) -> None:
        self._turns: queue.Queue[tuple[float, int, int]] = queue.Queue()
        self._players: set[int] = set()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def add(self, player: int, delay: float = _HEAD_START, tries: int = _TRIES) -> None:
        with self._lock:
            if player in self._players or len(self._players) >= _MOST_PLAYERS:
                return
            self._players.add(player)
            self._turns.put((time.monotonic() + delay, player, tries))
            # Not before the first call, because a thread does not outlive the server's fork.
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, daemon=True)
                self._thread.start()

    def _work(self) -> None:
        while True:
            due, player, tries = self._turns.get()
            time.sleep(max(due - time.monotonic(), 0))
            background.wait_until_idle()
            with self._lock:
                self._players.remove(player)
            try:
                if grade_one(Player(pk=player)):
                    self.add(player, delay=0)
            except background.Busy:
                if tries > 1:
                    self.add(player, delay=0, tries=tries - 1)
            except Exception as error:  # The thread must live on for the other players.
                logging.getLogger(__name__).warning("A hole was left ungraded: %r", error)
            finally:
                db.connection.close()


def grade_one(player: Player) -> bool:
    """The latest hole that waits. Returns whether there was one. Raises Busy if it still does.

    Holes from a file or a code are the player's word, and are replayed only when they are reviewed.
    """
    finishes = OutcomeRow.objects.of(player).first_finishes().filter(rules__in=GRADED_RULES)
    waiting = finishes.filter(grade__isnull=True, imported=False).exclude(moves="")
    hole = next(waiting.order_by(*LATEST_FIRST)[:1].facts(Outcome), None)
    if not (hole and hole.game):
        return False
    with background.one_wait(before_waiting=db.connection.close):
        Grader(player, searches=1).assessment(hole.game)
    if waiting.filter(deal=hole.deal, rules=hole.rules, moves=hole.moves).exists():
        raise background.Busy
    return True


backlog = Backlog()
