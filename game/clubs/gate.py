"""Keeping a database in trouble from taking the threads and connections that games need."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from django import db

from ..save.store import Unavailable

# With the courier's, this leaves one of a worker's four PostgreSQL connections to the saves.
PLACES = 2
STUCK_SECONDS = 1.0


class Gate:
    """Lets a few requests through at once. The rest queue, for as long as the queue moves.

    A semaphore would let newcomers push in, and in a crowd someone could wait for a minute.
    """

    def __init__(self, width: int = PLACES) -> None:
        self.failing = False
        self._width = width
        self._lock = threading.Lock()
        self._line: deque[threading.Event] = deque()
        """Those who are inside, and then those who wait."""
        self._moved_at = 0.0

    @contextmanager
    def passage(self) -> Iterator[None]:
        """Raises Unavailable, for any fault of the database's too."""
        turn = threading.Event()
        try:
            self._wait_for(turn)
            yield
            self.failing = False
        except db.Error as problem:
            if not self.failing:
                cause = " ".join(str(problem).split())
                logging.getLogger(__name__).warning("The database is not answering: %s", cause)
            self.failing = True
            raise Unavailable from problem
        finally:
            self._leave(turn)
            # Hand a pooled connection back now: the request may go on to wait for a hint.
            if db.connection.vendor == "postgresql":
                db.connection.close()

    def _wait_for(self, turn: threading.Event) -> None:
        with self._lock:
            self._line.append(turn)
            self._admit()
        while not turn.wait(0 if self.failing else STUCK_SECONDS):
            if self.failing or time.monotonic() > self._moved_at + STUCK_SECONDS:
                raise Unavailable

    def _leave(self, turn: threading.Event) -> None:
        with self._lock:
            self._line.remove(turn)
            self._admit()

    def _admit(self) -> None:
        for turn in islice(self._line, self._width):
            if not turn.is_set():
                turn.set()
                self._moved_at = time.monotonic()


gate = Gate()
"""The clubs' gate."""
