"""A standing is the place that a player's daily has in one of their clubs."""

from datetime import date
from typing import NamedTuple

from ..players.models import Player
from . import days, membership
from .days import DayScore, DayTable
from .models import Club
from .roster import Roster


class Standing(NamedTuple):
    club: Club
    table: DayTable
    rank: int
    own: DayScore

    @property
    def settling(self) -> bool:
        """Whether the player's own allowance, or the day's winner, waits for the coach."""
        all_played = len(self.table.scores) > 1 and not self.table.absent
        return self.own.provisional or (all_played and not self.table.decided)


def standings(player: Player, day: date) -> list[Standing]:
    found = []
    for member in membership.memberships(player):
        table = days.table(Roster.of(member.club), day)
        if row := table.of(member):
            found.append(Standing(member.club, table, *row))
    return found
