"""Transactions that write, and the database connection that a request holds."""

import math
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import OperationalError, connection, transaction

from .checkpoints import checkpoint_if_due

PATIENCE = 2.5
"""Seconds that a request waits for the database, before it is told to come back."""
_STRETCH_SECONDS = 0.4
_PAUSE_SECONDS = 0.11
"""Another process that wants SQLite's lock looks for it ten times a second."""


class PatientQueue:
    """Gives one thread a turn at a time. The rest wait in order, for as long as turns succeed.

    A queue that never empties can pause now and then, to let other processes have a turn.
    """

    def __init__(self, pause_seconds: float = 0) -> None:
        self._pause_seconds = pause_seconds
        self._lock = threading.Lock()
        self._turns: deque[threading.Event] = deque()
        self._succeeded_at = self._failed_at = -math.inf
        self._pause_at = math.inf

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Raises OperationalError."""
        turn, arrived_at = threading.Event(), time.monotonic()
        with self._lock:
            self._turns.append(turn)
            self._turns[0].set()
        try:
            while not turn.wait(PATIENCE):
                if time.monotonic() > self._succeeded_at + PATIENCE:
                    raise OperationalError("no turn has succeeded lately")
            # This thread would otherwise wait as long again, for the same answer.
            if self._failed_at > arrived_at:
                raise OperationalError("an earlier turn has just failed")
            if time.monotonic() > self._pause_at:
                time.sleep(self._pause_seconds)
                self._pause_at = math.inf
            try:
                yield
            except OperationalError:
                self._failed_at = time.monotonic()
                raise
            self._succeeded_at = time.monotonic()
            self._pause_at = min(self._pause_at, self._succeeded_at + _STRETCH_SECONDS)
        finally:
            with self._lock:
                self._turns.remove(turn)
                if self._turns:
                    self._turns[0].set()
                else:
                    self._pause_at = math.inf


# SQLite's own writers poll for the lock, and among dozens of threads one can keep missing it.
_sqlite_writers = PatientQueue(_PAUSE_SECONDS)


@contextmanager
def writing() -> Iterator[None]:
    """One change. No search may run, or be waited for, inside it."""
    must_queue = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _sqlite_writers.turn() if must_queue else nullcontext():
        if must_queue:
            checkpoint_if_due()
        with transaction.atomic():
            yield


def release_connection() -> None:
    """A worker has only a few connections to PostgreSQL, so none may wait for a search."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()
