"""All that a club's page shows, read in the same number of queries for a club of any size."""

from datetime import date, timedelta
from typing import NamedTuple

from . import days, periods
from .days import DayLeaders, DayTable
from .models import Member
from .periods import Period, PeriodTable
from .roster import Roster


class ClubBoard(NamedTuple):
    roster: Roster
    day: DayTable
    day_before: DayTable
    around: date
    weeks: list[PeriodTable]
    """That of the day `around` and the one before, like the months."""
    months: list[PeriodTable]
    days: list[DayLeaders]
    """Of the later month and both weeks."""
    own_scores: dict[date, int]


def read(roster: Roster, reader: Member, day: date, around: date) -> ClubBoard:
    """One day's table, and the weeks and months up to the day `around`."""
    week, month = Period.week_of(around), Period.month_of(around)
    last_week, last_month = Period.week_of(week.eve), Period.month_of(month.eve)
    leaders = days.leaders(roster, min(month.first, last_week.first), max(month.last, week.last))
    return ClubBoard(
        roster,
        day=days.table(roster, day),
        day_before=days.table(roster, day - timedelta(1)),
        around=around,
        weeks=[periods.table(roster, week), periods.table(roster, last_week)],
        months=[periods.table(roster, month), periods.table(roster, last_month)],
        days=leaders,
        own_scores=days.own_scores(reader, [one.day for one in leaders]),
    )
