"""All that a club's page shows, read in the same number of queries for a club of any size."""

from datetime import date
from typing import NamedTuple

from django.db.models import Min

from ..play.days import earliest_day_anywhere
from . import averages, days
from .models import Member
from .periods import Period
from .ranking import Ranking
from .roster import Roster


class ClubBoard(NamedTuple):
    roster: Roster
    day: Ranking
    around: date
    weeks: list[Ranking]
    """That of the day `around` and the one before, like the months."""
    months: list[Ranking]
    days: list[Ranking]
    """The top of each day in the later month and both weeks, with the reader's row."""


def read(roster: Roster, reader: Member, day: date, until: date) -> ClubBoard:
    """One day, and the current week and month, or those of `until` if that is earlier."""
    around = min(until, _current_day(roster))
    week, month = Period.week_of(around), Period.month_of(around)
    last_week, last_month = Period.week_of(week.eve), Period.month_of(month.eve)
    listed = Period(min(month.first, last_week.first), max(month.last, week.last, day))
    return ClubBoard(
        roster,
        days.ranking(roster, day),
        around,
        weeks=[averages.ranking(roster, one) for one in (week, last_week)],
        months=[averages.ranking(roster, one) for one in (month, last_month)],
        days=days.tops(roster, listed, reader),
    )


def _current_day(roster: Roster) -> date:
    """A month stays on show until it has closed, unless nobody has played in it."""
    first_open = earliest_day_anywhere()
    since = roster.results(Period(first_open.replace(day=1), date.max))
    first_played: date = since.aggregate(day=Min("day", default=first_open))["day"]
    return max(first_open, first_played)
