"""What one worker knows of a database that is down, locked or full."""

import logging
import math
import time

from django import db

_QUIET_SECONDS = 60
"""An outage is over when nothing has failed for this long."""
_RETRY_SECONDS = 3
_OUR_MISTAKES = (db.DataError, db.IntegrityError, db.ProgrammingError)

_log = logging.getLogger(__name__)
_failed_at = -math.inf


def report(error: db.Error) -> None:
    """Log an outage once, however many requests meet it, and a mistake in a query every time."""
    global _failed_at
    if isinstance(error, _OUR_MISTAKES):
        _log.error("The database refused a query", exc_info=error)
        return
    previous, _failed_at = _failed_at, time.monotonic()
    if _failed_at > previous + _QUIET_SECONDS:
        _log.warning("The database cannot be used: %s", " ".join(str(error).split()))


def has_just_failed() -> bool:
    """A page that can do without the database should not wait for it then."""
    return time.monotonic() < _failed_at + _RETRY_SECONDS
