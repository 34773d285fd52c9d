"""What the clubs' views share."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from ...clubs import membership, sending
from ...clubs.gate import gate
from ...clubs.models import HANDLE_LENGTH, Club, Member
from ...clubs.refusals import NoSuchClub, NoSuchComeback, NotAllowed
from ...clubs.roster import Role, Roster
from ...engine.deals import FIRST_DAILY
from ...play import days, links
from ...save.model import Save
from ..decorators import View, with_save
from ..errors import Refusal, refuse

P = ParamSpec("P")
SaveView = Callable[Concatenate[HttpRequest, Save, P], HttpResponse]


def private_view(view: SaveView[P]) -> View[P]:
    """With the save, the clubs' refusals in words, and an address that goes no further."""

    @with_save
    def explained(
        request: HttpRequest, save: Save, /, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponse:
        try:
            return view(request, save, *args, **kwargs)
        except NoSuchClub as refusal:
            cause = str(refusal) or _(
                "This link was cut short or replaced, or the club is gone. Ask for a new link."
            )
            return refuse(request, 404, Refusal(_("This club does not open"), cause))
        except NoSuchComeback:
            cause = _(
                "This link was cut short, has been used, or is more than a week old. "
                "Ask whoever runs the club for a new one."
            )
            return refuse(request, 404, Refusal(_("This club does not open"), cause))
        except NotAllowed as refusal:
            return refuse(request, 403, Refusal(_("Not allowed"), str(refusal)))

    @wraps(view)
    def private(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        response = explained(request, *args, **kwargs)
        # The address is the invitation. With no-referrer, forms would fail the CSRF check.
        response["Referrer-Policy"] = "strict-origin"
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return private


def club_view(view: SaveView[P]) -> View[P]:
    """A private view that may use the database from start to end."""

    @wraps(view)
    def through_the_gate(
        request: HttpRequest, save: Save, /, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponse:
        with gate.passage():
            return view(request, save, *args, **kwargs)

    return private_view(through_the_gate)


def open_club(save: Save, key: str) -> tuple[Roster, Member | None]:
    """Raises NoSuchClub, with the cause where it is not the usual one."""
    player, key = sending.player_of(save), key.lower()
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
        membership.note_seen(member)
    return roster, member


def open_as(role: Role, save: Save, key: str) -> tuple[Roster, Member]:
    roster, member = open_club(save, key)
    return roster, roster.require(member, role)


def day_named(text: str) -> date:
    with suppress(ValueError):
        if FIRST_DAILY <= (day := date.fromisoformat(text)) <= days.latest_day_anywhere():
            return day
    raise Http404


def address_of(club: Club) -> str:
    return links.path("club", club.key)
