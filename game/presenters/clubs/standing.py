"""The lines of a daily's result that say where the player stands in one of their clubs."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...clubs.models import Club, Member
from ...clubs.ranking import Ranking, Row
from ...clubs.roster import Roster
from .naming import score_of
from .news import who_leads
from .rows import why


class Standing(NamedTuple):
    club: Club
    sentences: list[str]
    settling: bool = False
    """The player's own allowance waits for the coach."""


def standing(roster: Roster, member: Member, day: Ranking, shown: int | None) -> Standing:
    """`shown` is the score at the head of the result."""
    if not (place := day.place_of(member)):
        return Standing(roster.club, [_("This finish does not count in the club.")])
    rank, row = place
    sentences = [_counted(row, shown), why(row), _rank(rank, day, len(day.still_to_play(roster)))]
    if day.decided:
        sentences.append(who_leads(day))
    return Standing(roster.club, sentences, row.provisional)


def _counted(row: Row, shown: int | None) -> str:
    score = {"score": score_of(row)}
    if shown not in (None, row.score // 10):
        return _("The club counts your earlier finish, with a score of %(score)s.") % score
    return (
        _("You scored %(score)s.") if why(row) else _("Your score of %(score)s counts.")
    ) % score


def _rank(rank: int, day: Ranking, waiting: int) -> str:
    facts = {"rank": rank, "played": len(day.rows), "waiting": waiting}
    if len(day.rows) == 1:
        return _("You are the first to play.")
    if waiting:
        # Translators: a rank in a club's table for the day.
        return _("Place %(rank)d of %(played)d, with %(waiting)d still to play.") % facts
    # Translators: a rank in a club's table for the day.
    return _("Place %(rank)d of %(played)d.") % facts
