"""Entering a daily's first finish in a player's clubs."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from django.db import transaction

from ..engine.deals import daily_number
from ..engine.history import Game
from . import months
from .models import Club, Member, Result, change, held, known_as

# A handicap comes from the save, where a transfer code can put anything.
HIGHEST_HANDICAP = 90


class Entry(NamedTuple):
    """A first finish that is known to be on time. It has no score: the moves decide that."""

    player: str
    day: date
    moves: str
    assisted: bool
    handicap: Callable[[], float | None] = lambda: None
    """Worked out only when it is needed, which for a move is on another thread."""


def score_of(entry: Entry) -> int | None:
    """None unless the moves are a whole game of that day's deal."""
    try:
        position = Game(daily_number(entry.day), moves=entry.moves).position
    except ValueError:
        return None
    return position.score if position.over else None


def allowance(handicap: float | None) -> int:
    return round(min(max(handicap or 0, 0), HIGHEST_HANDICAP) * 10 / 9)


def enter(entry: Entry) -> None:
    """Safe to repeat. A result that any of the player's clubs holds stands in all of them."""
    entry = entry._replace(player=known_as(entry.player))
    score = score_of(entry)
    if score is None or not _lacking(entry):
        return
    with transaction.atomic():
        clubs = held(pk__in=[member.club_id for member in _lacking(entry)])
        live = {club.pk for club in clubs if not club.is_idle}
        first = Result.objects.filter(member__player=entry.player, day=entry.day).first() or Result(
            moves=entry.moves,
            score=score,
            allowance=allowance(entry.handicap()),
            assisted=entry.assisted,
        )
        # Read again: a member may have left, or another worker entered this, while we waited.
        for member in _lacking(entry):
            if member.club_id in live:
                _copy(first, member, entry.day).save()
                months.add_up(member, entry.day)
        change(live)


def entered(player: str, day: date) -> Entry | None:
    """What one of the player's clubs already holds, perhaps from another browser."""
    result = Result.objects.filter(member__player=known_as(player), day=day).first()
    return Entry(player, day, result.moves, result.assisted) if result else None


def moves_of(club: Club, member: int, day: date) -> str | None:
    found = Result.objects.filter(club=club, member_id=member, day=day)
    return found.values_list("moves", flat=True).first()


def _lacking(entry: Entry) -> list[Member]:
    members = Member.objects.filter(player=entry.player, joined_on__lte=entry.day)
    return list(members.exclude(result__day=entry.day))


def _copy(result: Result, member: Member, day: date) -> Result:
    return Result(
        member=member,
        club_id=member.club_id,
        day=day,
        moves=result.moves,
        score=result.score,
        allowance=result.allowance,
        assisted=result.assisted,
    )
