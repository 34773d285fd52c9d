"""Founding, joining, running and leaving a club."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import NamedTuple

from django.db import transaction
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from . import expiry, names, rates
from .models import HANDLE_LENGTH, Club, Member, change, held, known_as
from .refusals import NoSuchClub, NotAllowed, Refused

MOST_MEMBERS = 200
MOST_CLUBS = 20
INVITATION_LENGTH = 26  # 130 bits
_KEY_LETTERS = "abcdefghijklmnopqrstuvwxyz234567"


class Applicant(NamedTuple):
    player: str
    nickname: str
    today: date
    network: str


class Name(NamedTuple):
    member: int
    nickname: str
    joined_on: date


def memberships(player: str) -> list[Member]:
    members = Member.objects.filter(player=known_as(player)).select_related("club")
    return [member for member in members.order_by("pk") if not member.club.is_idle]


def find(key: str, player: str) -> tuple[Club, Member | None]:
    """A member's old key still opens their club. Anyone else needs today's invitation."""
    club = Club.objects.filter(handle=key[:HANDLE_LENGTH]).first()
    if club and club.is_idle:
        expiry.sweep()
    elif club:
        member = Member.objects.filter(club=club, player=known_as(player)).first()
        if member or constant_time_compare(key, club.key):
            return club, member
    raise NoSuchClub


def size(club: Club) -> int:
    return Member.objects.filter(club=club).count()


def names_in(club: Club) -> list[Name]:
    """The founder first. Tuples, since a full club's models would be slow to build."""
    members = Member.objects.filter(club=club).order_by("pk")
    return list(map(Name._make, members.values_list("pk", "nickname", "joined_on")))


def found(name: str, applicant: Applicant) -> Club:
    name, nickname = names.club_name(name), names.nickname(applicant.nickname)
    expiry.sweep()
    with transaction.atomic():
        tally = rates.held_tally(applicant.network)
        own = memberships(applicant.player)
        for member in own:
            # The same form again: a double tap, or a reply that was lost.
            if (member.club.name, member.nickname) == (name, nickname) and size(member.club) == 1:
                return member.club
        _check_room_for_a_club(own)
        rates.count_founding(tally)
        club = Club.objects.create(
            name=name, handle=_random(HANDLE_LENGTH), invitation=_random(INVITATION_LENGTH)
        )
        _admit(club, nickname, applicant)
    return club


def join(club: Club, applicant: Applicant) -> None:
    """Joining again changes nothing."""
    nickname = names.nickname(applicant.nickname)
    with transaction.atomic():
        tally = rates.held_tally(applicant.network)
        if not held(pk=club.pk, invitation=club.invitation):
            raise NoSuchClub
        own = memberships(applicant.player)
        if any(member.club_id == club.pk for member in own):
            return
        _check_room_for_a_club(own)
        if size(club) >= MOST_MEMBERS:
            refusal = _("This club is full: a club can have up to %(most)d members.")
            raise Refused(refusal % {"most": MOST_MEMBERS})
        _check_free(club, nickname, applicant.player)
        rates.count_joining(tally)
        _admit(club, nickname, applicant)
        change([club.pk])


def change_nickname(club: Club, player: str, typed: str) -> None:
    nickname = names.nickname(typed)
    with _as_member(club, player) as member:
        _check_free(club, nickname, player)
        member.nickname, member.folded = nickname, names.folded(nickname)
        member.save()


def leave(club: Club, player: str) -> None:
    with _as_member(club, player) as member:
        member.delete()
        if not size(club):
            Club.objects.filter(pk=club.pk).delete()


def leave_all(player: str) -> None:
    with transaction.atomic():
        for club in held(pk__in=[m.club_id for m in memberships(player)]):
            leave(club, known_as(player))


def rename(club: Club, player: str, typed: str) -> None:
    with _as_founder(club, player):
        change([club.pk], name=names.club_name(typed))


def remove(club: Club, player: str, member: int) -> None:
    with _as_founder(club, player):
        Member.objects.filter(club=club, pk=member).exclude(player=player).delete()


def replace_invitation(club: Club, player: str) -> None:
    with _as_founder(club, player):
        club.invitation = _random(INVITATION_LENGTH)
        change([club.pk], invitation=club.invitation)


def delete(club: Club, player: str) -> None:
    with _as_founder(club, player):
        Club.objects.filter(pk=club.pk).delete()


@contextmanager
def _as_member(club: Club, player: str) -> Iterator[Member]:
    with transaction.atomic():
        if not held(pk=club.pk):
            raise NoSuchClub
        member = Member.objects.filter(club=club, player=player).first()
        if not member:
            raise NotAllowed(_("Only a member of the club can do that."))
        yield member
        change([club.pk])


@contextmanager
def _as_founder(club: Club, player: str) -> Iterator[None]:
    with _as_member(club, player) as member:
        if Member.objects.filter(club=club, pk__lt=member.pk).exists():
            raise NotAllowed(_("Only the club’s founder can do that."))
        yield


def _admit(club: Club, nickname: str, applicant: Applicant) -> None:
    Member.objects.create(
        club=club,
        player=known_as(applicant.player),
        nickname=nickname,
        folded=names.folded(nickname),
        joined_on=applicant.today,
    )


def _check_room_for_a_club(own: list[Member]) -> None:
    if len(own) >= MOST_CLUBS:
        refusal = _("You can be in up to %(most)d clubs. Leave one first.")
        raise Refused(refusal % {"most": MOST_CLUBS})


def _check_free(club: Club, nickname: str, player: str) -> None:
    others = Member.objects.filter(club=club).exclude(player=player)
    if others.filter(folded=names.folded(nickname)).exists():
        raise Refused(_("Someone in this club has that nickname. Choose another."), "nickname")


def _random(length: int) -> str:
    return "".join(secrets.choice(_KEY_LETTERS) for _letter in range(length))
