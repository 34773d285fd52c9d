"""Downloading a player's games, adding a file or an old code, and erasing."""

import re
from urllib.parse import unquote

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ...clubs.keys import SECRET_LENGTH
from ...clubs.membership import is_member, leave_all
from ...encoding.parsing import BadInput
from ...play.settings import settings_with
from ...players import files, limits
from ...players.checking import MOST_CARRIED
from ...players.history import History, carried_by, erase, fingerprint, history_of
from ...players.merging import add
from ...players.models import Player
from ...players.sessions import Session
from ...players.transactions import writing
from ...presenters.devices.contents import contents
from ...presenters.devices.settings import changes_here
from ...upgrade.browsers import expire_cookies
from ...upgrade.clubs import claim
from ...upgrade.codes import read_code
from ..decorators import get_or_post, with_session
from ..errors import Refusal, refuse
from ..language import switch_language
from ..requests import Request, visit_of
from ..responses import go, page


@require_safe
@with_session
def export(request: Request, session: Session) -> HttpResponse:
    name = f"{files.FORMAT}-{visit_of(request).today}.json"
    return HttpResponse(
        files.write_file(history_of(session.player)),
        content_type="application/json",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@get_or_post
@with_session
def transfer(request: Request, session: Session) -> HttpResponse:
    player, code = session.player, request.POST.get("code", "")
    if request.method != "POST":
        return _ask(request, player, "transfer")
    with writing():
        limits.count(limits.IMPORTS, session.network)
    try:
        history, club_secret = _arriving(request, player)
    except BadInput as error:
        if link := _link_in(code):
            return go(request, link)
        return _ask(request, player, "transfer", status=400, code=code, error=str(error))
    before, replaces = player.settings, "merge" not in request.POST
    if replaces and not _make_way(request, session, history):
        arriving = contents(history)
        return _ask(request, session.player, "transfer", code=code, arriving=arriving)
    add(session, history)
    switch_language(request, session.player.settings.language)
    messages.success(request, _("The games and records have been added."))
    for change in changes_here(before, session.player.settings):
        messages.success(request, change)
    if club_secret:
        _claim_clubs(request, session, club_secret)
    response = go(request, reverse("stats"))
    expire_cookies(request, response, session, at_once=replaces)
    return response


def too_large(request: Request) -> HttpResponse:
    """The answer to an upload that is refused unread."""
    return refuse(request, 400, Refusal(_("That did not work"), files.too_many_bytes()))


@get_or_post
@with_session
def reset(request: Request, session: Session) -> HttpResponse:
    if "confirm" not in request.POST:
        return _ask(request, session.player, "reset")
    with session.change() as player:
        if agreed := _is_as_listed(request, player):
            if request.POST.get("clubs") == "leave":
                leave_all(player)
            erase(player)
    if not agreed:
        return _ask(request, player, "reset")
    response = go(request, reverse("stats"), _("Your games and records have been erased."))
    expire_cookies(request, response, session, at_once=True)
    return response


def _arriving(request: Request, player: Player) -> tuple[History, int]:
    """What the form brings, and an old code's club secret. Raises BadInput."""
    if upload := request.FILES.get("file"):
        history, club_secret = files.read_file(upload.read()), 0
    elif code := request.POST.get("code", "").strip():
        save = read_code(code)
        history, club_secret = save.history, save.club_secret
    else:
        raise BadInput(_("Choose a file, or paste a link or a code."))
    staying = carried_by(player) if "merge" in request.POST else []
    if len({save.name for save in (*staying, *history.carried)}) > MOST_CARRIED:
        message = _("One player can add up to %(most)d different old codes.")
        raise BadInput(message % {"most": MOST_CARRIED})
    return history, club_secret


def _make_way(request: Request, session: Session, history: History) -> bool:
    """Erase what is here, if the player has agreed to that."""
    if "confirm" not in request.POST:
        return False
    with session.change() as player:
        if agreed := _is_as_listed(request, player):
            erase(player)
            player.change_settings(settings_with(history.settings))
    return agreed


def _claim_clubs(request: Request, session: Session, secret: int) -> None:
    with session.change() as player:
        if not claim(player, secret):
            warning = _(
                "This code’s clubs already belong to another browser. To be in them here too, "
                "open that browser’s private link."
            )
            messages.warning(request, warning)


def _is_as_listed(request: Request, player: Player) -> bool:
    """A yes covers only what the question listed. A second tap finds nothing left to lose."""
    now = fingerprint(player)
    return now in (request.POST.get("seen", now), fingerprint(Player()))


def _ask(
    request: Request, player: Player, name: str, status: int = 200, **more: object
) -> HttpResponse:
    """A page that lists what erasing or replacing would cost."""
    return page(
        request,
        f"devices/{name}",
        status=status,
        section="devices",
        seen=fingerprint(player),
        here=contents(history_of(player)),
        changed=status == 200 and "confirm" in request.POST,
        in_clubs=is_member(player),
        on_other_devices=player.link_shown,
        **more,
    )


def _link_in(text: str) -> str:
    """The private or one-time link in a text, which mail may have wrapped, quoted or escaped."""
    text = "".join(c for c in unquote(text).lower() if c.isprintable() and c not in " >")
    if settings.CLUBS and (
        found := re.search(f"/clubs/back/([a-z0-9]{{1,{SECRET_LENGTH}}})", text)
    ):
        return reverse("comeback", args=[found[1]])
    found = re.search(r"/me/([a-z0-9]{1,32})|^([a-f0-9]{32})$", text)
    return reverse("private-link", args=[found[1] or found[2]]) if found else ""
