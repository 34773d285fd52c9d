"""The list of a player's clubs, an invitation, and the pages that run a club."""

from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...clubs import membership
from ...clubs.models import Club, Member
from ...play import links
from ..frame import Preview


class Typed(NamedTuple):
    """A form's boxes, and why it was refused."""

    name: str = ""
    nickname: str = ""
    error: str = ""
    field: str = ""


class Joined(NamedTuple):
    name: str
    address: str
    nickname: str


class Clubs(NamedTuple):
    joined: list[Joined]
    typed: Typed


class Invitation(NamedTuple):
    name: str
    address: str
    size: str
    typed: Typed

    @property
    def preview(self) -> Preview:
        return Preview(self.name, _("Join this club to compare scores on the daily deal."))


class Other(NamedTuple):
    nickname: str
    remove: str


class ClubSettings(NamedTuple):
    name: str
    key: str
    founder: str
    """Their nickname, or nothing for the founder themselves."""
    others: list[Other]
    typed: Typed


class Question(NamedTuple):
    title: SafeString
    cost: str
    yes: str


def clubs(members: list[Member], typed: Typed) -> Clubs:
    joined = [Joined(m.club.name, links.path("club", m.club.key), m.nickname) for m in members]
    return Clubs(joined, typed)


def invitation(club: Club, typed: Typed) -> Invitation:
    return Invitation(club.name, links.path("club", club.key), size(membership.size(club)), typed)


def size(members: int) -> str:
    return ngettext("%(count)d member", "%(count)d members", members) % {"count": members}


def club_settings(club: Club, member: Member, typed: Typed) -> ClubSettings:
    founder, *rest = membership.names_in(club)
    runs_it, address = founder.member == member.pk, links.path("club", club.key)
    others = [Other(name.nickname, f"{address}remove/{name.member}/") for name in rest]
    return ClubSettings(
        club.name,
        club.key,
        "" if runs_it else founder.nickname,
        others if runs_it else [],
        typed._replace(name=typed.name or club.name, nickname=typed.nickname or member.nickname),
    )


def leaving(club: Club, member: Member) -> Question:
    founder, *rest = membership.names_in(club)
    if not rest:
        cost = _("You are its only member, so the club will be deleted.")
    elif founder.member == member.pk:
        cost = _("Your results there will be deleted, and the longest-standing member takes over.")
    else:
        cost = _("Your results there will be deleted.")
    return Question(_naming(_("Leave %(name)s?"), club.name), cost, _("Leave the club"))


def removing(nickname: str) -> Question:
    cost = _("Their results will be deleted. To stop them joining again, replace the invitation.")
    return Question(_naming(_("Remove %(name)s?"), nickname), cost, _("Remove"))


def replacing(club: Club) -> Question:
    title = _naming(_("Replace the invitation to %(name)s?"), club.name)
    cost = _("The old link will let nobody new in. Members stay members.")
    return Question(title, cost, _("Replace the invitation"))


def deleting(club: Club) -> Question:
    cost = _("Every member’s results will be deleted. This cannot be undone.")
    return Question(_naming(_("Delete %(name)s?"), club.name), cost, _("Delete the club"))


def _naming(sentence: str, name: str) -> SafeString:
    """<bdi> keeps a name in Arabic or Hebrew from reordering the words around it."""
    before, _name, after = sentence.partition("%(name)s")
    return format_html("{}<bdi>{}</bdi>{}", before, name, after)
