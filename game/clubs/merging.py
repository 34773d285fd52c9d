"""Making one player of two, and one member of two."""

from datetime import date, timedelta

from django.db import transaction

from ..play.days import earliest_day_anywhere
from . import results
from .models import Alias, ClubResult, Member, Removal, change, held, known_as


@transaction.atomic
def merge_players(player: str, other: str) -> bool:
    """Both secrets open all the clubs from now on. Returns whether there are any."""
    both = Member.objects.filter(player__in=(known_as(player), known_as(other)))
    clubs = held(pk__in=both.values("club"))
    # Only now, as the opposite merge may have been holding these clubs.
    player, other = known_as(player), known_as(other)
    if player != other and (arriving := Member.objects.filter(player=other)):
        for member in arriving:
            hand_over(member, player)
        Alias.objects.filter(player=other).update(player=player)
        Alias.objects.create(old=other, player=player)
        # The player may have finished a daily on one side only. At most three days are open.
        for ahead in range(3):
            results.spread(player, earliest_day_anywhere() + timedelta(ahead))
        change(club.pk for club in clubs if not club.is_idle)
    return any(not club.is_idle for club in clubs)


def hand_over(member: Member, player: str) -> Member:
    """If the player is in that club already, the older of the two members takes all the results."""
    twin = Member.objects.filter(club=member.club_id, player=player).exclude(pk=member.pk).first()
    if twin:
        member, newer = (member, twin) if member.pk < twin.pk else (twin, member)
        _move_results(newer, member)
        member.joined_on = min(member.joined_on, newer.joined_on)
        member.seen_on = max(member.seen_on, newer.seen_on)
        newer.delete()
    member.player = player
    member.save()
    Removal.objects.filter(club=member.club_id, player=player).delete()
    return member


def _move_results(source: Member, target: Member) -> None:
    """A day that both played keeps the finish that arrived first."""
    first: dict[date, int] = {}
    both = ClubResult.objects.filter(member__in=(source, target))
    for day, result in both.order_by("pk").values_list("day", "pk"):
        first.setdefault(day, result)
    both.exclude(pk__in=first.values()).delete()
    both.update(member=target)
