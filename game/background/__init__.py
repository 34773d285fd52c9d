"""Searches that are too slow for a request's own thread, run in child processes."""

from .child import ONE_THREAD, Busy
from .pool import run, warm_up
from .results import ready, shared

__all__ = ["ONE_THREAD", "Busy", "ready", "run", "shared", "warm_up"]
