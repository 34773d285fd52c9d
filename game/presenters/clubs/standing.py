"""The lines of a daily's result that say where the player stands in their clubs."""

from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from ...clubs.models import Club
from ...clubs.standings import Standing
from .. import words
from .news import who_leads


class ClubLine(NamedTuple):
    club: Club
    counted: str
    rank: str
    winner: str


class InClubs(NamedTuple):
    day: date
    lines: list[ClubLine]
    removed_from: list[Club]
    settling: bool


def in_clubs(
    day: date, standings: list[Standing], removed_from: list[Club], shown: int | None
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
    return InClubs(day, lines, removed_from, any(standing.settling for standing in standings))


def _counted(standing: Standing, shown: int | None) -> str:
    score = {"score": words.signed(standing.own.score)}
    if shown not in (None, standing.own.score):
        return _("The club counts your earlier finish, with a score of %(score)s.") % score
    return _("Your score of %(score)s counts.") % score


def _rank(standing: Standing) -> str:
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
