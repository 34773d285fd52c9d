"""Searches that everyone in a worker shares. Arguments must be hashable, and results immutable."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from . import pool
from .pool import Arguments, Found

MOST_KEPT = 512

_lock = threading.Lock()
_searches: OrderedDict[object, Future[Any]] = OrderedDict()


def shared(function: Callable[[*Arguments], Found], *args: *Arguments) -> Found:
    """Search once, in the lane that hints do not use. After Busy, a queued search carries on."""
    with _lock:
        search: Future[Found] = _known((function, args)) or pool.analysis.submit(function, args)
        _searches[function, args] = search
        if len(_searches) > MOST_KEPT:
            _searches.popitem(last=False)
    return pool.wait(search)


def ready(function: Callable[[*Arguments], Found], *args: *Arguments) -> Found | None:
    """A shared search's result, if this worker has it. Starts nothing."""
    with _lock:
        search: Future[Found] | None = _known((function, args))
    return search.result() if search and search.done() and not search.exception() else None


def _known(key: object) -> Future[Any] | None:
    search = _searches.get(key)
    if search is None or (search.done() and search.exception()):
        return None
    _searches.move_to_end(key)
    return search
