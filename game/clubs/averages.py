"""The rankings of a club's weeks and months, by each member's average for a day."""

from datetime import timedelta

from django.db.models import Count, Q, Sum
from django.db.models.functions import Least

from ..play.days import earliest_day_anywhere
from .periods import Period
from .ranking import MISSED_DAY, Ranking, Row
from .roster import Roster

FEWEST_DAYS = 5
"""A latecomer ranks last until they have this many, so that one lucky deal wins nothing."""
_ZONES_APART = timedelta(2)
"""Two members who join at the same moment can have first days this far apart."""


def ranking(roster: Roster, period: Period) -> Ranking:
    """A member's days are those since their first that have closed, and open ones they played."""
    first_open, unaided = earliest_day_anywhere(), Q(assisted=False)
    results = roster.results(period).values("member")
    totals = results.annotate(
        played=Count("day"),
        while_open=Count("day", filter=Q(day__gte=first_open)),
        unsettled=Count("day", filter=Q(provisional=True)),
        unaided=Count("day", filter=unaided),
        capped=Count("day", filter=unaided & Q(score__gt=MISSED_DAY)),
        scores=Sum(Least("score", MISSED_DAY), filter=unaided, default=0),
        allowances=Sum("allowance", filter=unaided, default=0),
    )
    late_after = max(period.first, roster.founder.joined_on) + _ZONES_APART
    by_member, rows = {own["member"]: own for own in totals}, []
    for member in roster.members.values():
        if own := by_member.get(member.pk):
            days = period.days_from(member.joined_on, until=first_open) + own["while_open"]
            total = 10 * (own["scores"] + MISSED_DAY * (days - own["unaided"]))
            row = Row(
                member,
                score=round(total / days),
                net=round((total - own["allowances"] * roster.club.handicaps) / days),
                comes_last=member.joined_on > late_after and days < FEWEST_DAYS,
                provisional=roster.club.handicaps and own["unsettled"] > 0,
                assisted=own["played"] - own["unaided"],
                capped=own["capped"],
                played=own["played"],
                missed=days - own["played"],
            )
            rows.append(row)
    return Ranking.of(roster, period, rows)
