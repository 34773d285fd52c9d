"""What the clubs' views share."""

from contextlib import suppress
from datetime import date
from functools import wraps

from django.conf import settings
from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from ...clubs import membership
from ...clubs.keys import derived_key
from ...clubs.models import HANDLE_LENGTH, Club, Member
from ...clubs.refusals import NoSuchClub, NoSuchComeback, NotAllowed, NotAMember
from ...clubs.roster import Role, Roster
from ...engine.deals import FIRST_DAILY
from ...play import days, links
from ...players.models import Player
from ...players.sessions import Session
from ..decorators import P, SessionView, View, with_session
from ..errors import Refusal, refuse
from ..requests import Request, visit_of
from ..responses import go


def club_view(view: SessionView[P]) -> View[P]:
    """With the session, the clubs' refusals in words, and an address that goes no further."""

    @with_session
    def explained(
        request: Request, session: Session, /, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponse:
        try:
            return view(request, session, *args, **kwargs)
        except NoSuchClub as refusal:
            cause = str(refusal) or _(
                "This link was cut short or replaced, or the club is gone. Ask for a new link."
            )
            return refuse(request, 404, Refusal(_("This club does not open"), cause))
        except NoSuchComeback:
            cause = _(
                "This link was cut short, has been used, or is more than a week old. "
                "Ask the person who sent it for a new one."
            )
            return refuse(request, 404, Refusal(_("This club does not open"), cause))
        except NotAMember:
            # Back leads here after leaving a club, and that is no failure.
            return go(request, links.path("clubs"), _("You are not in that club."))
        except NotAllowed as refusal:
            return refuse(request, 403, Refusal(_("Not allowed"), str(refusal)))

    @wraps(view)
    def private(request: Request, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        response = explained(request, *args, **kwargs)
        # The address is the invitation. With no-referrer, forms would fail the CSRF check.
        response["Referrer-Policy"] = "strict-origin"
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return private


def open_club(player: Player, key: str) -> tuple[Roster, Member | None]:
    """Raises NoSuchClub, with the cause where it is not the usual one."""
    key = key.lower()
    try:
        roster, member = membership.find(key, player)
    except NoSuchClub:
        if any(key.startswith(club.handle) for club in membership.removed_from(player)):
            raise NoSuchClub(_("You have been removed from this club.")) from None
        if len(key) == HANDLE_LENGTH:
            cause = _(
                "This link is only for the club’s members. Open it in the browser that you "
                "play in, or ask a member for an invitation."
            )
            raise NoSuchClub(cause) from None
        raise
    if member:
        membership.mark_seen(member)
    return roster, member


def open_as(role: Role, player: Player, key: str) -> tuple[Roster, Member]:
    try:
        roster, member = open_club(player, key)
    except NoSuchClub:
        raise NotAMember from None
    return roster, roster.require(member, role)


def day_named(text: str) -> date:
    with suppress(ValueError):
        if FIRST_DAILY <= (day := date.fromisoformat(text)) <= days.latest_day_anywhere():
            return day
    raise Http404


def address_of(club: Club) -> str:
    return links.path("club", club.key)


def sender_key(member: Member) -> str:
    """An invitation names its sender by this. With ids, a guest could list all the nicknames."""
    return derived_key(f"sender {member.pk}", settings.SECRET_KEY)[:6]


def invitation_from(request: Request, roster: Roster, member: Member) -> str:
    sender = "" if member == roster.founder else f"?from={sender_key(member)}"
    return visit_of(request).origin + address_of(roster.club) + sender
