"""A club's members, and what each of them may do."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from functools import cached_property

from django.utils.translation import gettext as _

from ..players.models import Player, server_day
from ..players.transactions import writing
from .models import Club, Member, Win, lock_clubs, mark_active
from .refusals import NoSuchClub, NotAllowed

AWAY_DAYS = 7


class Role(IntEnum):
    """Each may do all that those before it may."""

    MEMBER = 1
    STAND_IN = 2
    FOUNDER = 3


@dataclass
class Roster:
    club: Club
    members: dict[int, Member]
    """By their ids, in the order in which they joined."""

    @classmethod
    def of(cls, club: Club) -> "Roster":
        return cls(club, Member.objects.filter(club=club).order_by("pk").in_bulk())

    @property
    def founder(self) -> Member:
        return next(iter(self.members.values()))

    @property
    def in_charge(self) -> Member:
        """The founder, or while they are away the earliest member who is not."""
        today = server_day()
        present = (one for one in self.members.values() if (today - one.seen_on).days < AWAY_DAYS)
        return next(present, self.founder)

    def member_for(self, player: Player) -> Member | None:
        return next((one for one in self.members.values() if one.player_id == player.pk), None)

    def winners(self, first: date, last: date) -> list[Member]:
        """Those who have a Win for exactly these days."""
        ids = self._wins.get((first, last), ())
        return [self.members[one] for one in sorted(ids) if one in self.members]

    @cached_property
    def _wins(self) -> dict[tuple[date, date], set[int]]:
        wins, rows = defaultdict(set), Win.objects.filter(member__club=self.club)
        for first, last, member in rows.values_list("first_day", "last_day", "member"):
            wins[first, last].add(member)
        return wins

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
def acting(club: Club, player: Player, role: Role) -> Iterator[tuple[Roster, Member]]:
    """A transaction in which the player is known to have the role, and the roster stays still."""
    with writing():
        if not lock_clubs(also=club):
            raise NoSuchClub
        roster = Roster.of(club)
        yield roster, roster.require(roster.member_for(player), role)
        mark_active(club)
