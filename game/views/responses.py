"""Pages, redirects, and the note that crosses a redirect."""

from typing import Any
from urllib.parse import unquote

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from ..play.days import zone_named
from ..presenters.frame import Preview, frame
from ..presenters.visit import Visit
from ..save.model import Save
from ..save.parts import FromNewerRelease
from ..save.store import Unavailable, store_of
from .origin import public_origin

ZONE_COOKIE = "golf_zone"
_NOTE_SALT = "golf_note"
_NOTE_SECONDS = 30


def is_htmx(request: HttpRequest) -> bool:
    return bool(HtmxDetails(request))


def posted_fields(request: HttpRequest) -> list[tuple[str, str]]:
    """For a question that sends the same form again with its answer."""
    return [(name, value) for name, values in request.POST.lists() for value in values]


def visit_of(request: HttpRequest) -> Visit:
    zone = zone_named(unquote(request.COOKIES.get(ZONE_COOKIE, "")))
    return Visit(public_origin(request), zone)


def page(
    request: HttpRequest,
    name: str,
    view: object = None,
    *,
    status: int = 200,
    section: str = "",
    preview: Preview | None = None,
    **more: object,
) -> HttpResponse:
    """The template game/NAME.html, which has the presenter's value as `view`."""
    banner = str(note(request).get("notice", ""))
    around = frame(visit_of(request), _save_if_any(request), section or name, banner, preview)
    context = {"frame": around, "view": view, **more}
    # A new CSRF token would make a form's answer vary by cookie, and so lose it for Back.
    if token := request.POST.get("csrfmiddlewaretoken"):
        context["csrf_token"] = token
    response = render(request, f"game/{name}.html", context, status=status)
    if _note_cookie() in request.COOKIES:
        set_own_cookie(response, _note_cookie(), "", 0)
    return response


def go(request: HttpRequest, address: str, /, **note: object) -> HttpResponse:
    """Redirect. The next page can read the note, which stays out of the address and the save."""
    if is_htmx(request) and request.method == "POST":
        response: HttpResponse = HttpResponseClientRedirect(address)
    else:
        response = HttpResponseRedirect(address)
    if note:
        signed = signing.dumps(note, salt=_NOTE_SALT, compress=True)
        set_own_cookie(response, _note_cookie(), signed, _NOTE_SECONDS)
    return response


def note(request: HttpRequest) -> dict[str, Any]:
    try:
        sent = request.COOKIES.get(_note_cookie(), "")
        return dict(signing.loads(sent, salt=_NOTE_SALT, max_age=_NOTE_SECONDS))
    except signing.BadSignature:
        return {}


def set_own_cookie(response: HttpResponse, name: str, value: str, seconds: int) -> None:
    response.set_cookie(
        name,
        value,
        max_age=seconds,
        path=settings.SESSION_COOKIE_PATH,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _note_cookie() -> str:
    return f"{settings.COOKIE_PREFIX}_note"


def _save_if_any(request: HttpRequest) -> Save:
    """A page that needs the save only for its frame opens without it."""
    store = store_of(request)
    try:
        opened: Save | None = getattr(request, "save", None)
        return opened or (Save.of({}) if store.in_trouble else Save(store.read()))
    except (Unavailable, FromNewerRelease):
        return Save.of({})
