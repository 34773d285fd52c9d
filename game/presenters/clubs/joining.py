"""The list of a player's clubs, an invitation, and a one-time link."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from ...clubs.models import Club, Member
from ..frame import Preview


class OwnClubs(NamedTuple):
    memberships: list[Member]
    removed_from: list[Club]


class Invitation(NamedTuple):
    club: Club
    size: int
    removed: bool
    """The reader was a member, and has been removed."""

    @property
    def preview(self) -> Preview:
        title = _("You are invited to %(name)s") % {"name": self.club.name}
        return Preview(
            title, _("Join this Golf Solitaire club to compare scores on the daily deal.")
        )


class ComebackPage(NamedTuple):
    member: Member
    already: Member | None
    """Who the reader is in that club so far."""
    may_use: bool
