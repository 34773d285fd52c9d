"""What becomes of a player's clubs when their save is replaced or erased."""

from ..save.formats.clubs import CLUBS
from ..save.model import Save
from . import membership, sending
from .gate import gate


def would_lose_clubs(save: Save, arriving: Save) -> bool:
    same_player = sending.player_of(save) == sending.player_of(arriving)
    return sending.is_member(save) and sending.is_member(arriving) and not same_player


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
