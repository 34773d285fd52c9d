"""The page from which a club is run."""

from typing import NamedTuple

from ...clubs.models import Club, Member
from ...clubs.roster import Role, Roster
from ...play import links
from ..visit import Visit


class ClubSettings(NamedTuple):
    club: Club
    invitation: str
    founder: Member
    in_charge: Member
    is_founder: bool
    is_stand_in: bool
    others: list[Member]
    """Those whom the reader looks after."""


def club_settings(roster: Roster, reader: Member, visit: Visit) -> ClubSettings:
    role = roster.role_of(reader)
    others = [member for member in roster.members.values() if member != reader]
    return ClubSettings(
        roster.club,
        visit.origin + links.path("club", roster.club.key),
        roster.founder,
        roster.in_charge,
        is_founder=role == Role.FOUNDER,
        is_stand_in=role == Role.STAND_IN,
        others=others if role >= Role.STAND_IN else [],
    )
