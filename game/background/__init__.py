"""Searches that are too slow for a request's own thread, run in child processes."""

from .child import ONE_THREAD, Busy
from .pool import one_wait, run, wait_until_idle, warm_up
from .results import ready, shared

__all__ = ["ONE_THREAD", "Busy", "one_wait", "ready", "run", "shared", "wait_until_idle", "warm_up"]
