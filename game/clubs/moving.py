"""What becomes of a player's clubs when their save is merged, replaced or erased."""

from contextlib import suppress

from django.conf import settings

from ..save.formats.clubs import CLUBS
from ..save.model import Save
from ..save.store import Unavailable
from . import membership, merging, sending
from .gate import gate
from .models import known_as


def merge(into: Save, other: Save) -> None:
    """Raises Unavailable, and changes nothing, if both have clubs and those are out of reach."""
    own, arriving = into.peek(CLUBS), other.peek(CLUBS)
    if not arriving.secret:
        return
    secret, joined = own.secret or arriving.secret, own.joined or arriving.joined
    if secret != arriving.secret:
        if settings.CLUBS:
            with gate.passage():
                joined = merging.merge_players(sending.player_of(into), sending.player_of(other))
        elif not own.joined:
            secret = arriving.secret
    owed = sending.stamped(own) | sending.stamped(arriving)
    into.put(CLUBS, sending.owing(own._replace(secret=secret, joined=joined), owed))


def would_lose_clubs(save: Save, arriving: Save) -> bool:
    """Two secrets that were once merged open the same clubs."""
    own, other = sending.player_of(save), sending.player_of(arriving)
    if own == other or not (sending.is_member(save) and sending.is_member(arriving)):
        return False
    with suppress(Unavailable), gate.passage():
        return known_as(own) != known_as(other)
    return True


def take_over(save: Save, arriving: Save) -> None:
    """A code with no clubs of its own does not cost this browser its membership."""
    own = save.peek(CLUBS)
    save.take_over(arriving)
    if own.joined and not arriving.peek(CLUBS).joined:
        save.put(CLUBS, own)


def erase(save: Save, leave_clubs: bool) -> None:
    """Raises Unavailable, and erases nothing, if the clubs cannot be left just now."""
    if leave_clubs and sending.is_member(save):
        with gate.passage():
            membership.leave_all(sending.player_of(save))
        save.erase()
    else:
        save.erase(CLUBS)
