"""One-time links, with which a member who has lost their session is that member again."""

from datetime import timedelta
from hashlib import sha256

from django.utils.translation import gettext as _

from ..players.models import Player, server_day
from . import membership, merging, results
from .models import Club, Comeback, Member, Removal, lock_clubs
from .refusals import Declined, NoSuchComeback
from .roster import Role, Roster, acting

VALID_DAYS = 7
MOST_FOR_A_MEMBER = 5
"""Not one, or a second tap would spoil the link that the first has shown."""


def make(club: Club, player: Player, other: int, secret: str) -> None:
    """The secret is not stored. Raises NoSuchComeback if that member has gone."""
    with acting(club, player, Role.STAND_IN) as (roster, maker):
        if other not in roster.members:
            raise NoSuchComeback
        Comeback.objects.create(digest=_digest(secret), member_id=other, maker=maker)
        for old in Comeback.objects.filter(member=other).order_by("-pk")[MOST_FOR_A_MEMBER:]:
            old.delete()


def find(secret: str, player: Player) -> Comeback:
    """A link that has been used still opens for the player who used it, who may tap twice."""
    valid = Comeback.objects.filter(made_on__gte=server_day() - timedelta(VALID_DAYS))
    link = valid.filter(digest=_digest(secret)).select_related("member__club").first()
    if not link or (link.used and link.member.player_id != player.pk):
        raise NoSuchComeback
    return link


def is_for_another(link: Comeback, roster: Roster, already: Member | None) -> bool:
    """Whoever runs the club would swallow the member that they meant to help.

    The founder's link is open to all, since its maker may be the founder, who has joined again.
    """
    return link.member != roster.founder and already in (roster.founder, link.maker)


def use(secret: str, player: Player) -> Club:
    """Call it with the player locked."""
    club = find(secret, player).member.club
    lock_clubs(player, also=club)
    link, roster = find(secret, player), Roster.of(club)
    member, already = link.member, roster.member_for(player)
    if already == member:
        return club
    if is_for_another(link, roster, already):
        raise Declined(_("This link is for another member. Send it to them."))
    if not already:
        membership.check_room_for_a_club(membership.memberships(player))
    member.seen_on = server_day()
    member = merging.hand_over(member, player)
    Removal.objects.of(player).filter(club=club).delete()
    Comeback.objects.filter(member=member).delete()
    Comeback.objects.create(digest=_digest(secret), member=member, maker=member, used=True)
    results.enter_open_days(player)
    return club


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
