"""A club's members, and what each of them may do."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from enum import IntEnum
from functools import cached_property

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from ..players.models import Player, server_day
from ..players.transactions import writing
from .models import Club, ClubResult, Member, Win, lock_clubs
from .periods import Period
from .refusals import NotAllowed, NotAMember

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
        return next(filter(_is_present, self.members.values()), self.founder)

    def helper_for(self, lost: Member) -> tuple[Member | None, date]:
        """Who can give this member their place back, and from which day."""
        others = [one for one in self.members.values() if one != lost]
        helper = next(filter(_is_present, others), others[0] if others else None)
        must_wait = _is_present(lost) and not (helper and helper.pk < lost.pk)
        return helper, lost.seen_on + timedelta(AWAY_DAYS) if must_wait else server_day()

    def member_for(self, player: Player) -> Member | None:
        return next((one for one in self.members.values() if one.player_id == player.pk), None)

    def results(self, period: Period) -> QuerySet[ClubResult]:
        return ClubResult.objects.filter(club=self.club, day__range=period)

    @cached_property
    def wins(self) -> defaultdict[tuple[date, date], set[int]]:
        """The ids of the members who have a Win, by its first and last day."""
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
            raise NotAMember
        if self.role_of(member) < role:
            who = self.founder if role is Role.FOUNDER else self.in_charge
            raise NotAllowed(_("Only %(name)s can do that.") % {"name": who.nickname})
        return member


def _is_present(member: Member) -> bool:
    return (server_day() - member.seen_on).days < AWAY_DAYS


@contextmanager
def acting(club: Club, player: Player, role: Role) -> Iterator[tuple[Roster, Member]]:
    """A transaction in which the player is known to have the role, and the roster stays still."""
    with writing():
        roster = Roster.of(next(iter(lock_clubs(also=club)), club))
        yield roster, roster.require(roster.member_for(player), role)
