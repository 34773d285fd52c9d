"""Entering a daily's first finish in a player's clubs."""

from datetime import date

from django.db import transaction

from .entries import ClubEntry
from .models import Club, ClubResult, Member, change, held, known_as, server_day


def enter(entry: ClubEntry) -> bool:
    """Safe to repeat. Returns whether the allowance has to wait for the coach."""
    player, result = known_as(entry.player), unsaved(entry)
    if result is None:
        return False
    _enter_where_lacking(player, result)
    waiting = ClubResult.objects.filter(
        member__player=player, day=entry.day, moves=entry.moves, provisional=True
    )
    if not waiting.exists():
        return False
    waiting.update(allowance=result.allowance, provisional=result.provisional)
    return result.provisional


def unsaved(entry: ClubEntry) -> ClubResult | None:
    if (score := entry.score()) is None:
        return None
    return ClubResult(
        day=entry.day,
        moves=entry.moves,
        score=score,
        allowance=entry.allowance(),
        assisted=entry.assisted,
        provisional=bool(entry.ungraded()),
    )


def spread(player: str, day: date) -> None:
    """Give each of the player's clubs what another holds, perhaps from another browser."""
    player = known_as(player)
    if result := _held_by_any(player, day):
        _enter_where_lacking(player, result)


def moves_of(club: Club, member: int, day: date) -> str | None:
    found = ClubResult.objects.filter(club=club, member_id=member, day=day)
    return found.values_list("moves", flat=True).first()


def _enter_where_lacking(player: str, result: ClubResult) -> None:
    """A result that any of the player's clubs holds stands in all of them."""
    if not (lacking := _lacking(player, result.day)):
        return
    with transaction.atomic():
        clubs = held(pk__in=[member.club_id for member in lacking])
        live = {club.pk for club in clubs if not club.is_idle}
        first = _held_by_any(player, result.day) or result
        # Read again: a member may have left, or another worker entered this, while we waited.
        for member in _lacking(player, result.day):
            if member.club_id in live:
                _copy(first, member).save()
        Member.objects.filter(player=player, club__in=live).update(seen_on=server_day())
        change(live)


def _held_by_any(player: str, day: date) -> ClubResult | None:
    return ClubResult.objects.filter(member__player=player, day=day).first()


def _lacking(player: str, day: date) -> list[Member]:
    members = Member.objects.filter(player=player, joined_on__lte=day)
    return list(members.exclude(clubresult__day=day))


def _copy(result: ClubResult, member: Member) -> ClubResult:
    return ClubResult(
        member=member,
        club_id=member.club_id,
        day=result.day,
        moves=result.moves,
        score=result.score,
        allowance=result.allowance,
        assisted=result.assisted,
        provisional=result.provisional,
    )
