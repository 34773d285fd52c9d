"""A club's weeks and months: each member's average for a day, in tenths of a stroke."""

from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count, Q, Sum
from django.db.models.functions import Least

from ..play.days import earliest_day_anywhere
from .models import ClubResult, Member
from .ranking import ranked
from .roster import Roster

MISSED_DAY = 15
"""What a missed or assisted day counts. No day counts more, so playing never hurts."""
FEWEST_DAYS = 5
"""A latecomer ranks last until they have this many, so that one lucky deal wins nothing."""
_ZONES_APART = timedelta(2)
"""Two members who join at the same moment can have first days this far apart."""


class Period(NamedTuple):
    first: date
    last: date

    @classmethod
    def week_of(cls, day: date) -> "Period":
        monday = day - timedelta(day.weekday())
        return cls(monday, monday + timedelta(6))

    @classmethod
    def month_of(cls, day: date) -> "Period":
        first = day.replace(day=1)
        return cls(first, (first + timedelta(31)).replace(day=1) - timedelta(1))

    @property
    def eve(self) -> date:
        return self.first - timedelta(1)

    @property
    def is_week(self) -> bool:
        return self == self.week_of(self.first)

    def days_from(self, start: date, until: date = date.max) -> int:
        """How many of its days there are from one day up to, but not with, another."""
        return max((min(self.last + timedelta(1), until) - max(self.first, start)).days, 0)


class Average(NamedTuple):
    member: Member
    played: int
    unaided: int
    score: int
    net: int
    latecomer: bool

    @property
    def order(self) -> tuple[int, ...]:
        return self.latecomer, self.net, -self.unaided


class PeriodTable(NamedTuple):
    period: Period
    averages: list[tuple[int, Average]]
    """Of those who have played in it."""
    leaders: list[Member]
    decided: bool
    """The leaders have won it."""


class _Sums(NamedTuple):
    played: int = 0
    while_open: int = 0
    """How many of those days are still open."""
    unsettled: int = 0
    unaided: int = 0
    unaided_score: int = 0
    unaided_allowance: int = 0


def current_day(roster: Roster) -> date:
    """The day whose week and month are on show, which must not depend on the reader's zone."""
    played = ClubResult.objects.filter(club=roster.club).order_by("-day")
    return max([earliest_day_anywhere(), *played.values_list("day", flat=True)[:1]])


def table(roster: Roster, period: Period) -> PeriodTable:
    """A member's days are those since their first that have closed, and open ones they played."""
    first_open = earliest_day_anywhere()
    sums = _sums(roster, period, first_open)
    members = [member for member in roster.members.values() if member.joined_on <= period.last]
    late_after = max(period.first, roster.founder.joined_on) + _ZONES_APART
    averages, complete = [], len(members) > 1
    for member in members:
        own = sums.get(member.pk, _Sums())
        days = period.days_from(member.joined_on, until=first_open) + own.while_open
        complete = complete and days == period.days_from(member.joined_on)
        if own.played:
            latecomer = member.joined_on > late_after and days < FEWEST_DAYS
            averages.append(_average(member, own, days, latecomer))
    ranks = ranked(averages, lambda average: average.order)
    if winners := roster.winners(*period):
        return PeriodTable(period, ranks, winners, decided=True)
    settled = not any(own.unsettled for own in sums.values())
    leaders = [average.member for rank, average in ranks if rank == 1]
    return PeriodTable(period, ranks, leaders, settled and (complete or period.last < first_open))


def _sums(roster: Roster, period: Period, first_open: date) -> dict[int, _Sums]:
    unaided = Q(assisted=False)
    results = ClubResult.objects.filter(club=roster.club, day__range=period)
    rows = results.values_list("member_id").annotate(
        played=Count("day"),
        while_open=Count("day", filter=Q(day__gte=first_open)),
        unsettled=Count("day", filter=Q(provisional=True)),
        unaided=Count("day", filter=unaided),
        unaided_score=Sum(Least("score", MISSED_DAY), filter=unaided, default=0),
        unaided_allowance=Sum("allowance", filter=unaided, default=0),
    )
    return {row[0]: _Sums._make(row[1:]) for row in rows}


def _average(member: Member, sums: _Sums, days: int, latecomer: bool) -> Average:
    score = 10 * (sums.unaided_score + MISSED_DAY * (days - sums.unaided))
    net = score - sums.unaided_allowance
    return Average(
        member, sums.played, sums.unaided, round(score / days), round(net / days), latecomer
    )
