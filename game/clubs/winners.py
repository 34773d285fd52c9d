"""A winner stays the winner, whatever later changes the order."""

from . import averages, days
from .models import Win
from .periods import Period
from .roster import Roster


def record(roster: Roster, changing: Period) -> None:
    """Store who has won these days, their weeks and their months. Call it before the change."""
    spans = {span(day) for day in changing.days for span in (Period.week_of, Period.month_of)}
    rankings = days.tops(roster, changing) + [averages.ranking(roster, span) for span in spans]
    Win.objects.bulk_create(
        Win(member=row.member, first_day=ranking.period.first, last_day=ranking.period.last)
        for ranking in rankings
        if ranking.decided and not ranking.winners
        for row in ranking.leaders
    )
