"""How a player's daily stands in each of their clubs."""

from datetime import date
from typing import NamedTuple

from . import days, membership, results
from .days import DayScore, DayTable
from .entries import ClubEntry
from .models import Club
from .roster import Roster


class ClubStanding(NamedTuple):
    club: Club
    table: DayTable
    rank: int
    own: DayScore


def standings(player: str, day: date, entry: ClubEntry | None) -> list[ClubStanding]:
    """The entry stands in for the player's result in a club that has none yet."""
    unsent = results.unsaved(entry) if entry else None
    found = []
    for member in membership.memberships(player):
        table = days.table(Roster.of(member.club), day, days.on_its_way(member, unsent))
        if row := table.of(member):
            found.append(ClubStanding(member.club, table, *row))
    return found
