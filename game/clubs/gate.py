"""Keeping a database in trouble from taking the threads and connections that games need."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django import db

from ..save.store import Unavailable

# With the courier's, this leaves one of a worker's four PostgreSQL connections to the saves.
PLACES = 2
STUCK_SECONDS = 1.0


class Gate:
    """Lets a few requests through at once. The rest queue, for as long as the queue moves."""

    def __init__(self, width: int = PLACES) -> None:
        self.failing = False
        self._room = threading.Semaphore(width)
        self._moved_at = 0.0

    @contextmanager
    def passage(self) -> Iterator[None]:
        """Raises Unavailable, for any fault of the database's too."""
        self._queue()
        try:
            yield
            self.failing = False
        except db.Error as problem:
            if not self.failing:
                cause = " ".join(str(problem).split())
                logging.getLogger(__name__).warning("The database is not answering: %s", cause)
            self.failing = True
            raise Unavailable from problem
        finally:
            self._room.release()
            # Hand a pooled connection back now: the request may go on to wait for a hint.
            if db.connection.vendor == "postgresql":
                db.connection.close()

    def _queue(self) -> None:
        while not self._room.acquire(timeout=0 if self.failing else STUCK_SECONDS):
            if self.failing or time.monotonic() > self._moved_at + STUCK_SECONDS:
                raise Unavailable
        self._moved_at = time.monotonic()


gate = Gate()
"""The clubs' gate."""
