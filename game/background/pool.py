"""A worker's two lanes, each a child with a queue, so that a hint never waits for a review."""

import atexit
import queue
import threading
from collections.abc import Callable, Iterator
from concurrent import futures
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic, sleep
from typing import Any, TypeVar, TypeVarTuple

from .child import Busy, Child

Found = TypeVar("Found")
Arguments = TypeVarTuple("Arguments")
_Call = tuple[Future[Any], Callable[..., object], tuple[object, ...]]

LONGEST_WAIT = 20.0  # seconds, well within the minute after which proxies give up
MOST_WAITING = 64  # requests, each of which holds one of the server's threads
_QUIET = 0.5  # seconds, longer than the gap between two searches of one request


class Lane:
    def __init__(self, room: int) -> None:
        self.child = Child()
        self._calls: queue.Queue[_Call] = queue.Queue(room)
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()
        self._done_at = monotonic()
        atexit.register(self.child.kill)

    def submit(self, function: Callable[..., Found], args: tuple[object, ...]) -> Future[Found]:
        """Raises Busy if the queue is full."""
        with self._lock:
            # Not before the first call, because a thread does not outlive the server's fork.
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, daemon=True)
                self._thread.start()
        future: Future[Found] = Future()
        try:
            self._calls.put_nowait((future, function, args))
        except queue.Full:
            raise Busy from None
        return future

    def _work(self) -> None:
        while True:
            future, function, args = self._calls.get()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self.child.call(function, args))
                except Exception as error:
                    future.set_exception(error)
            self._done_at = monotonic()
            self._calls.task_done()

    @property
    def seconds_idle(self) -> float:
        return 0 if self._calls.unfinished_tasks else monotonic() - self._done_at


# Either queue, when full, takes some seconds to empty.
hints = Lane(room=60)
analysis = Lane(room=16)
_spare_threads = threading.Semaphore(MOST_WAITING)
_deadline: ContextVar[float] = ContextVar("deadline")
_before_waiting: ContextVar[Callable[[], None]] = ContextVar("before", default=lambda: None)


@contextmanager
def one_wait(before_waiting: Callable[[], None] = lambda: None) -> Iterator[None]:
    """All the searches that this thread asks for meanwhile share LONGEST_WAIT."""
    deadline = _deadline.set(monotonic() + LONGEST_WAIT)
    before = _before_waiting.set(before_waiting)
    try:
        yield
    finally:
        _deadline.reset(deadline)
        _before_waiting.reset(before)


def run(function: Callable[[*Arguments], Found], *args: *Arguments) -> Found:
    """Call a top-level function in the hints' lane. What it raises is raised here."""
    future = hints.submit(function, args)
    try:
        return wait(future)
    finally:
        future.cancel()


def wait(future: Future[Found]) -> Found:
    _before_waiting.get()()
    if not future.done() and _spare_threads.acquire(blocking=False):
        now = monotonic()
        futures.wait([future], _deadline.get(now + LONGEST_WAIT) - now)
        _spare_threads.release()
    if not future.done():
        raise Busy
    return future.result()


def wait_until_idle() -> None:
    """Return once nobody in this worker has waited for a search for a moment."""
    while (idle := min(hints.seconds_idle, analysis.seconds_idle)) < _QUIET:
        sleep(_QUIET - idle)


def warm_up() -> None:
    """Start a child ahead of the first hint. Call this only after the server has forked."""
    hints.child.start()
