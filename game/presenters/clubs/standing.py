"""The lines of a daily's result that say where the player stands in their clubs."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from ...clubs.models import Club
from ...clubs.standings import ClubStanding
from .. import words
from .news import who_leads


class ClubLine(NamedTuple):
    club: Club
    counted: str
    rank: str
    winner: str


class InClubs(NamedTuple):
    day: date
    lines: list[ClubLine] | None = None
    """None until the database has answered."""
    removed_from: Sequence[Club] = ()
    unreachable: bool = False
    settling: bool = False
    """Everyone has played, and the winner is known as soon as the coach has done."""


def in_clubs(
    day: date, standings: list[ClubStanding], removed_from: list[Club], shown: int | None
) -> InClubs:
    """`shown` is the score at the head of the result."""
    lines = [
        ClubLine(
            standing.club,
            _counted(standing, shown),
            _rank(standing),
            who_leads(standing.table) if standing.table.decided else "",
        )
        for standing in standings
    ]
    tables = [standing.table for standing in standings]
    settling = any(len(one.scores) > 1 and not (one.absent or one.decided) for one in tables)
    return InClubs(day, lines, removed_from, settling=settling)


def _counted(standing: ClubStanding, shown: int | None) -> str:
    score = {"score": words.signed(standing.own.score)}
    if shown not in (None, standing.own.score):
        return _("The club counts your earlier finish, with a score of %(score)s.") % score
    return _("Your score of %(score)s counts.") % score


def _rank(standing: ClubStanding) -> str:
    table = standing.table
    waiting = len(table.absent) if table.is_open else 0
    facts = {"rank": standing.rank, "played": len(table.scores), "waiting": waiting}
    if len(table.scores) == 1:
        return _("You are the first to play.")
    if waiting:
        # Translators: a rank in a club's table for the day.
        return _("Place %(rank)d of %(played)d, with %(waiting)d still to play.") % facts
    # Translators: a rank in a club's table for the day.
    return _("Place %(rank)d of %(played)d.") % facts
