"""What the founder, or their stand-in, does to a club."""

from django.utils.translation import gettext as _

from ..play.days import earliest_day_anywhere
from ..players.models import Player
from . import winners
from .keys import random_key
from .models import Club, Member, Removal
from .periods import Period
from .refusals import NotAllowed
from .roster import Role, Roster, acting


def rename(club: Club, player: Player, name: str) -> None:
    with acting(club, player, Role.FOUNDER):
        Club.objects.filter(pk=club.pk).update(name=name)


def switch_handicaps(club: Club, player: Player, on: bool) -> None:
    with acting(club, player, Role.FOUNDER) as (roster, _founder):
        began = min(member.joined_on for member in roster.members.values())
        winners.record(roster, Period(began, earliest_day_anywhere()))
        Club.objects.filter(pk=club.pk).update(handicaps=on)


def removable(roster: Roster, remover: Member, other: int) -> Member | None:
    """None for someone who has gone already. Raises NotAllowed."""
    member = roster.members.get(other)
    if member == remover:
        raise NotAllowed(_("To leave the club yourself, use its settings."))
    if member == roster.founder:
        raise NotAllowed(_("Nobody can remove the club’s founder."))
    return member


def remove(club: Club, player: Player, other: int, new_invitation: bool = False) -> None:
    with acting(club, player, Role.STAND_IN) as (roster, remover):
        if member := removable(roster, remover, other):
            member.delete()
            Removal.objects.create(club=club, player_id=member.player_id)
        if new_invitation:
            replace_invitation(club, player)


def replace_invitation(club: Club, player: Player) -> None:
    with acting(club, player, Role.STAND_IN):
        club.invitation = random_key()
        club.save(update_fields=["invitation"])


def delete(club: Club, player: Player) -> None:
    with acting(club, player, Role.FOUNDER):
        Club.objects.filter(pk=club.pk).delete()
