"""Entering a daily's first finish in a player's clubs. Call these with the player locked."""

from datetime import date, timedelta

from django.conf import settings

from ..play.days import earliest_day_anywhere, latest_day_anywhere, too_late_to_begin
from ..players.models import Player, server_day
from ..players.records import first_daily_finish
from . import allowances, days, periods
from .models import Club, ClubResult, Member, Win, lock_clubs, mark_active
from .periods import Period
from .roster import Roster

DAYS_TO_ARRIVE = 7


def enter(player: Player, day: date) -> None:
    """Safe to repeat. A result that any of the player's clubs has already is the one for all."""
    if not settings.CLUBS or (earliest_day_anywhere() - day).days > DAYS_TO_ARRIVE:
        return
    members = Member.objects.of(player)
    if not lock_clubs(player):
        return
    lacking = members.filter(joined_on__lte=day).exclude(clubresult__day=day).select_related("club")
    entered = ClubResult.objects.filter(member__in=members, day=day)
    if not lacking or not (result := entered.first() or _first_result(player, day)):
        return
    for member in lacking:
        if too_late_to_begin(day):
            _record_winners(Roster.of(member.club), day)
        result.pk, result.member, result.club = None, member, member.club
        result.save(force_insert=True)
    members.update(seen_on=server_day())
    mark_active(*(member.club for member in lacking))


def enter_open_days(player: Player) -> None:
    """For a player who has just gained a club, or another device's finishes."""
    first, last = earliest_day_anywhere(), latest_day_anywhere()
    for ahead in range((last - first).days + 1):
        enter(player, first + timedelta(ahead))


def moves_of(club: Club, member: int, day: date) -> str | None:
    found = ClubResult.objects.filter(club=club, member_id=member, day=day)
    return found.values_list("moves", flat=True).first()


def _first_result(player: Player, day: date) -> ClubResult | None:
    finish = first_daily_finish(player, day)
    if not finish or finish.late or finish.imported or not finish.game:
        return None
    allowance = allowances.allowance(allowances.holes_before(player, finish))
    return ClubResult(
        day=day,
        moves=finish.moves,
        score=finish.score,
        assisted=finish.assisted,
        allowance=allowance.tenths,
        provisional=allowance.provisional,
    )


def _record_winners(roster: Roster, day: date) -> None:
    """A result for a closed day must not change who has won that day, its week or its month."""
    spans = (Period.week_of(day), Period.month_of(day))
    tables = [periods.table(roster, period) for period in spans]
    won = {table.period: table.leaders for table in tables if table.decided}
    won |= {Period(day, day): one.members for one in days.leaders(roster, day, day) if one.decided}
    Win.objects.bulk_create(
        Win(member=member, first_day=period.first, last_day=period.last)
        for period, members in won.items()
        if not roster.winners(*period)
        for member in members
    )
