"""A club's members, and what each of them may do."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from .models import Club, Member, change, held, known_as, server_day
from .refusals import NoSuchClub, NotAllowed

AWAY_DAYS = 7


class Role(IntEnum):
    """Each may do all that those before it may."""

    MEMBER = 1
    STAND_IN = 2
    FOUNDER = 3


class Roster(NamedTuple):
    club: Club
    members: dict[int, Member]
    """By their ids, longest-standing first."""

    @classmethod
    def of(cls, club: Club) -> "Roster":
        return cls(club, Member.objects.filter(club=club).order_by("pk").in_bulk())

    @property
    def founder(self) -> Member:
        return next(iter(self.members.values()))

    @property
    def in_charge(self) -> Member:
        """The founder, or while they are away the longest-standing member who is not."""
        today = server_day()
        present = (one for one in self.members.values() if (today - one.seen_on).days < AWAY_DAYS)
        return next(present, self.founder)

    def member_for(self, player: str) -> Member | None:
        player = known_as(player)
        return next((member for member in self.members.values() if member.player == player), None)

    def role_of(self, member: Member) -> Role:
        if member == self.founder:
            return Role.FOUNDER
        return Role.STAND_IN if member == self.in_charge else Role.MEMBER

    def require(self, member: Member | None, role: Role) -> Member:
        if not member:
            raise NotAllowed(_("Only a member of the club can do that."))
        if self.role_of(member) < role:
            raise NotAllowed(_("Only the club’s founder can do that."))
        return member


@contextmanager
def acting(club: Club, player: str, role: Role) -> Iterator[tuple[Roster, Member]]:
    """A transaction in which the player is known to have the role, and the roster stays still."""
    with transaction.atomic():
        if not held(pk=club.pk):
            raise NoSuchClub
        roster = Roster.of(club)
        yield roster, roster.require(roster.member_for(player), role)
        change([club.pk])
