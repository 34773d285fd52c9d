"""Finding, founding, joining and leaving a club. Names arrive tidy, from the forms."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from django import db
from django.conf import settings
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from ..players import limits
from ..players.models import Player, server_day
from ..players.transactions import writing
from . import names, results
from .keys import random_key
from .models import HANDLE_LENGTH, Club, Member, Removal, lock_clubs
from .refusals import Declined, NicknameTaken, NoSuchClub
from .roster import Role, Roster, acting

MOST_MEMBERS = 200
MOST_CLUBS = 20
NOTICE_DAYS = 30
"""For how long a player is told that they were removed."""

FOUNDINGS = limits.Limit(
    "foundings",
    60,
    gettext_noop("One network can found %(most)d clubs in an hour. Please try again later."),
)
JOININGS = limits.Limit(
    "joinings",
    600,
    gettext_noop("One network can join %(most)d times in an hour. Please try again later."),
)


class Applicant(NamedTuple):
    player: Player
    """Their row is locked, in the transaction in which they apply."""
    nickname: str
    today: date
    network: str


def is_member(player: Player) -> bool:
    return bool(settings.CLUBS) and Member.objects.of(player).exists()


def memberships(player: Player) -> list[Member]:
    return list(Member.objects.of(player).select_related("club").order_by("pk"))


def removed_from(player: Player) -> list[Club]:
    lately = Removal.objects.of(player).filter(made_on__gte=server_day() - timedelta(NOTICE_DAYS))
    return list(Club.objects.filter(pk__in=lately.values("club")).order_by("pk"))


def find(key: str, player: Player) -> tuple[Roster, Member | None]:
    """A member's old key still opens their club. Anyone else needs today's invitation."""
    if club := Club.objects.filter(handle=key[:HANDLE_LENGTH]).first():
        roster = Roster.of(club)
        member = roster.member_for(player)
        if roster.members and (member or constant_time_compare(key, club.key)):
            return roster, member
    raise NoSuchClub


def mark_seen(member: Member) -> None:
    if member.seen_on < server_day():
        member.seen_on = server_day()
        # A database that is full or locked can still be read.
        with suppress(db.OperationalError), writing():
            Member.objects.filter(pk=member.pk).update(seen_on=member.seen_on)


def found(name: str, applicant: Applicant) -> Club:
    lock_clubs(applicant.player)
    own = memberships(applicant.player)
    for member in own:
        # The same form again is a double tap, or follows a reply that was lost.
        same = (member.club.name, member.nickname) == (name, applicant.nickname)
        if same and len(Roster.of(member.club).members) == 1:
            return member.club
    check_room_for_a_club(own)
    limits.count(FOUNDINGS, applicant.network)
    club = Club.objects.create(name=name, handle=random_key(HANDLE_LENGTH), invitation=random_key())
    _admit(club, applicant)
    return club


def join(club: Club, applicant: Applicant) -> None:
    """Joining again changes nothing."""
    if club.key not in (one.key for one in lock_clubs(applicant.player, also=club)):
        raise NoSuchClub
    roster = Roster.of(club)
    if roster.member_for(applicant.player):
        return
    check_room_for_a_club(memberships(applicant.player))
    if len(roster.members) >= MOST_MEMBERS:
        refusal = _("This club is full: a club can have up to %(most)d members.")
        raise Declined(refusal % {"most": MOST_MEMBERS})
    _check_free(applicant.nickname, roster)
    limits.count(JOININGS, applicant.network)
    _admit(club, applicant)


def change_nickname(club: Club, player: Player, nickname: str) -> None:
    with acting(club, player, Role.MEMBER) as (roster, member):
        # A nickname stays its member's, even beside a look-alike that was once allowed.
        if names.folded(nickname) != names.folded(member.nickname):
            _check_free(nickname, roster, but=member)
        member.nickname = nickname
        member.save()


def leave(club: Club, player: Player) -> None:
    with acting(club, player, Role.MEMBER) as (roster, member):
        member.delete()
        if len(roster.members) == 1:
            Club.objects.filter(pk=club.pk).delete()


def leave_all(player: Player) -> None:
    with writing():
        lock_clubs(player)
        for member in memberships(player):
            leave(member.club, player)


def namesake(nickname: str, roster: Roster, but: Member | None = None) -> Member | None:
    looks, others = names.looks(nickname), (one for one in roster.members.values() if one != but)
    return next((one for one in others if looks & names.looks(one.nickname)), None)


def check_room_for_a_club(own: list[Member]) -> None:
    if len(own) >= MOST_CLUBS:
        refusal = _("You can be in up to %(most)d clubs. Leave one first.")
        raise Declined(refusal % {"most": MOST_CLUBS})


def _admit(club: Club, applicant: Applicant) -> None:
    player, nickname, today, _network = applicant
    Member.objects.create(club=club, player=player, nickname=nickname, joined_on=today)
    Removal.objects.of(player).filter(club=club).delete()
    results.enter_open_days(player)


def _check_free(nickname: str, roster: Roster, but: Member | None = None) -> None:
    if namesake(nickname, roster, but):
        raise NicknameTaken(_("Someone in this club has that nickname. Choose another."))
