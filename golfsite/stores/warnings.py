"""Lines for the host's log about faults that every request may meet."""

import logging
import time

_QUIET_SECONDS = 60
_last_said: dict[str, float] = {}


def unreadable() -> None:
    _now_and_then(
        "A save could not be read. If this keeps coming, the secret key has changed: "
        "put the old one in GOLF_OLD_SECRET_KEYS."
    )


def _now_and_then(line: str, *details: object) -> None:
    now = time.monotonic()
    if line not in _last_said or now - _last_said[line] >= _QUIET_SECONDS:
        _last_said[line] = now
        logging.getLogger("golfsite.stores").warning(line, *details)
