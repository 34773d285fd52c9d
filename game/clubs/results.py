"""Entering a daily's first finish in a player's clubs. Call these with the player locked."""

from datetime import date

from django.conf import settings

from ..play.days import earliest_day_anywhere, latest_day_anywhere, too_late_to_begin
from ..players.models import Player, server_day
from ..players.records import first_daily_finish
from . import allowances, winners
from .models import Club, ClubResult, Member, lock_clubs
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
            winners.record(Roster.of(member.club), Period(day, day))
        result.pk, result.member, result.club = None, member, member.club
        result.save(force_insert=True)
        allowances.lend(member.club, day)
    members.update(seen_on=server_day())


def enter_open_days(player: Player) -> None:
    """For a player who has just gained a club, or another device's finishes."""
    for day in Period(earliest_day_anywhere(), latest_day_anywhere()).days:
        enter(player, day)


def moves_of(club: Club, member: int, day: date) -> str | None:
    found = ClubResult.objects.filter(club=club, member_id=member, day=day)
    return found.values_list("moves", flat=True).first()


def _first_result(player: Player, day: date) -> ClubResult | None:
    finish = first_daily_finish(player, day)
    if not finish or finish.late or finish.imported or not finish.game:
        return None
    allowance = allowances.allowance_fields(allowances.holes_before(player, finish))
    return ClubResult(
        day=day, moves=finish.moves, score=finish.score, assisted=finish.assisted, **allowance
    )
