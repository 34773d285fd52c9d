"""The rankings of a club's days."""

from collections import defaultdict
from datetime import date

from django.db.models import Case, F, Min, Q, QuerySet, When

from .models import ClubResult, Member
from .periods import Period
from .ranking import MISSED_DAY, Ranking, Row
from .roster import Roster


def ranking(roster: Roster, day: date) -> Ranking:
    period = Period(day, day)
    return Ranking.of(roster, period, _rows(roster, roster.results(period))[day])


def tops(roster: Roster, period: Period, *also: Member) -> list[Ranking]:
    """Each day on which anyone played, latest first, with enough rows to tell who leads it.

    These members' rows are there too. Only the first rank is a true one.
    """
    # This is Row.order as one number, for the database to compare.
    net = F("score") * 10 - F("allowance") * int(roster.club.handicaps)
    order = Case(When(assisted=True, then=10_000), default=0) + net
    results = roster.results(period)
    best = results.values("day").annotate(best=Min(order)).values("best")
    members = {one.pk for one in also}.union(*(roster.wins[day, day] for day in period.days))
    wanted = Q(order__in=best) | Q(provisional=True) | Q(member__in=members)
    found = _rows(roster, results.alias(order=order).filter(wanted))
    return [Ranking.of(roster, Period(day, day), found[day]) for day in sorted(found, reverse=True)]


def _rows(roster: Roster, results: QuerySet[ClubResult]) -> dict[date, list[Row]]:
    found, handicaps = defaultdict(list), roster.club.handicaps
    columns = results.values_list("member", "day", "score", "allowance", "assisted", "provisional")
    for pk, day, score, allowance, assisted, provisional in sorted(columns):
        if member := roster.members.get(pk):  # Someone may have joined since the roster was read.
            net = score * 10 - allowance * handicaps
            capped = score > MISSED_DAY and not assisted
            row = Row(member, score * 10, net, assisted, provisional & handicaps, assisted, capped)
            found[day].append(row)
    return found
