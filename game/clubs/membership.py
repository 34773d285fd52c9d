"""Finding, founding, joining and leaving a club. Names arrive tidy, from the forms."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from django import db
from django.db import transaction
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from . import expiry, names, rates
from .keys import random_key
from .models import HANDLE_LENGTH, Club, Member, Removal, change, held, known_as, server_day
from .refusals import Declined, NicknameTaken, NoSuchClub
from .roster import Role, Roster, acting

MOST_MEMBERS = 200
MOST_CLUBS = 20


class Applicant(NamedTuple):
    player: str
    nickname: str
    today: date
    network: str


def memberships(player: str) -> list[Member]:
    members = Member.objects.filter(player=known_as(player)).select_related("club")
    return [member for member in members.order_by("pk") if not member.club.is_idle]


def removed_from(player: str) -> list[Club]:
    return list(Club.objects.filter(removal__player=known_as(player)).order_by("pk"))


def find(key: str, player: str) -> tuple[Roster, Member | None]:
    """A member's old key still opens their club. Anyone else needs today's invitation."""
    club = Club.objects.filter(handle=key[:HANDLE_LENGTH]).first()
    if club and not club.is_idle:
        roster = Roster.of(club)
        member = roster.member_for(player)
        if roster.members and (member or constant_time_compare(key, club.key)):
            return roster, member
    raise NoSuchClub


def note_seen(member: Member) -> None:
    if member.seen_on < server_day():
        member.seen_on = server_day()
        with suppress(db.OperationalError):  # A database that is full or locked can still be read.
            Member.objects.filter(pk=member.pk).update(seen_on=member.seen_on)


def found(name: str, applicant: Applicant) -> Club:
    expiry.sweep(most_clubs=expiry.IN_PASSING)
    with transaction.atomic():
        tally = rates.held_tally(applicant.network)
        own = memberships(applicant.player)
        for member in own:
            # The same form again: a double tap, or a reply that was lost.
            same = (member.club.name, member.nickname) == (name, applicant.nickname)
            if same and len(Roster.of(member.club).members) == 1:
                return member.club
        check_room_for_a_club(own)
        rates.count_founding(tally)
        club = Club.objects.create(
            name=name, handle=random_key(HANDLE_LENGTH), invitation=random_key()
        )
        _admit(club, applicant)
    return club


@transaction.atomic
def join(club: Club, applicant: Applicant) -> None:
    """Joining again changes nothing."""
    tally = rates.held_tally(applicant.network)
    if not held(pk=club.pk, invitation=club.invitation):
        raise NoSuchClub
    roster = Roster.of(club)
    if roster.member_for(applicant.player):
        return
    check_room_for_a_club(memberships(applicant.player))
    if len(roster.members) >= MOST_MEMBERS:
        refusal = _("This club is full: a club can have up to %(most)d members.")
        raise Declined(refusal % {"most": MOST_MEMBERS})
    _check_free(applicant.nickname, roster)
    rates.count_joining(tally)
    _admit(club, applicant)
    change([club.pk])


def change_nickname(club: Club, player: str, nickname: str) -> None:
    with acting(club, player, Role.MEMBER) as (roster, member):
        # A nickname stays its member's, even beside a look-alike that was once allowed.
        if names.folded(nickname) != names.folded(member.nickname):
            _check_free(nickname, roster, but=member)
        member.nickname = nickname
        member.save()


def leave(club: Club, player: str) -> None:
    with acting(club, player, Role.MEMBER) as (roster, member):
        member.delete()
        if len(roster.members) == 1:
            Club.objects.filter(pk=club.pk).delete()


@transaction.atomic
def leave_all(player: str) -> None:
    for club in held(pk__in=[member.club_id for member in memberships(player)]):
        leave(club, player)


def check_room_for_a_club(own: list[Member]) -> None:
    if len(own) >= MOST_CLUBS:
        refusal = _("You can be in up to %(most)d clubs. Leave one first.")
        raise Declined(refusal % {"most": MOST_CLUBS})


def _admit(club: Club, applicant: Applicant) -> None:
    Member.objects.create(
        club=club,
        player=known_as(applicant.player),
        nickname=applicant.nickname,
        joined_on=applicant.today,
    )
    Removal.objects.filter(club=club, player=known_as(applicant.player)).delete()


def _check_free(nickname: str, roster: Roster, but: Member | None = None) -> None:
    looks = names.looks(nickname)
    if any(looks & names.looks(one.nickname) for one in roster.members.values() if one != but):
        raise NicknameTaken(_("Someone in this club has that nickname. Choose another."))
