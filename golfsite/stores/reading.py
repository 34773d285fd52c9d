"""What the game is given when either store is read."""

import logging
import math
import time

from game.save.store import FIRST_RELEASE, Stored
from golfsite.stores import first_release, seals

_QUIET_SECONDS = 60
_warned_at = -math.inf


def stored(opened: seals.Opened, session: str, salt: str) -> Stored:
    """The parts, beside the first release's signed session if there is one."""
    save = first_release.save_in(session, salt) if session else None
    unreadable = opened.unreadable | {FIRST_RELEASE} if session and not save else opened.unreadable
    if unreadable:
        _warn_now_and_then()
    return Stored(opened.texts, unreadable, save)


def _warn_now_and_then() -> None:
    global _warned_at
    if time.monotonic() - _warned_at >= _QUIET_SECONDS:
        _warned_at = time.monotonic()
        logging.getLogger(__name__).warning(
            "A save could not be read. If this keeps coming, the secret key has changed: "
            "put the old one in GOLF_OLD_SECRET_KEYS."
        )
