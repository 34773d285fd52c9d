"""The private link: showing it, replacing it, and opening it on another device."""

from django.http import HttpResponse
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from ...clubs.membership import is_member
from ...clubs.merging import move_memberships
from ...players.history import history_of
from ...players.joining import join, player_with, united_settings
from ...players.models import Player
from ...players.sessions import KEY, Session
from ...presenters.devices.contents import contents
from ...presenters.devices.link import link_preview, private_link_view
from ...presenters.devices.settings import changes_elsewhere, changes_here
from ...upgrade.browsers import expire_cookies
from ...upgrade.models import ClubSecret
from ...upgrade.rows import take_in_row
from ..decorators import get_or_post, with_session
from ..errors import Refusal, refuse
from ..language import switch_language
from ..requests import Request, public_origin
from ..responses import go, page


@get_or_post
@with_session
def devices(request: Request, session: Session) -> HttpResponse:
    if request.method != "POST":
        shown = session.player.link_shown
        link = private_link_view(public_origin(request), session.key) if shown else None
        return page(request, "devices/devices", link, section="devices")
    if "replace" in request.POST:
        return _replace(request, session)
    if "decline" in request.POST:
        return _decline(request, session)
    if "keep" in request.POST:
        session.show_link()
    return go(request, reverse("devices"))


def _replace(request: Request, session: Session) -> HttpResponse:
    if not session.player.pk:
        return go(request, reverse("devices"))
    if "confirm" not in request.POST:
        return page(request, "devices/new_link", section="devices")
    session.show_link()
    session.replace_key()
    notice = _("This is your new link. The old one no longer works.")
    response = go(request, reverse("devices"), notice)
    expire_cookies(request, response, session, at_once=True)
    return response


def _decline(request: Request, session: Session) -> HttpResponse:
    with session.change() as player:
        player.change_settings(player.settings._replace(offer_link=False))
    if request.htmx:
        return HttpResponse()
    back = request.GET.get("back", "")
    is_ours = url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return go(request, back if is_ours else reverse("devices"))


@get_or_post
@with_session
def private_link(request: Request, session: Session, key: str = "") -> HttpResponse:
    own, key = session.player, key.lower()
    if KEY.fullmatch(key):
        take_in_row(key)
        if request.method == "POST" and join(session, key, _move_clubs):
            switch_language(request, session.player.settings.language)
            notice = _("Done. This browser now plays the same games.")
            return go(request, reverse("devices"), notice)
        if linked := player_with(key):
            return _ask_to_join(request, own, linked)
    cause = _(
        "It may have been cut short or replaced. On a device that still has your games, "
        "“Play on another device” shows the link that works."
    )
    return refuse(request, 404, Refusal(_("This private link does not work"), cause))


def _ask_to_join(request: Request, own: Player, linked: Player) -> HttpResponse:
    after = united_settings(own, linked.changed_settings)
    return page(
        request,
        "devices/link",
        preview=link_preview(),
        joined=own == linked,
        holds=contents(history_of(linked), is_member(linked)),
        brings=own != linked and contents(history_of(own), is_member(own)),
        changes=changes_here(own.settings, after) + changes_elsewhere(linked.settings, after),
    )


def _move_clubs(source: Player, target: Player) -> None:
    move_memberships(source, target)
    ClubSecret.objects.filter(player=source).update(player=target)
