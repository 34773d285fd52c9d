"""Giving one player's places in clubs to another, and making one member of two."""

from datetime import date

from ..players.models import Player
from ..players.transactions import writing
from . import results
from .models import ClubResult, Member, Removal, Win, lock_clubs


def move_memberships(source: Player, target: Player) -> None:
    """Lock both players first. Safe to repeat, as when the target has gained finishes since."""
    with writing():
        lock_clubs(source, target)
        Removal.objects.of(source).update(player=target)
        for member in Member.objects.of(source):
            hand_over(member, target)
        Removal.objects.of(target).filter(club__member__player=target).delete()
        results.enter_open_days(target)


def hand_over(member: Member, player: Player) -> Member:
    """If the player is in that club already, the older of the two members takes all the results."""
    twin = Member.objects.of(player).filter(club=member.club_id).exclude(pk=member.pk).first()
    if twin:
        member, newer = (member, twin) if member.pk < twin.pk else (twin, member)
        _move_results(newer, member)
        Win.objects.filter(member=newer).update(member=member)
        member.joined_on = min(member.joined_on, newer.joined_on)
        member.seen_on = max(member.seen_on, newer.seen_on)
        newer.delete()
    member.player = player
    member.save()
    return member


def _move_results(source: Member, target: Member) -> None:
    """A day that both played keeps the finish that arrived first."""
    first: dict[date, int] = {}
    both = ClubResult.objects.filter(member__in=(source, target))
    for day, result in both.order_by("pk").values_list("day", "pk"):
        first.setdefault(day, result)
    both.exclude(pk__in=first.values()).delete()
    both.update(member=target)
