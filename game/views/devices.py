"""Keeping a save on the server, and the private link that brings it to another device."""

import re
from urllib.parse import unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from ..clubs import expiry
from ..clubs.gate import gate
from ..clubs.keys import SECRET_LENGTH
from ..clubs.rates import count_keeping
from ..clubs.refusals import TooOften
from ..play import links
from ..presenters.devices.keeping import devices_view, link_preview, linked_view
from ..presenters.devices.offers import OCCASIONS
from ..save.model import Save
from ..save.room import made_to_fit
from ..save.store import KEY, store_of
from .decorators import explains_errors, get_or_post, with_save
from .errors import Refusal, refuse
from .language import switch_language
from .merging import merge_or_ask
from .origin import public_origin
from .responses import go, is_htmx, page


@get_or_post
def devices(request: HttpRequest) -> HttpResponse:
    if not (request.method == "POST" and settings.KEEPING):
        return _show(request)
    for field, view in _ACTIONS.items():
        if field in request.POST:
            return view(request)
    return _back(request)


@with_save
def _show(request: HttpRequest, save: Save) -> HttpResponse:
    store = store_of(request)
    view = devices_view(public_origin(request), store.private_key, store.lost_key)
    return page(request, "devices/devices", view, section="devices")


@with_save
def _keep(request: HttpRequest, save: Save) -> HttpResponse:
    store = store_of(request)
    if store.private_key:
        return _back(request)
    if not _is_whole(save):
        return go(request, links.path("discard"))
    try:
        with gate.passage():
            count_keeping(request)
            expiry.sweep(most_clubs=expiry.IN_PASSING)
    except TooOften as refusal:
        response = refuse(request, 429, Refusal(_("Not just now"), str(refusal)))
        response["Retry-After"] = refusal.seconds
        return response
    store.keep(made_to_fit(save.texts()))
    return _back(request)


@explains_errors
def _replace(request: HttpRequest) -> HttpResponse:
    store = store_of(request)
    store.read()
    if not store.private_key:
        return _back(request)
    if "confirm" not in request.POST:
        return page(request, "devices/new_link", section="devices")
    store.replace_key()
    return _back(request, notice=_("This is your new link. The old one no longer works."))


@with_save
def _stop(request: HttpRequest, save: Save) -> HttpResponse:
    store = store_of(request)
    if not store.private_key:
        return _back(request)
    if not _is_whole(save):
        return go(request, links.path("discard"))
    if "confirm" not in request.POST:
        return page(request, "devices/stop", section="devices", stays=settings.SAVES_IN_DATABASE)
    store.stop_keeping(made_to_fit(save.texts()))
    return _back(request, notice=_("Your games now belong to this browser alone."))


@with_save
def _decline(request: HttpRequest, save: Save) -> HttpResponse:
    if switch := OCCASIONS.get(request.POST["decline"]):
        save.settings = save.settings._replace(**{switch: True})  # type: ignore[arg-type]
    return _dismissed(request)


@explains_errors
def _take_note(request: HttpRequest) -> HttpResponse:
    store_of(request).forget_lost_key()
    return _back(request)


_ACTIONS = {
    "keep": _keep,
    "replace": _replace,
    "stop": _stop,
    "decline": _decline,
    "noted": _take_note,
}


@get_or_post
@with_save
def private_link(request: HttpRequest, save: Save, key: str = "") -> HttpResponse:
    store, key = store_of(request), key.lower()
    stored = store.read_linked(key) if settings.KEEPING and KEY.fullmatch(key) else None
    if stored is None:
        return _no_such_link(request)
    linked = Save(stored)
    if request.method != "POST":
        view = linked_view(linked, save, joined=store.is_linked())
        return page(request, "devices/link", view, preview=link_preview())
    if store.is_linked():
        return _back(request)
    if not _is_whole(save):
        return go(request, links.path("discard"))
    if not _is_whole(linked):
        if save.names():
            return _cannot_be_added_to(request)
    elif question := merge_or_ask(request, linked, save):
        return question
    store.join_linked(linked.changes().texts)
    save.replace_all(linked.texts())
    switch_language(request, save.settings.language)
    return _back(request, notice=_("Done. This browser now plays the same games."))


def link_in(text: str) -> str:
    """The private or one-time link in a text, which mail may have wrapped, quoted or escaped."""
    text = "".join(c for c in unquote(text).lower() if c.isprintable() and c not in " >")
    if settings.CLUBS and (
        found := re.search(f"/clubs/back/([a-z0-9]{{1,{SECRET_LENGTH}}})", text)
    ):
        return links.path("comeback", found[1])
    found = re.search(r"/me/([a-z0-9]{1,32})|^([a-f0-9]{32})$", text)
    return links.path("private-link", found[1] or found[2]) if found else ""


def _is_whole(save: Save) -> bool:
    save.check()
    return not save.unreadable


def _back(request: HttpRequest, **note: object) -> HttpResponse:
    return go(request, links.path("devices"), **note)


def _dismissed(request: HttpRequest) -> HttpResponse:
    if is_htmx(request):
        return HttpResponse()
    back = request.GET.get("back", "")
    is_ours = url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return go(request, back if is_ours else links.path("devices"))


def _no_such_link(request: HttpRequest) -> HttpResponse:
    cause = _(
        "It may have been cut short or replaced, or its games are no longer kept. "
        "On a device that still has the games, “Your devices” shows the link that works."
    )
    return refuse(request, 404, Refusal(_("This private link does not work"), cause))


def _cannot_be_added_to(request: HttpRequest) -> HttpResponse:
    cause = _(
        "Some of this link’s save could not be read, so this browser’s games cannot be added to "
        "it. Try again later, or in a browser that has no games of its own."
    )
    return refuse(request, 409, Refusal(_("Not just now"), cause))
